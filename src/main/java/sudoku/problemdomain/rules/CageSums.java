package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;

/** The sets of digits that make a cage's sum, and which of them its cells can still hold. */
public final class CageSums implements Constraint {
    private final Cage cage;
    private final Combinations ways;

    public CageSums(Cage cage, int gridSize) {
        this.cage = cage;
        ways = new Combinations(cage.cells(), making(gridSize, cage.cells().size(), cage.sum()));
    }

    /** The ways in which so many different digits of a grid make a sum. */
    public static List<DigitSet> combinations(int gridSize, int count, int sum) {
        return IntStream.of(making(gridSize, count, sum))
                .mapToObj(DigitSet::new)
                .toList();
    }

    /** Those of each of a grid's cages. */
    public static List<CageSums> in(Geometry geometry) {
        List<CageSums> found = new ArrayList<>();
        for (Constraint constraint : geometry.constraints()) {
            if (constraint instanceof CageSums sums) {
                found.add(sums);
            }
        }
        return found;
    }

    public Cage cage() {
        return cage;
    }

    @Override
    public Indices cells() {
        return ways.cells();
    }

    @Override
    public int cost() {
        return ways.cost();
    }

    @Override
    public boolean ignoresOrder() {
        return true;
    }

    @Override
    public int needed(int[] options) {
        return ways.needed(options);
    }

    /** The combinations that fit the digits that each cell of the grid can hold. */
    public List<DigitSet> remaining(int[] options) {
        return ways.remaining(options);
    }

    @Override
    public void support(int[] options, int[] supported) {
        ways.support(options, supported);
    }

    private static int[] making(int gridSize, int count, int sum) {
        IntStream.Builder found = IntStream.builder();
        collect(gridSize, count, sum, 0, found);
        return found.build().toArray();
    }

    private static void collect(int highest, int count, int sum, int chosen, IntStream.Builder found) {
        if (count == 0 && sum == 0) {
            found.add(chosen);
        }
        for (int digit = Math.min(highest, sum); count > 0 && digit >= count && digit * count >= sum; digit--) {
            collect(digit - 1, count - 1, sum - digit, chosen | DigitSet.bit(digit), found);
        }
    }
}
