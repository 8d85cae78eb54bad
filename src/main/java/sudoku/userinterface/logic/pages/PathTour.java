package sudoku.userinterface.logic.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Notation;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Bar;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;

/** The steps of a solution path, each on its own position, and lastly where they end. */
public abstract class PathTour extends Tour {
    private static final List<Listing.Key> LEGEND = List.of(
            new Listing.Key(Card.Tone.QUIET, Message.of("tour.legend.digit")),
            new Listing.Key(Card.Tone.PLAIN, Message.of("tour.legend.removal")));

    private final SolutionPath path;
    private final List<Position> positions;
    private final CardButton close;
    private final Message ending;
    private final boolean candidates;
    private final Notation notation;
    private final List<Listing.Row> rows = new ArrayList<>();
    private final List<Bar> bars = new ArrayList<>();

    /** {@code stuck} ends a path that does not fill the grid. With {@code candidates} off, only those show that a step rests on. */
    protected PathTour(SolutionPath path, Message stuck, CardButton close, boolean candidates, Notation notation) {
        this.notation = notation;
        this.path = path;
        this.close = close;
        ending = path.solved()
                ? Message.of("tour.solved", Term.count(path.steps().size()))
                : stuck;
        this.candidates = candidates;
        positions = path.positions();
        for (Step step : path.steps()) {
            Message title = Message.of("tour.step", Term.count(rows.size() + 1L), step.title());
            rows.add(new Listing.Row(
                    title, Message.of("verbatim", Term.decimal(step.rating().points()))));
            bars.add(new Bar(
                    step.rating().tenths(),
                    step.conclusions().placements().isEmpty() ? Card.Tone.PLAIN : Card.Tone.QUIET,
                    title));
        }
        rows.add(new Listing.Row(ending().title(), Message.of("verbatim", Term.text(""))));
    }

    /** Goes to the first step, from this one on, that fills a cell. */
    public void turnToPlacement(int from) {
        turnTo(IntStream.range(from, path.steps().size())
                .filter(index ->
                        !path.steps().get(index).conclusions().placements().isEmpty())
                .findFirst()
                .orElse(path.steps().size()));
    }

    public void turnToEnd() {
        turnTo(path.steps().size());
    }

    /** The buttons beside a step. */
    protected abstract List<CardButton> atStep();

    /** The buttons where logic ends short of a full grid. */
    protected abstract List<CardButton> whenStuck();

    @Override
    protected int count() {
        return positions.size();
    }

    @Override
    protected Page page(int number) {
        Position position = positions.get(number);
        Listing listing = bars.isEmpty() ? Listing.NONE : new Listing(rows, bars, LEGEND, number);
        if (number == path.steps().size()) {
            return Page.of(ending().with(
                                    path.solved()
                                            ? List.of(close, previous())
                                            : whenStuck().stream()
                                                    .filter(button -> number > 0
                                                            || !button.id()
                                                                    .equals(previous()
                                                                            .id()))
                                                    .toList())
                            .with(listing))
                    .on(Picture.of(position));
        }
        Step step = path.steps().get(number);
        Explanation explanation = step.explain(position);
        Explanation drawn = Explanations.abridged(explanation);
        Grid after = positions.get(number + 1).digits();
        Board notes = candidates ? Picture.of(position).board() : Board.empty(position.geometry());
        // A digit that the step places is shown full size, and so needs no mark among the notes.
        List<Mark> marks = drawn.marks().stream()
                .filter(mark -> !(mark instanceof Mark.OnCandidate on
                        && after.get(on.candidate().cell()) != 0))
                .toList();
        return Page.of(
                        Card.of(Card.Tone.PLAIN, rows.get(number).title(), explanation.messages(), atStep())
                                .aside(Explanations.asides(step, position, marks, notation))
                                .with(listing),
                        marks)
                .on(new Picture(position.puzzle(), after, notes));
    }

    private Card ending() {
        return Card.of(path.solved() ? Card.Tone.GOOD : Card.Tone.PLAIN, ending);
    }
}
