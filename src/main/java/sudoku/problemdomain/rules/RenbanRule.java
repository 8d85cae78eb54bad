package sudoku.problemdomain.rules;

import java.util.Arrays;
import java.util.List;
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

/** A line holds a run of digits, in any order and without a repeat. */
final class RenbanRule extends DrawnRule {
    RenbanRule() {
        super("renban", Gesture.PATH, Look.RENBAN);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        CellSet cells = clue.cellSet();
        grid.distinct(cells);
        grid.constrain(new Run(new Combinations(
                cells,
                IntStream.rangeClosed(cells.size(), grid.size())
                        .map(top -> Masks.between(top - cells.size() + 1, top))
                        .toArray())));
    }

    private record Run(Combinations runs) implements Deduction.Source {
        @Override
        public Indices cells() {
            return runs.cells();
        }

        @Override
        public int cost() {
            return runs.cost();
        }

        @Override
        public boolean ignoresOrder() {
            return true;
        }

        @Override
        public int needed(int[] options) {
            return runs.needed(options);
        }

        @Override
        public void support(int[] options, int[] supported) {
            runs.support(options, supported);
        }

        @Override
        public List<Deduction> deduce(Geometry geometry, int[] options) {
            CellSet all = cells().asCells();
            CellSet settled = all.filter(cell -> Masks.isSettled(options[cell]));
            int[] blank = options.clone();
            all.minus(settled)
                    .forEach(cell -> blank[cell] = geometry.allDigits().bits());
            List<DigitSet> left = runs.remaining(options);
            return List.of(
                    within(Deduction.Effort.PLAIN, settled, runs.remaining(blank), "renban.placed"),
                    within(Deduction.Effort.NOTED, all, left, "renban.fitting"),
                    Deduction.of(
                            Deduction.Effort.LISTED,
                            all,
                            cells(),
                            support(options),
                            listed("renban.fitting", left),
                            Message.of("renban.arranged")));
        }

        private Deduction within(Deduction.Effort effort, CellSet from, List<DigitSet> ways, String key) {
            int[] kept = new int[cells().size()];
            Arrays.fill(kept, ways.stream().reduce(DigitSet.NONE, DigitSet::or).bits());
            return Deduction.of(effort, from, cells(), kept, listed(key, ways));
        }

        private Message listed(String key, List<DigitSet> ways) {
            return Message.of(
                    key,
                    Term.count(cells().size()),
                    Term.items(ways.stream()
                            .map(run -> Message.of(
                                    "renban.run",
                                    Term.digit(DigitSet.lowest(run.bits())),
                                    Term.digit(Masks.highest(run.bits()))))
                            .toList()));
        }
    }
}
