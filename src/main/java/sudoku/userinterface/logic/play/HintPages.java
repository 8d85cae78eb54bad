package sudoku.userinterface.logic.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.Coach;
import sudoku.computationlogic.coaching.WhyNot;
import sudoku.problemdomain.game.Board;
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
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;
import sudoku.userinterface.logic.pages.WalkTour;

/** Lays advice out as pages. It may search for a reason, so it is not for the presenters' thread. */
final class HintPages {
    /** What the buttons of a hint do. */
    interface Effects {
        void turn(int pages);

        void follow(Advice advice);

        void undoToBefore(Advice advice);

        /** Reveals the selected cell or, if that is filled, any other. */
        void revealAny();

        void whyNot();

        void browse(Tour tour);

        void teach(Technique technique);
    }

    private final Effects effects;
    private final CardButton close;

    HintPages(Effects effects, CardButton close) {
        this.effects = effects;
        this.close = close;
    }

    Showing of(Advice advice, SudokuGame game, Budget budget) {
        if (advice instanceof Advice.Next next) {
            return step(next);
        } else if (advice instanceof Advice.WrongEntries wrong) {
            return wrongEntries(wrong, game, budget);
        } else if (advice instanceof Advice.LostNotes lost) {
            return lostNotes(lost, game.geometry());
        }
        return new Showing.Remark(Page.of(Card.of(
                Card.Tone.PLAIN,
                Message.of(game.rated().solution().isPresent() ? "hint.stuck" : "hint.several"),
                new CardButton("reveal", effects::revealAny),
                close)));
    }

    Page of(WhyNot whyNot, Board own) {
        Message title = whyNot.step()
                .map(step ->
                        Message.of("list.dot", whyNot.title(), step.technique().title()))
                .orElse(whyNot.title());
        return reason(
                whyNot,
                own,
                title,
                List.of(close, walk(whyNot, Optional.empty()).orElse(new CardButton("why-not", effects::whyNot))));
    }

    private Showing step(Advice.Next next) {
        Step step = next.step();
        Explanation explanation = step.explain(next.position());
        Explanation brief = Explanations.abridged(explanation);
        Frame glance = explanation.glance();
        Message title = step.technique().title();
        List<Message> idea =
                List.of(glance.message(), step.technique().idea(next.position().geometry()));
        Optional<Term> digit =
                step.conclusions().placements().stream().findFirst().map(placed -> Term.digit(placed.digit()));
        CardButton apply = digit.map(placed -> new CardButton("place", List.of(placed), () -> effects.follow(next)))
                .orElse(new CardButton("remove", () -> effects.follow(next)));
        CardButton more = new CardButton("more", () -> effects.turn(1));
        CardButton back = new CardButton("back", () -> effects.turn(-1));
        CardButton lesson = new CardButton("lesson-on", List.of(title), () -> effects.teach(step.technique()));
        CardButton walk =
                walk(title, explanation, next.position(), Optional.of(apply)).orElse(back);
        Stream<Page> pages = Stream.of(
                Page.of(
                        Card.of(
                                        Card.Tone.PLAIN,
                                        Message.of("hint.look"),
                                        List.of(glance.message()),
                                        List.of(more, close))
                                .onPage(1, 3),
                        glance.marks()),
                Page.of(
                        Card.of(Card.Tone.PLAIN, title, idea, List.of(more, back, lesson, close))
                                .onPage(2, 3),
                        glance.marks()),
                Page.of(
                        Card.of(
                                        Card.Tone.PLAIN,
                                        digit.map(placed -> heading(step.technique(), placed))
                                                .orElse(title),
                                        brief.messages(),
                                        List.of(apply, walk, lesson, close))
                                .concluding()
                                .onPage(3, 3),
                        brief.marks()));
        return new Showing.Hint(
                next,
                pages.map(page -> Explanations.needsCandidates(step, next.position())
                                ? page.showingCandidates(next.position())
                                : page)
                        .toList(),
                0);
    }

