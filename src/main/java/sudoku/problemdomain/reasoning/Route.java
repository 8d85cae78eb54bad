package sudoku.problemdomain.reasoning;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Position;

/**
 * The steps from a position to the next digit, each of which is needed on the way. Where the digit is too far off to be
 * found in good time, the route stops short of it.
 */
public record Route(Position start, List<Step> steps) {
    public Route {
        steps = List.copyOf(steps);
        if (steps.isEmpty()) {
            throw new IllegalArgumentException("A route has at least one step");
        }
    }

    public Step first() {
        return steps.get(0);
    }

    /** The digit that it leads to. */
    public Optional<Candidate> destination() {
        return steps.get(steps.size() - 1).conclusions().placements().stream().findFirst();
    }

    /** What is left once the first step has been taken. */
    public Optional<Route> rest() {
        return steps.size() == 1
                ? Optional.empty()
                : Optional.of(new Route(start.after(first().conclusions()), steps.subList(1, steps.size())));
    }
}
