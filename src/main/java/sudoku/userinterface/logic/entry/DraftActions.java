package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Suspect;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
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
    private final Consumer<Grid> replace;
    private final Runnable changed;
    private final Job job;
    private Optional<Tour> tour = Optional.empty();
    private Optional<Message> working = Optional.empty();

    /** {@code replace} gives the draft other givens. */
    DraftActions(Services services, Host host, DraftChecker checker, Consumer<Grid> replace, Runnable changed) {
        this.services = services;
        this.host = host;
        this.checker = checker;
        this.replace = replace;
        this.changed = changed;
        job = new Job(services);
    }

    Optional<Tour> tour() {
        return tour;
    }

    Optional<Page> page() {
        return working.map(text -> Page.of(Card.of(Card.Tone.QUIET, text, Choice.CLOSE)))
                .or(() -> tour.map(Tour::page));
    }

    void close() {
        job.cancel();
        checker.forgetWaiting();
        working = Optional.empty();
        tour = Optional.empty();
    }

    void choose(Choice choice, Puzzle puzzle) {
        if (choice == Choice.CLOSE) {
            close();
        } else if (tour.isEmpty() || !tour.get().choose(choice)) {
            checker.whenKnown(findings -> {
                act(choice, puzzle, findings);
                changed.run();
            });
        }
    }

    void randomGrid(Geometry geometry) {
        long seed = services.seeds().getAsLong();
        close();
        job.start(
                budget -> GameGenerator.fullGrid(geometry, seed, budget),
                full -> full.ifPresentOrElse(replace, () -> host.toast(Message.of("entry.no-grid"))));
    }

    private void act(Choice choice, Puzzle puzzle, Findings findings) {
        List<Grid> solutions = findings instanceof Findings.Several several
                ? several.solutions()
                : findings instanceof Findings.Unique unique
                        ? unique.puzzle().solution().stream().toList()
                        : List.of();
        List<Suspect> suspects = findings instanceof Findings.Impossible impossible ? impossible.suspects() : List.of();
        if (!suspects.isEmpty() && choice == Choice.MEND) {
            replace.accept(suspects.get(tour.map(Tour::index).orElse(0)).mend(puzzle.givens()));
        } else if (!suspects.isEmpty() && choice == Choice.SUSPECTS) {
            tour = Optional.of(new SuspectTour(suspects, puzzle));
        } else if (!solutions.isEmpty()) {
            switch (choice) {
                case SOLVE_CELL, SOLVE_ALL -> solve(puzzle, solutions.size() > 1, choice == Choice.SOLVE_ALL);
                case DIG -> tour = Optional.of(new LevelTour(GameGenerator.levels(GridKind.of(puzzle.geometry()))));
                case DIG_NOW -> dig(puzzle.withGivens(solutions.get(0)));
                default -> tour = Optional.of(new SolutionTour(solutions, puzzle));
            }
        }
    }

    private void solve(Puzzle puzzle, boolean several, boolean all) {
        work("entry.solving", budget -> SudokuSolver.path(Position.start(puzzle), budget), path -> {
            Card ending = path.solved()
                    ? PathTour.solved(path)
                    : Card.of(
                            Card.Tone.PLAIN,
                            Message.of(several ? "tour.several" : "tour.stuck"),
                            Choice.SEARCH,
                            Choice.PREVIOUS,
                            Choice.CLOSE);
            PathTour steps = new PathTour(
                    path,
                    List.of(Choice.NEXT, Choice.PREVIOUS, Choice.SOLVE_CELL, Choice.SOLVE_ALL, Choice.CLOSE),
                    ending,
                    host.settings().has(Settings.Option.DRAFT_CANDIDATES));
            steps.turnToPlacement(all ? path.steps().size() : 0);
            tour = Optional.of(steps);
        });
    }

    private void dig(Puzzle full) {
        if (tour.orElse(null) instanceof LevelTour levels) {
            Level level = levels.chosen();
            long seed = services.seeds().getAsLong();
            work(
                    "entry.digging",
                    budget -> GameGenerator.dig(full, level, seed, budget),
                    made -> made.ifPresentOrElse(
                            rated -> replace.accept(rated.puzzle().givens()),
                            () -> host.toast(Message.of("entry.not-dug"))));
        }
    }

    private <T> void work(String key, Function<Budget, T> task, Consumer<T> done) {
        close();
        working = Optional.of(Message.of(key));
        job.start(task, result -> {
            working = Optional.empty();
            done.accept(result);
            changed.run();
        });
    }
}
