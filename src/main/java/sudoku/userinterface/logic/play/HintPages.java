package sudoku.userinterface.logic.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.Coach;
import sudoku.computationlogic.coaching.StepSurvey;
import sudoku.problemdomain.game.Coaching;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Route;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Notation;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.SurveyTour;
import sudoku.userinterface.logic.pages.Tour;
import sudoku.userinterface.logic.pages.WalkTour;

/** Lays advice out as pages that each tell more. It may search for a reason, so it is not for the presenters' thread. */
final class HintPages {
    /** What the buttons of a hint do. */
    interface Effects {
        void turn(int pages);

        void follow(Advice advice);

        void undoToBefore(Advice advice);

        /** Reveals the selected cell or, if that is filled, any other. */
        void revealAny();

        void whyNot();

        void another();

        void browse(Tour tour);

        void teach(Technique technique);
    }

    private final Effects effects;
    private final CardButton close;
    private final SudokuGame game;
    private final Coaching coaching;

    HintPages(Effects effects, CardButton close, SudokuGame game, Coaching coaching) {
        this.effects = effects;
        this.close = close;
        this.game = game;
        this.coaching = coaching;
    }

    static Message stuck(SudokuGame game, Coaching coaching) {
        return Message.of(
                game.rated().solution().isEmpty()
                        ? "hint.several"
                        : coaching.off().isEmpty() ? "hint.stuck" : "hint.off");
    }

    Showing of(Advice advice, Budget budget) {
        if (advice instanceof Advice.Next next) {
            return step(next);
        } else if (advice instanceof Advice.WrongEntries wrong) {
            return mistakes().wrongEntries(wrong, budget);
        } else if (advice instanceof Advice.LostNotes lost) {
            return mistakes().lostNotes(lost);
        }
        return new Showing.Remark(Page.of(
                Card.of(Card.Tone.PLAIN, stuck(game, coaching), new CardButton("reveal", effects::revealAny), close)));
    }

    /** Every step of the position or, since none could be trusted then, a mistake. */
    Showing survey(Budget budget) {
        return Coach.mistake(game, budget).map(mistake -> of(mistake, budget)).orElseGet(() -> {
            Position position = Coach.understood(game, budget);
            List<List<Step>> steps = StepSurvey.of(position, coaching.approach().techniques(), budget);
            return steps.isEmpty()
                    ? of(new Advice.Stuck(), budget)
                    : new Showing.Touring(
                            new SurveyTour(
                                    steps,
                                    position,
                                    game.board(),
                                    coaching.notation(),
                                    step -> List.of(apply(new Advice.Next(new Route(position, List.of(step)))), close)),
                            new Showing.Nothing());
        });
    }

    MistakePages mistakes() {
        return new MistakePages(effects, close, game, coaching.approach().techniques());
    }

    private Showing step(Advice.Next next) {
        Step step = next.step();
        Explanation explanation = step.explain(next.position());
        Frame glance = explanation.glance();
        Message title = step.title();
        CardButton more = new CardButton("more", () -> effects.turn(1));
        CardButton back = new CardButton("back", () -> effects.turn(-1));
        CardButton another = new CardButton("another", effects::another);
        CardButton lesson =
                new CardButton("lesson-on", List.of(step.technique().title()), () -> effects.teach(step.technique()));
        CardButton walk = Explanations.isWorthWalking(explanation)
                ? new CardButton(
                        "walk",
                        () -> effects.browse(new WalkTour(
                                title,
                                explanation.frames(),
                                Picture.of(game.puzzle(), game.board()),
                                Optional.of(apply(next)),
                                close)))
                : back;
        List<Message> idea = List.of(glance.message(), step.technique().idea(game.geometry()));
        // A single's premises would give its digit away.
        List<Mark> pattern = glance.plus(explanation.marks(Mark.Premise.class).stream()
                        .filter(any -> !step.technique().isSingle()))
                .marks();
        return new Showing.Hint(
                next,
                List.of(
                        Page.of(
                                Card.of(
                                                Card.Tone.PLAIN,
                                                Message.of("hint.look"),
                                                List.of(glance.message()),
                                                List.of(more, another, close))
                                        .onPage(1, 3),
                                glance.marks()),
                        Page.of(
                                Card.of(Card.Tone.PLAIN, title, idea, List.of(more, back, lesson, another, close))
                                        .aside(glossary(step))
                                        .onPage(2, 3),
                                pattern),
                        reason(
                                next,
                                Explanations.abridgedForWalking(explanation),
                                List.of(apply(next), walk, lesson, another, close))),
                0);
    }

    /** The whole step, and where it leads. */
    private Page reason(Advice.Next next, Explanation brief, List<CardButton> buttons) {
        Route route = next.route();
        List<Message> body = new ArrayList<>(brief.messages());
        List<Mark> marks = new ArrayList<>(brief.marks());
        route.destination().filter(any -> route.steps().size() > 1).ifPresent(digit -> {
            Message leads = Message.of(
                    route.steps().size() == 2 ? "hint.leads" : "hint.leads.later",
                    Term.cells(game.geometry(), CellSet.of(digit.cell()), Role.PLAIN),
                    Term.count(route.steps().size() - 2L));
            body.add(Message.of("sentences", body.remove(body.size() - 1), leads));
            marks.add(0, new Mark.OnCell(digit.cell(), Role.PLAIN));
        });
        return Page.of(
                Card.of(Card.Tone.PLAIN, heading(next.step()), body, buttons)
                        .aside(Explanations.asides(next.step(), next.position(), marks, coaching.notation()))
                        .concluding()
                        .onPage(3, 3),
                marks);
    }

    private CardButton apply(Advice.Next next) {
        return digit(next.step())
                .map(placed -> new CardButton("place", List.of(placed), () -> effects.follow(next)))
                .orElse(new CardButton("remove", () -> effects.follow(next)));
    }

    /** The words that the step is about to use. */
    private List<Message> glossary(Step step) {
        if (step.technique().isSingle() || coaching.notation() != Notation.WORDS) {
            return List.of();
        }
        boolean sees = step.rating().tenths() > Level.HARD.ceiling()
                || step.technique() == Technique.CAGE_POINTING
                || step.technique() == Technique.COMMON_PEER;
        return Stream.of(
                        Message.of("glossary.candidates"),
                        Message.of(game.geometry().isClassic() ? "glossary.sees" : "glossary.sees.variant"))
                .limit(sees ? 2 : step.conclusions().placements().isEmpty() ? 1 : 0)
                .toList();
    }

    /** A single is called by what it finds, since its name tells a beginner nothing. */
    private static Message heading(Step step) {
        return digit(step)
                .filter(any -> step.technique().isSingle())
                .map(digit -> Message.of(
                        step.technique() == Technique.NAKED_SINGLE ? "hint.only-digit" : "hint.only-place", digit))
                .orElse(step.title());
    }

    private static Optional<Term> digit(Step step) {
        return step.conclusions().placements().stream().findFirst().map(placed -> Term.digit(placed.digit()));
    }
}
