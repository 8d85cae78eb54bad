package sudoku.userinterface.logic.library;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.userinterface.logic.Job;

/**
 * The ratings of a collection's puzzles, worked out in the background. Rating all of a large file would keep a core busy for
 * minutes, so that is done only while the player sorts or filters by them.
 */
final class CollectionLevels {
    /** A batch ends after this much work, so that the screen follows along. */
    private static final long BATCH_WORK = Budget.SECOND / 10;

    private static final int LARGEST_BATCH = 2_000;

    /**
     * What is known of a puzzle.
     *
     * @param proper whether it has exactly one solution
     * @param rating none too if logic does not finish it
     */
    record Grade(boolean proper, Optional<Rating> rating) {}

    private final PuzzleCollection collection;
    private final Job job;
    private final Runnable rated;
    private final List<Optional<Grade>> grades;

    /** Puzzles are many and grades are few, so equal ones are shared. */
    private final Map<Grade, Optional<Grade>> shared = new HashMap<>();

    private final BitSet known = new BitSet();

    /** {@code rated} runs after each batch. */
    CollectionLevels(PuzzleCollection collection, Job job, Runnable rated) {
        this.collection = collection;
        this.job = job;
        this.rated = rated;
        grades = new ArrayList<>(Collections.nCopies(collection.size(), Optional.empty()));
    }

    Optional<Grade> of(int index) {
        return grades.get(index);
    }

    Optional<Rating> rating(int index) {
        return of(index).flatMap(Grade::rating);
    }

    /** How many have been rated. */
    int count() {
        return known.cardinality();
    }

    /** Starts on a batch, unless one is under way: first the puzzles in sight, then any others if all are wanted. */
    void rate(List<Integer> inSight, boolean all) {
        if (job.isRunning()) {
            return;
        }
        Set<Integer> batch = new LinkedHashSet<>(inSight);
        batch.removeIf(known::get);
        int index = all ? known.nextClearBit(0) : collection.size();
        while (index < collection.size() && batch.size() < LARGEST_BATCH) {
            batch.add(index);
            index = known.nextClearBit(index + 1);
        }
        if (!batch.isEmpty()) {
            job.start(budget -> grade(batch, budget), this::take);
        }
    }

    void stop() {
        job.cancel();
    }

    private Map<Integer, Grade> grade(Set<Integer> batch, Budget cancel) {
        Map<Integer, Grade> found = new HashMap<>();
        long spent = 0;
        for (int index : batch) {
            Budget budget = cancel.renewed();
            RatedPuzzle puzzle = SudokuSolver.assess(collection.get(index).puzzle(), budget);
            found.put(index, new Grade(puzzle.solution().isPresent(), puzzle.rating()));
            spent += budget.spent();
            if (spent > BATCH_WORK || budget.isCancelled()) {
                break;
            }
        }
        return found;
    }

    private void take(Map<Integer, Grade> found) {
        found.forEach((index, grade) -> {
            grades.set(index, shared.computeIfAbsent(grade, Optional::of));
            known.set(index);
        });
        rated.run();
    }
}
