package sudoku.computationlogic;

import java.util.Comparator;
import java.util.HashSet;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.text.Term;

/**
 * Searches among related puzzles for one of a rare rating. A small change to a puzzle tends to leave its hardest step much as
 * it was, so varying those nearest to the goal gets there sooner than fresh ones would. A share of the work still goes to fresh
 * ones, so that a family which leads nowhere cannot hold the search up.
 */
final class Climber {
    /** Ratings are told apart this far above the goal. Rating what is harder still would take long and help little. */
    private static final int OVERSHOOT = 3;

    /** Each variation makes its parent count as so many tenths further off, until others get their turn. */
    private static final double WEAR = 0.1;

    private static final int VARYING_PER_FRESH = 3;
    private static final long WORK_PER_TRY = 2000;
    private static final int KEPT = 500;
    private static final int REMEMBERED = 20_000;

    /** Of equals, the newer comes first. */
    private record Lead(Puzzle puzzle, double distance, int number) {}

    private final Goal goal;
    private final int floor;
    private final Budget budget;
    private final NavigableSet<Lead> leads =
            new TreeSet<>(Comparator.comparingDouble(Lead::distance).thenComparingInt(lead -> -lead.number));
    private final Set<Puzzle> seen = new HashSet<>();
    private int numbered;
    private Optional<Rating> nearest = Optional.empty();

    Climber(Goal goal, Budget budget) {
        this.goal = goal;
        this.budget = budget;
        floor = Math.max(
                goal.floor(),
                goal.hardest().stream()
                        .mapToInt(technique -> Catalogue.lowest(technique).tenths())
                        .min()
                        .orElse(0));
    }

    /** Goes on until the goal is met or the budget is spent. Both sources give puzzles with one solution, or nothing if a try fails. */
    Generated climb(Supplier<Optional<Puzzle>> starts, Function<Puzzle, Optional<Puzzle>> vary) {
        long onFresh = 0;
        long onVarying = 0;
        while (!budget.isSpent()) {
            long before = budget.spent();
            boolean fresh = leads.isEmpty() || VARYING_PER_FRESH * onFresh < onVarying;
            Optional<RatedPuzzle> made = (fresh ? starts.get() : vary.apply(takeTurn())).flatMap(this::weigh);
            if (made.isPresent() && !budget.isSpent()) {
                return new Generated.Made(made.get());
            }
            // A try that ended before any search counts too, or those could go on for ever.
            budget.spend(WORK_PER_TRY);
            onFresh += fresh ? budget.spent() - before : 0;
            onVarying += fresh ? 0 : budget.spent() - before;
        }
        return new Generated.Missed(nearest.map(rating -> Frame.of(
                        "missed.nearest",
                        Term.decimal(rating.points()),
                        rating.technique().title()))
                .orElseGet(() -> Frame.of(seen.isEmpty() ? "missed.ambiguous" : "missed.too-hard")));
    }

    private Puzzle takeTurn() {
        Lead lead = Objects.requireNonNull(leads.pollFirst());
        leads.add(new Lead(lead.puzzle, lead.distance + WEAR, lead.number));
        return lead.puzzle;
    }

    /** Returns the puzzle if it meets the goal, and otherwise keeps it as a lead. */
    private Optional<RatedPuzzle> weigh(Puzzle puzzle) {
        if (seen.size() == REMEMBERED) {
            seen.clear();
        }
        if (!seen.add(puzzle)) {
            return Optional.empty();
        }
        Optional<Rating> rating = SudokuSolver.rate(puzzle, goal.ceiling() + OVERSHOOT, budget);
        if (rating.filter(goal::isMetBy).isPresent()) {
            return Optional.of(
                    new RatedPuzzle(puzzle, SudokuSolver.solve(puzzle, budget).anySolution(), rating));
        }
        nearest = Stream.concat(nearest.stream(), rating.stream()).min(Comparator.comparingInt(this::distance));
        leads.add(new Lead(puzzle, rating.map(this::distance).orElse(OVERSHOOT + 1), numbered++));
        if (leads.size() > KEPT) {
            leads.pollLast();
        }
        return Optional.empty();
    }

    private int distance(Rating rating) {
        return Math.max(1, Math.max(floor - rating.tenths(), rating.tenths() - goal.ceiling()));
    }
}
