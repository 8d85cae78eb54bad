package sudoku.userinterface.logic.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Notation;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;

/** All the steps of a position. The list has the techniques, and Next goes through the steps of each. */
public final class SurveyTour extends Tour {
    private final List<List<Step>> byTechnique;
    private final List<Step> steps;
    private final List<Listing.Row> rows;
    private final Picture picture;
    private final Position position;
    private final Notation notation;
    private final Function<Step, List<CardButton>> buttons;

    /** {@code buttons} are those beside a step, of which the first takes it. */
    public SurveyTour(
            List<List<Step>> byTechnique,
            Position position,
            Board own,
            Notation notation,
            Function<Step, List<CardButton>> buttons) {
        this.byTechnique = byTechnique;
        this.position = position;
        this.notation = notation;
        this.buttons = buttons;
        picture = new Picture(position.puzzle(), position.digits(), own);
        steps = byTechnique.stream().flatMap(List::stream).toList();
        rows = byTechnique.stream()
                .map(some -> new Listing.Row(
                        some.get(0).technique().title(),
                        Message.of(
                                "survey.row",
                                Term.count(some.size()),
                                Term.decimal(some.get(0).rating().points()))))
                .toList();
    }

    @Override
    public void pick(int row) {
        turnTo(firstOf(Math.max(0, Math.min(row, rows.size() - 1))));
    }

    @Override
    public void move(int down, int across) {
        if (down == 0) {
            turn(across);
        } else {
            pick(rowOf(index()) + down);
        }
    }

    @Override
    protected int count() {
        return steps.size();
    }

    @Override
    protected Page page(int number) {
        Step step = steps.get(number);
        int row = rowOf(number);
        Explanation brief = Explanations.abridged(step.explain(position));
        List<CardButton> all = new ArrayList<>(buttons.apply(step));
        all.addAll(1, List.of(previous(), next()));
        Message title = Message.of(
                "walk.title",
                step.technique().title(),
                Term.count(number - firstOf(row) + 1L),
                Term.count(byTechnique.get(row).size()));
        return Page.of(
                        Card.of(Card.Tone.PLAIN, title, brief.messages(), all)
                                .aside(Explanations.asides(step, position, brief.marks(), notation))
                                .with(Listing.of(rows, row)),
                        brief.marks())
                .on(picture);
    }

    private int firstOf(int row) {
        return byTechnique.subList(0, row).stream().mapToInt(List::size).sum();
    }

    private int rowOf(int number) {
        return (int) IntStream.range(1, rows.size())
                .filter(row -> firstOf(row) <= number)
                .count();
    }
}
