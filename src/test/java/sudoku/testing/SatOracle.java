package sudoku.testing;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Puzzle;

/** Counts solutions with a SAT solver. It shares no reasoning with our search, only the list of houses. */
public final class SatOracle {
    private SatOracle() {}

    public static int count(Puzzle puzzle, int limit) {
        int size = puzzle.geometry().size();
        ISolver solver = SolverFactory.newDefault();
        solver.newVar(size * size * size);
        int found = 0;
        try {
            encode(puzzle, solver);
            while (found < limit && solver.isSatisfiable()) {
                found++;
                solver.addBlockingClause(new VecInt(Arrays.stream(solver.model())
                        .filter(literal -> literal > 0)
                        .map(literal -> -literal)
                        .toArray()));
            }
            return found;
        } catch (ContradictionException e) {
            return found;
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void encode(Puzzle puzzle, ISolver solver) throws ContradictionException {
        Geometry geometry = puzzle.geometry();
        int size = geometry.size();
        for (int cell : geometry.allCells()) {
            solver.addExactly(
                    new VecInt(IntStream.rangeClosed(1, size)
                            .map(digit -> cell * size + digit)
                            .toArray()),
                    1);
            if (puzzle.isGiven(cell)) {
                solver.addClause(
                        new VecInt(new int[] {cell * size + puzzle.givens().get(cell)}));
            }
        }
        for (House house : geometry.houses()) {
            for (int digit : geometry.allDigits()) {
                solver.addExactly(
                        new VecInt(house.cells().stream()
                                .map(cell -> cell * size + digit)
                                .toArray()),
                        1);
            }
        }
        for (PlainRules.Demand demand : PlainRules.of(geometry.layout())) {
            forbidWrongFillings(demand, size, new int[0], solver);
        }
    }

    private static void forbidWrongFillings(PlainRules.Demand demand, int size, int[] digits, ISolver solver)
            throws ContradictionException {
        int[] cells = demand.cells().stream().mapToInt(Integer::intValue).toArray();
        if (digits.length < cells.length) {
            for (int digit = 1; digit <= size; digit++) {
                forbidWrongFillings(
                        demand,
                        size,
                        IntStream.concat(Arrays.stream(digits), IntStream.of(digit))
                                .toArray(),
                        solver);
            }
        } else if (!demand.test().test(digits)) {
            solver.addClause(new VecInt(IntStream.range(0, cells.length)
                    .map(slot -> -(cells[slot] * size + digits[slot]))
                    .toArray()));
        }
    }
}
