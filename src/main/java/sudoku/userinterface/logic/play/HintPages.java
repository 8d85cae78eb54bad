package sudoku.userinterface.logic.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.Coach;
import sudoku.computationlogic.coaching.WhyNot;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;
import sudoku.userinterface.logic.pages.WalkTour;

/** Lays advice out as pages. It may search for a reason, so it is not for the presenters' thread. */
final class HintPages {
    private HintPages() {}

    static Hint of(Advice advice, SudokuGame game, Budget budget) {
        if (advice instanceof Advice.Next next) {
            return step(next);
        } else if (advice instanceof Advice.WrongEntries wrong) {
            return wrongEntries(wrong, game, budget);
        } else if (advice instanceof Advice.LostNotes lost) {
            return lostNotes(lost, game.geometry());
        }
        return Hint.of(Card.of(
                Card.Tone.PLAIN,
                Message.of(game.rated().solution().isPresent() ? "hint.stuck" : "hint.several"),
                Choice.REVEAL,
                Choice.CLOSE));
    }

    static Hint of(WhyNot whyNot) {
        Message title = whyNot.step()
                .map(step ->
                        Message.of("list.dot", whyNot.title(), step.technique().title()))
                .orElse(whyNot.title());
        return new Hint(
                new Advice.Stuck(),
                List.of(reason(whyNot, title, List.of(Choice.CLOSE, Choice.WHY_NOT))),
                walk(whyNot, List.of(Choice.CLOSE, Choice.PREVIOUS)));
    }

    private static Hint step(Advice.Next next) {
        Step step = next.step();
        Explanation explanation = step.explain(next.position());
        Explanation brief = Explanations.abridged(explanation);
        Frame glance = explanation.glance();
        Message title = step.technique().title();
        List<Message> idea =
                List.of(glance.message(), step.technique().idea(next.position().geometry()));
        Choice apply = step.conclusions().placements().isEmpty() ? Choice.REMOVE : Choice.PLACE;
        Stream<Page> pages = Stream.of(
                Page.of(
                        Card.of(
                                        Card.Tone.PLAIN,
                                        Message.of("hint.look"),
                                        List.of(glance.message()),
                                        List.of(Choice.MORE, Choice.CLOSE))
                                .onPage(1, 3),
                        glance.marks()),
                Page.of(
                        Card.of(Card.Tone.PLAIN, title, idea, List.of(Choice.MORE, Choice.BACK, Choice.LESSON))
                                .onPage(2, 3),
                        glance.marks()),
                Page.of(
                        Card.of(
                                        Card.Tone.PLAIN,
                                        title,
                                        brief.messages(),
                                        List.of(
                                                apply,
                                                Explanations.isWorthWalking(explanation) ? Choice.WALK : Choice.BACK,
                                                Choice.LESSON))
                                .onPage(3, 3),
                        brief.marks()));
        return new Hint(
                next,
                pages.map(page -> Explanations.needsCandidates(step, next.position())
                                ? page.showingCandidates(next.position())
                                : page)
                        .toList(),
                Optional.of(() -> new WalkTour(
                        title,
                        explanation.frames(),
                        Picture.of(next.position()),
                        List.of(apply, Choice.PREVIOUS, Choice.CLOSE))));
    }

    private static Hint wrongEntries(Advice.WrongEntries wrong, SudokuGame game, Budget budget) {
        CellSet cells = wrong.cells();
        int first = cells.stream()
                .boxed()
                .min(Comparator.comparingInt(game.history()::placing))
                .orElseThrow();
        WhyNot why = Coach.whyNot(game, new Candidate(first, game.digits().get(first)), budget);
        Frame frame = Frame.of("hint.wrong", Term.cells(game.geometry(), cells, Role.REMOVE), Term.count(cells.size()))
                .markingCells(cells, Role.REMOVE);
        List<Choice> mend = List.of(Choice.TAKE_OUT, Choice.GO_BACK, Choice.CLOSE);
        return new Hint(
                wrong,
                List.of(
                        Page.of(
                                Card.of(Card.Tone.BAD, frame.message(), Choice.WHY, Choice.TAKE_OUT, Choice.GO_BACK)
                                        .onPage(1, 2),
                                frame.marks()),
                        reason(why, why.title(), mend)),
                walk(why, mend));
    }

    private static Hint lostNotes(Advice.LostNotes lost, Geometry geometry) {
        CellSet cells = Conclusions.remove(lost.candidates()).cells();
        Candidate first = lost.candidates().get(0);
        Frame frame = Frame.of(
                        cells.size() == 1 ? "hint.lost" : "hint.lost.several",
                        Term.cells(geometry, cells, Role.REMOVE),
                        Term.digit(first.digit()))
                .markingCells(cells, Role.REMOVE)
                .marking(lost.candidates(), Role.PLACE);
        return new Hint(
                lost,
                List.of(Page.of(
                        Card.of(Card.Tone.BAD, frame.message(), Choice.RESTORE_NOTES, Choice.GO_BACK, Choice.CLOSE),
                        frame.marks())),
                Optional.empty());
    }

    private static Page reason(WhyNot whyNot, Message title, List<Choice> choices) {
        Explanation brief = Explanations.abridged(whyNot.explanation());
        Position position = whyNot.position();
        boolean candidates = whyNot.step()
                .filter(step -> Explanations.needsCandidates(step, position))
                .isPresent();
        return Page.of(
                        Card.of(Card.Tone.PLAIN, title, brief.messages(), withWalk(choices, whyNot.explanation())),
                        brief.marks())
                .on(candidates ? Picture.of(position) : Picture.of(position.puzzle(), position.digits()));
    }

    private static Optional<Supplier<Tour>> walk(WhyNot whyNot, List<Choice> atEnd) {
        return Optional.of(() ->
                new WalkTour(whyNot.title(), whyNot.explanation().frames(), Picture.of(whyNot.position()), atEnd));
    }

    /** Walking takes the place of the last button, so that they stay in one row. */
    private static List<Choice> withWalk(List<Choice> choices, Explanation explanation) {
        return Explanations.isWorthWalking(explanation)
                ? Stream.concat(choices.stream().limit(choices.size() - 1L), Stream.of(Choice.WALK))
                        .toList()
                : choices;
    }
}
