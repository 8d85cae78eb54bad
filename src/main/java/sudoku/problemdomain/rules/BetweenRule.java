package sudoku.problemdomain.rules;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** The digits on a line lie strictly between those at its ends. */
final class BetweenRule extends DrawnRule {
    BetweenRule() {
        super("between", Gesture.PATH, Look.BETWEEN);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        require(clue.cellSet().size() == clue.cells().size());
        List<Integer> inner = clue.cells().subList(1, clue.cells().size() - 1);
        if (!inner.isEmpty()) {
            grid.constrainAmong(peers -> new Span(clue.indices(), mostDiffering(inner, peers)));
        }
    }

    /** At least so many different digits are needed. */
    private static int mostDiffering(List<Integer> cells, IntFunction<CellSet> peers) {
        int most = 1;
        for (int first = 0; first < cells.size(); first++) {
            CellSet clique = CellSet.NONE;
            for (int cell : cells.subList(first, cells.size())) {
                clique = peers.apply(cell).containsAll(clique) ? clique.with(cell) : clique;
            }
            most = Math.max(most, clique.size());
        }
        return most;
    }

    private record Span(Indices cells, int differing) implements Deduction.Source {
        @Override
        public int cost() {
            return 40 * cells.size();
        }

        @Override
        public void support(int[] options, int[] supported) {
            Arrays.fill(supported, 0, cells.size(), 0);
            orient(0, cells.size() - 1, options, supported);
            orient(cells.size() - 1, 0, options, supported);
        }

        @Override
        public List<Deduction> deduce(Geometry geometry, int[] options) {
            int last = cells.size() - 1;
            CellSet ends = CellSet.of(cells.get(0), cells.get(last));
            CellSet inner = cells.asCells().minus(ends);
            int all = geometry.allDigits().bits();
            int[] blank = options.clone();
            inner.forEach(cell -> blank[cell] = all);
            int inside = support(blank)[1];
            int[] kept = IntStream.rangeClosed(0, last)
                    .map(slot -> slot % last == 0 ? all : inside)
                    .toArray();
            boolean never = inside == Masks.between(2, geometry.size() - 1);
            int[] around = support(options);
            IntStream.range(1, last).forEach(slot -> around[slot] = all);
            return List.of(
                    never
                            ? Deduction.of(
                                    Deduction.Effort.PLAIN,
                                    CellSet.NONE,
                                    cells,
                                    kept,
                                    Message.of("between.never", Term.digit(geometry.size())))
                            : Deduction.of(
                                    effort(ends, options),
                                    ends,
                                    cells,
                                    kept,
                                    Deduction.content(geometry, cells.get(0), options[cells.get(0)]),
                                    Deduction.content(geometry, cells.get(last), options[cells.get(last)])),
                    Deduction.of(
                            inner.stream().anyMatch(cell -> Masks.isSettled(options[cell]))
                                    ? Deduction.Effort.NOTED
                                    : Deduction.Effort.LISTED,
                            cells.asCells(),
                            cells,
                            around,
                            Message.of("between.ends", Deduction.name(geometry, inner), Term.count(differing))));
        }

        private static Deduction.Effort effort(CellSet read, int[] options) {
            return read.stream().allMatch(cell -> Masks.isSettled(options[cell]))
                    ? Deduction.Effort.PLAIN
                    : Deduction.Effort.NOTED;
        }

        /** Adds what can be if one end is the lower. For each digit there, the other end has to clear every cell between. */
        private void orient(int lower, int upper, int[] options, int[] supported) {
            for (int lows = options[cells.get(lower)]; lows != 0; lows &= lows - 1) {
                int low = DigitSet.lowest(lows);
                int reached = low + differing;
                for (int slot = 1; slot < cells.size() - 1; slot++) {
                    reached = Math.max(reached, DigitSet.lowest(options[cells.get(slot)] & Masks.from(low + 1)));
                }
                int highs = options[cells.get(upper)] & Masks.from(reached + 1);
                if (highs == 0) {
                    return;
                }
                supported[lower] |= Integer.lowestOneBit(lows);
                supported[upper] |= highs;
                for (int slot = 1; slot < cells.size() - 1; slot++) {
                    supported[slot] |= options[cells.get(slot)] & Masks.between(low + 1, Masks.highest(highs) - 1);
                }
            }
        }
    }
}
