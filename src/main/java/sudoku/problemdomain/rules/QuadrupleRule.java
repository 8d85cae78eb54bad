package sudoku.problemdomain.rules;

import java.util.ArrayList;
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

/** The digits in a circle are among the four cells around it, each at least as often as it is listed. */
final class QuadrupleRule extends DrawnRule {
    QuadrupleRule() {
        super("quadruple", Gesture.CORNER, Look.QUADRUPLE);
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return !values.isEmpty()
                && values.size() <= 4
                && values.stream().allMatch(digit -> digit >= 1 && digit <= size);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        grid.constrainAmong(peers -> new Holding(clue, peers));
    }

    private static final class Holding implements Deduction.Source {
        private final Indices cells;
        private final DigitSet listed;
        private final int count;

        /** Each way to seat the digits: a mask for each cell, with all bits set for one that is left free. */
        private final List<int[]> seatings = new ArrayList<>();

        Holding(Clue clue, IntFunction<CellSet> peers) {
            cells = clue.indices();
            listed = DigitSet.of(
                    clue.values().stream().mapToInt(Integer::intValue).toArray());
            count = clue.values().size();
            seat(clue.values(), new int[] {-1, -1, -1, -1}, peers);
        }

        @Override
        public Indices cells() {
            return cells;
        }

        @Override
        public int cost() {
            return 4 * seatings.size() + 4;
        }

        @Override
        public boolean ignoresOrder() {
            return true;
        }

        @Override
        public int needed(int[] options) {
            return listed.bits();
        }

        @Override
        public void support(int[] options, int[] supported) {
            Arrays.fill(supported, 0, cells.size(), 0);
            for (int[] seating : seatings) {
                int fitting = 0;
                while (fitting < seating.length && (seating[fitting] & options[cells.get(fitting)]) != 0) {
                    fitting++;
                }
                for (int slot = 0; fitting == seating.length && slot < seating.length; slot++) {
                    supported[slot] |= seating[slot] & options[cells.get(slot)];
                }
            }
        }

        @Override
        public List<Deduction> deduce(Geometry geometry, int[] options) {
            CellSet all = cells.asCells();
            List<Deduction> found = new ArrayList<>();
            for (int digit : listed) {
                CellSet places = all.filter(cell -> (options[cell] & DigitSet.bit(digit)) != 0);
                if (places.size() == 1) {
                    found.add(Deduction.of(
                                    Deduction.Effort.PLAIN,
                                    all,
                                    places.first(),
                                    DigitSet.bit(digit),
                                    Message.of("quadruple.one-place", Term.digit(digit)))
                            .asking(DigitSet.of(digit)));
                }
            }
            if (count == cells.size()) {
                found.add(Deduction.of(
                        Deduction.Effort.PLAIN,
                        CellSet.NONE,
                        cells,
                        IntStream.range(0, count).map(slot -> listed.bits()).toArray(),
                        Message.of("quadruple.full", Term.digits(listed))));
            }
            found.add(Deduction.of(
                    Deduction.Effort.LISTED,
                    all,
                    cells,
                    support(options),
                    Message.of("quadruple.crowded", Term.digits(listed))));
            return found;
        }

        private void seat(List<Integer> digits, int[] seating, IntFunction<CellSet> peers) {
            if (digits.isEmpty()) {
                seatings.add(seating.clone());
                return;
            }
            int bit = DigitSet.bit(digits.get(0));
            for (int slot = 0; slot < seating.length; slot++) {
                CellSet seen = peers.apply(cells.get(slot));
                if (seating[slot] == -1
                        && IntStream.range(0, seating.length)
                                .noneMatch(other -> seating[other] == bit && seen.contains(cells.get(other)))) {
                    seating[slot] = bit;
                    seat(digits.subList(1, digits.size()), seating, peers);
                    seating[slot] = -1;
                }
            }
        }
    }
}
