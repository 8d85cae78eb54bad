package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Correction;
import sudoku.computationlogic.coaching.Diagnosis;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.PathTour;

/** Solves a draft, mends it, and plays it. */
final class DraftActions {
    private final Host host;
    private final DraftChecker checker;
    private final DraftCard card;
    private final Supplier<Puzzle> puzzle;
    private final Consumer<Grid> replace;

    /** {@code replace} gives the draft other givens. */
    DraftActions(Host host, DraftChecker checker, DraftCard card, Supplier<Puzzle> puzzle, Consumer<Grid> replace) {
        this.host = host;
        this.checker = checker;
        this.card = card;
        this.puzzle = puzzle;
        this.replace = replace;
    }

    /** The buttons for a draft that has a solution. */
    List<CardButton> solving() {
        return List.of(
                new CardButton("solve-cell", this::solveCell),
                new CardButton("solve-all", this::solveAll),
                new CardButton("solutions", this::listSolutions));
    }

    void solveCell() {
        solve(steps -> steps.turnToPlacement(0), steps -> steps.turnToPlacement(steps.index() + 1));
    }

    void solveAll() {
        solve(PathTour::turnToEnd, PathTour::turnToEnd);
    }

    void listSolutions() {
        withSolutions(solutions -> card.browse(new SolutionTour(solutions, puzzle.get(), card.closeButton())));
    }

    /** Does nothing if the draft has changed since the offer, and this is no longer its sole correction. */
    void mendSole(Correction offered) {
        withCorrections(diagnosis -> diagnosis.sole().filter(offered::equals).ifPresent(this::mend));
    }

    void listCorrections() {
        withCorrections(
                diagnosis -> card.browse(new CorrectionTour(diagnosis, puzzle.get(), this::mend, card.closeButton())));
    }

    /** Starts a game, or says why not. */
    void play(Consumer<RatedPuzzle> start, GivensMaker maker) {
        checker.whenKnown(findings -> {
            if (findings instanceof Findings.Several several) {
                card.remark(Page.of(Card.of(
                        Card.Tone.BAD,
                        Message.of("entry.ambiguous", VerdictPages.count(several.solutions())),
                        new CardButton(
                                "play-anyway",
                                () -> start.accept(new RatedPuzzle(puzzle.get(), Optional.empty(), Optional.empty()))),
                        card.closeButton())));
            } else if (findings instanceof Findings.Unique unique
                    && !puzzle.get().givens().isFull()) {
                start.accept(unique.puzzle());
            } else {
                Page page = VerdictPages.of(findings, puzzle.get(), this, maker);
                card.remark(Page.of(
                        Card.of(
                                Card.Tone.BAD,
                                Message.of("entry.unplayable"),
                                page.card().body(),
                                page.card().buttons()),
                        page.marks()));
            }
        });
    }

    private void solve(Consumer<PathTour> first, Consumer<PathTour> again) {
        Optional<PathTour> open = card.tour(PathTour.class);
        if (open.isPresent()) {
            again.accept(open.get());
            card.browse(open.get());
            return;
        }
        Position start = Position.start(puzzle.get());
        Approach approach = host.settings().coaching().approach();
        withSolutions(solutions ->
                card.work("entry.solving", budget -> SudokuSolver.path(start, approach, budget), path -> {
                    PathTour steps = steps(path, Message.of(solutions.size() > 1 ? "tour.several" : "tour.stuck"));
                    first.accept(steps);
                    card.browse(steps);
                }));
    }

    private PathTour steps(SolutionPath path, Message stuck) {
        return new PathTour(
                path,
                stuck,
                card.closeButton(),
                host.settings().has(Settings.Option.DRAFT_CANDIDATES),
                host.settings().coaching().notation()) {
            @Override
            protected List<CardButton> atStep() {
                return List.of(next(), previous(), solving().get(0), solving().get(1), card.closeButton());
            }

            @Override
            protected List<CardButton> whenStuck() {
                return List.of(
                        new CardButton("search", DraftActions.this::listSolutions), previous(), card.closeButton());
            }
        };
    }

    private void mend(Correction correction) {
        replace.accept(correction.mend(puzzle.get().givens()));
    }

    /** The card may still speak of the draft before the last key, so each action waits for what holds now. */
    private void withSolutions(Consumer<List<Grid>> then) {
        checker.whenKnown(findings -> Optional.of(findings.solutions())
                .filter(some -> !some.isEmpty())
                .ifPresent(then));
    }

    private void withCorrections(Consumer<Diagnosis> then) {
        checker.whenKnown(findings -> {
            if (findings instanceof Findings.Impossible impossible
                    && !impossible.diagnosis().corrections().isEmpty()) {
                then.accept(impossible.diagnosis());
            }
        });
    }
}