    private Showing wrongEntries(Advice.WrongEntries wrong, SudokuGame game, Budget budget) {
        CellSet cells = wrong.cells();
        int first = cells.stream()
                .boxed()
                .min(Comparator.comparingInt(game.history()::placing))
                .orElseThrow();
        WhyNot why = Coach.whyNot(game, new Candidate(first, game.digits().get(first)), budget);
        Frame frame = Frame.of("hint.wrong", Term.cells(game.geometry(), cells, Role.REMOVE), Term.count(cells.size()))
                .markingCells(cells, Role.REMOVE);
        CardButton takeOut = new CardButton("take-out", () -> effects.follow(wrong));
        List<CardButton> mend = Stream.of(
                        Stream.of(takeOut, goBack(wrong)), walk(why, Optional.of(takeOut)).stream(), Stream.of(close))
                .flatMap(some -> some)
                .toList();
        return new Showing.Hint(
                wrong,
                List.of(
                        Page.of(
                                Card.of(
                                                Card.Tone.BAD,
                                                frame.message(),
                                                new CardButton("why", () -> effects.turn(1)),
                                                takeOut,
                                                goBack(wrong),
                                                close)
                                        .onPage(1, 2),
                                frame.marks()),
                        reason(why, game.board(), why.title(), mend)),
                0);
    }

    private Showing lostNotes(Advice.LostNotes lost, Geometry geometry) {
        CellSet cells = Conclusions.remove(lost.candidates()).cells();
        Candidate first = lost.candidates().get(0);
        Frame frame = Frame.of(
                        cells.size() == 1 ? "hint.lost" : "hint.lost.several",
                        Term.cells(geometry, cells, Role.REMOVE),
                        Term.digit(first.digit()))
                .markingCells(cells, Role.REMOVE)
                .marking(lost.candidates(), Role.PLACE);
        return new Showing.Hint(
                lost,
                List.of(Page.of(
                        Card.of(
                                Card.Tone.BAD,
                                frame.message(),
                                new CardButton("restore-notes", () -> effects.follow(lost)),
                                goBack(lost),
                                close),
                        frame.marks())),
                0);
    }

    /** A single is called by what it finds, since its name tells a beginner nothing. */
    private static Message heading(Technique technique, Term digit) {
        return technique == Technique.HIDDEN_SINGLE || technique == Technique.FULL_HOUSE
                ? Message.of("hint.only-place", digit)
                : technique == Technique.NAKED_SINGLE ? Message.of("hint.only-digit", digit) : technique.title();
    }

    /** The player's notes stay. Candidates that the reason needs go into the cells that have none. */
    private static Page reason(WhyNot whyNot, Board own, Message title, List<CardButton> buttons) {
        Explanation brief = Explanations.abridged(whyNot.explanation());
        Position position = whyNot.position();
        boolean candidates = whyNot.step()
                .filter(step -> Explanations.needsCandidates(step, position))
                .isPresent();
        Board notes = own.updateEach(
                position.digits().cellsWith(0),
                cell -> candidates && own.get(cell).pencilled().isEmpty()
                        ? own.get(cell).withNotes(position.candidates(cell))
                        : own.get(cell));
        return Page.of(
                        Card.of(Card.Tone.PLAIN, title, brief.messages(), buttons)
                                .concluding(),
                        brief.marks())
                .on(new Picture(position.puzzle(), position.digits(), notes));
    }

    private Optional<CardButton> walk(WhyNot whyNot, Optional<CardButton> conclusion) {
        return walk(whyNot.title(), whyNot.explanation(), whyNot.position(), conclusion);
    }

    /** The button that goes through an explanation frame by frame, if it is long enough for that to help. */
    private Optional<CardButton> walk(
            Message title, Explanation explanation, Position position, Optional<CardButton> conclusion) {
        return Optional.of(explanation)
                .filter(Explanations::isWorthWalking)
                .map(all -> new CardButton(
                        "walk",
                        () -> effects.browse(
                                new WalkTour(title, all.frames(), Picture.of(position), conclusion, close))));
    }

    private CardButton goBack(Advice advice) {
        return new CardButton("go-back", () -> effects.undoToBefore(advice));
    }
}
