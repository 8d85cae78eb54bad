package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Correction;
import sudoku.computationlogic.coaching.Diagnosis;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.PathTour;
import sudoku.userinterface.logic.pages.Tour;

/** What can be done with a draft besides typing it: solving it, mending it, and making one from a random grid. */
final class DraftActions {

    private final Services services;
    private final Host host;
    private final DraftChecker checker;
    private final Supplier<Puzzle> puzzle;
    private final Consumer<Grid> replace;
    private final Runnable changed;
    private final Job job;
    private Showing showing = new Showing.Verdict();

    /** {@code replace} gives the draft other givens. */
    DraftActions(
            Services services,
            Host host,
            DraftChecker checker,
            Supplier<Puzzle> puzzle,
            Consumer<Grid> replace,
            Runnable changed) {
        this.services = services;
        this.host = host;
        this.checker = checker;
        this.puzzle = puzzle;
        this.replace = replace;
        this.changed = changed;
        job = new Job(services);
    }

    Optional<Tour> tour() {
        return showing instanceof Showing.Touring touring ? Optional.of(touring.tour()) : Optional.empty();
    }

    /** Empty while the verdict shows. */
    Optional<Page> page() {
        if (showing instanceof Showing.Remark remark) {
            return Optional.of(remark.page());
        } else if (showing instanceof Showing.Working working) {
            return Optional.of(Page.of(Card.of(Card.Tone.QUIET, working.text(), closeButton())));
        }
        return tour().map(Tour::page);
    }

    void remark(Page page) {
        show(new Showing.Remark(page));
    }

    void forgetRemark() {
        if (showing instanceof Showing.Remark) {
            close();
        }
    }

    void close() {
        job.cancel();
        checker.forgetWaiting();
        showing = new Showing.Verdict();
    }

    CardButton closeButton() {
        return new CardButton("close", this::close);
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
        withSolutions(solutions -> browse(new SolutionTour(solutions, puzzle.get(), closeButton())));
    }

    /** Does nothing if the draft has changed since the offer, and this is no longer its sole correction. */
    void mendSole(Correction offered) {
        withCorrections(diagnosis -> diagnosis.sole().filter(offered::equals).ifPresent(this::mend));
    }

    void listCorrections() {
        withCorrections(diagnosis -> browse(new CorrectionTour(diagnosis, puzzle.get(), this::mend, closeButton())));
    }

    void offerLevels() {
        withSolutions(solutions -> {
            Puzzle full = puzzle.get().withGivens(solutions.get(0));
            browse(new LevelTour(
                    GameGenerator.levels(GridKind.of(full.geometry())), level -> dig(full, level), closeButton()));
        });
    }

    void randomGrid() {
        Geometry geometry = puzzle.get().geometry();
        long seed = services.seeds().getAsLong();
        close();
        job.start(
                budget -> GameGenerator.fullGrid(geometry, seed, budget),
                full -> full.ifPresentOrElse(replace, () -> host.toast(Message.of("entry.no-grid"))));
    }

    private void solve(Consumer<PathTour> first, Consumer<PathTour> again) {
        if (showing instanceof Showing.Touring touring && touring.tour() instanceof PathTour steps) {
            again.accept(steps);
            changed.run();
            return;
        }
        Position start = Position.start(puzzle.get());
        Approach approach = host.settings().coaching().approach();
        withSolutions(solutions -> work("entry.solving", budget -> SudokuSolver.path(start, approach, budget), path -> {
            PathTour steps = steps(path, Message.of(solutions.size() > 1 ? "tour.several" : "tour.stuck"));
            first.accept(steps);
            browse(steps);
        }));
    }

    private PathTour steps(SolutionPath path, Message stuck) {
        return new PathTour(
                path,
                stuck,
                closeButton(),
                host.settings().has(Settings.Option.DRAFT_CANDIDATES),
                host.settings().coaching().notation()) {
            @Override
            protected List<CardButton> atStep() {
                return List.of(next(), previous(), solving().get(0), solving().get(1), closeButton());
            }

            @Override
            protected List<CardButton> whenStuck() {
                return List.of(new CardButton("search", DraftActions.this::listSolutions), previous(), closeButton());
            }
        };
    }

    private void mend(Correction correction) {
        replace.accept(correction.mend(puzzle.get().givens()));
    }

    private void dig(Puzzle full, Level level) {
        long seed = services.seeds().getAsLong();
        work(
                "entry.digging",
                budget -> GameGenerator.dig(full, level, seed, budget),
                made -> made.ifPresentOrElse(
                        rated -> replace.accept(rated.puzzle().givens()),
                        () -> host.toast(Message.of("entry.not-dug"))));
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

    private void browse(Tour tour) {
        show(new Showing.Touring(tour));
    }

    private void show(Showing next) {
        close();
        showing = next;
        changed.run();
    }

    private <T> void work(String key, Function<Budget, T> task, Consumer<T> done) {
        show(new Showing.Working(Message.of(key)));
        job.start(task, result -> {
            showing = new Showing.Verdict();
            done.accept(result);
            changed.run();
        });
    }
}
