package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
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

/** Digits rise from the bulb, which is the first cell. */
final class ThermometerRule extends DrawnRule {
    ThermometerRule() {
        super("thermometer", Gesture.PATH, Look.THERMOMETER);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        require(clue.cellSet().size() == clue.cells().size());
        grid.constrain(new Rise(clue.indices()));
    }

    private record Rise(Indices cells) implements Deduction.Source {
        @Override
        public int cost() {
            return 6 * cells.size();
        }

        @Override
        public void support(int[] options, int[] supported) {
            int above = -1;
            for (int slot = 0; slot < cells.size(); slot++) {
                supported[slot] = options[cells.get(slot)] & above;
                above = -2 * Integer.lowestOneBit(supported[slot]);
            }
            int below = -1;
            for (int slot = cells.size() - 1; slot >= 0; slot--) {
                supported[slot] &= below;
                below = Math.max(0, Integer.highestOneBit(supported[slot]) - 1);
            }
        }

        @Override
        public List<Deduction> deduce(Geometry geometry, int[] options) {
            int last = cells.size() - 1;
            int size = geometry.size();
            List<Deduction> found = new ArrayList<>();
            found.add(Deduction.of(
                    Deduction.Effort.PLAIN,
                    CellSet.NONE,
                    cells,
                    IntStream.rangeClosed(0, last)
                            .map(slot -> Masks.between(slot + 1, size - last + slot))
                            .toArray(),
                    Message.of(
                            "thermometer.length",
                            Term.count(last),
                            Term.count(size - (long) last),
                            Term.count(last + 1L),
                            Deduction.name(geometry, CellSet.of(cells.get(0))))));
            for (int slot = 0; slot <= last; slot++) {
                int digits = options[cells.get(slot)];
                int from = slot;
                int least = DigitSet.lowest(digits);
                int most = Masks.highest(digits);
                if (least > slot + 1) {
                    found.add(onward(
                            geometry,
                            options,
                            slot,
                            "thermometer.after",
                            least,
                            other -> other > from ? Masks.between(least + other - from, size) : -1));
                }
                if (most < size - last + slot) {
                    found.add(onward(
                            geometry,
                            options,
                            slot,
                            "thermometer.before",
                            most,
                            other -> other < from ? Masks.upTo(most + other - from) : -1));
                }
            }
            return found;
        }

        private Deduction onward(
                Geometry geometry, int[] options, int slot, String key, int extreme, IntUnaryOperator kept) {
            int cell = cells.get(slot);
            return Deduction.of(
                    Deduction.Effort.of(options[cell]),
                    CellSet.of(cell),
                    cells,
                    IntStream.range(0, cells.size())
                            .map(other -> kept.applyAsInt(other)
                                    & geometry.allDigits().bits())
                            .toArray(),
                    Deduction.content(geometry, cell, options[cell]),
                    Message.of(key, Term.count(extreme)));
        }
    }
}
