package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import sudoku.computationlogic.Layouts;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Diagnosis;
import sudoku.computationlogic.coaching.Spares;
import sudoku.computationlogic.coaching.TypoFinder;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.userinterface.logic.Job;

/** Keeps the findings about a draft up to date in the background: first the count of solutions, then the slower details. */
final class DraftChecker {
    private record Counted(List<Grid> solutions, boolean finished) {}

    private final Job job;
    private final BooleanSupplier thorough;
    private final Runnable changed;
    private Findings findings = new Findings.Pending();
    private int about;
    private boolean stale;
    private Runnable waiting = () -> {};

    /** {@code thorough} says whether needless givens are asked for. */
    DraftChecker(Job job, BooleanSupplier thorough, Runnable changed) {
        this.thorough = thorough;
        this.job = job;
        this.changed = changed;
    }

    /** Findings about a grid of another size cannot stand in even for a moment. */
    Findings findings(Puzzle puzzle) {
        return puzzle.geometry().size() == about ? findings : new Findings.Pending();
    }

    /** The old findings stay until the next tick. Most new ones come sooner, so the card does not flicker with each key. */
    void examine(Draft draft) {
        Puzzle puzzle = draft.puzzle();
        findings = findings(puzzle);
        about = puzzle.geometry().size();
        stale = true;
        Optional<Frame> fault = Layouts.fault(draft);
        if (fault.isPresent()) {
            job.cancel();
            finish(new Findings.Malformed(fault.get(), List.of()));
            int excess = Layouts.excess(draft.layout());
            if (excess != 0) {
                job.start(
                        budget -> new Findings.Malformed(fault.get(), Spares.cages(puzzle, excess, budget)),
                        this::finish);
            }
            return;
        }
        job.start(budget -> count(puzzle, budget), counted -> {
            List<Grid> solutions = counted.solutions();
            if (!counted.finished()) {
                finish(new Findings.Unknown(solutions.size() > 1));
            } else if (solutions.isEmpty()) {
                report(new Findings.Impossible(Diagnosis.NOTHING, List.of(), false));
                job.start(
                        budget -> new Findings.Impossible(
                                TypoFinder.diagnose(puzzle, budget), Spares.clues(puzzle, budget.renewed()), true),
                        this::finish);
            } else if (solutions.size() == 1) {
                rate(puzzle, Optional.of(solutions.get(0)));
            } else {
                job.start(
                        budget -> new Findings.Several(solutions, TypoFinder.ambiguity(puzzle, solutions, budget)),
                        this::finish);
            }
        });
    }

    /** Runs once all but the rating is known of the draft as it is now, and not at all if it changes first. */
    void whenKnown(Consumer<Findings> then) {
        if (job.isRunning() && (stale || !(findings instanceof Findings.Unique))) {
            waiting = () -> then.accept(findings);
        } else {
            then.accept(findings);
        }
    }

    void forgetWaiting() {
        waiting = () -> {};
    }

    void onTick() {
        if (stale) {
            report(new Findings.Pending());
        }
    }

    /** Once there are two, how many more there are is not worth a long wait. */
    private static Counted count(Puzzle puzzle, Budget budget) {
        Optional<List<Grid>> two = SudokuSolver.list(puzzle, 2, budget);
        Optional<List<Grid>> all = two.filter(some -> some.size() < 2)
                .or(() -> two.flatMap(any ->
                        SudokuSolver.list(puzzle, TypoFinder.MOST_SOLUTIONS, budget.limitedTo(2 * Budget.SECOND))));
        return new Counted(all.or(() -> two).orElse(List.of()), all.isPresent());
    }

    private void rate(Puzzle puzzle, Optional<Grid> solution) {
        job.start(budget -> new RatedPuzzle(puzzle, solution, SudokuSolver.rate(puzzle, budget)), rated -> {
            if (thorough.getAsBoolean()) {
                job.start(
                        budget -> new Findings.Unique(rated, true, Optional.of(Spares.givens(puzzle, budget))),
                        this::finish);
            }
            finish(new Findings.Unique(rated, true, Optional.empty()));
        });
        finish(new Findings.Unique(new RatedPuzzle(puzzle, solution, Optional.empty()), false, Optional.empty()));
    }

    private void finish(Findings all) {
        report(all);
        Runnable next = waiting;
        forgetWaiting();
        next.run();
    }

    private void report(Findings found) {
        findings = found;
        stale = false;
        changed.run();
    }
}
