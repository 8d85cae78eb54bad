package sudoku.problemdomain.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** The digits between the lowest and the highest of a row or column add up to the number outside it. */
final class SandwichRule extends DrawnRule {
    SandwichRule() {
        super("sandwich", Gesture.SIDE, Look.MARGIN_NUMBER);
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return values.size() == 1;
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        grid.constrain(new Filling(clue.indices(), clue.values().get(0)));
    }

    /** The 1 and the highest digit are the <em>crusts</em>. */
    private static final class Filling implements Deduction.Source {
        private static final int MOST_LISTED = 8;

        private final Indices cells;
        private final int sum;
        private final int size;
        private final int crusts;

        /** For each number of cells, the sets of so many digits that make the sum. */
        private final int[][] fillings;

        Filling(Indices cells, int sum) {
            this.cells = cells;
            this.sum = sum;
            size = cells.size();
            crusts = 1 | DigitSet.bit(size);
            fillings = IntStream.range(0, size - 1)
                    .mapToObj(count -> CageSums.combinations(size - 1, count, sum).stream()
                            .mapToInt(DigitSet::bits)
                            .filter(digits -> (digits & 1) == 0)
                            .toArray())
                    .toArray(int[][]::new);
        }

        @Override
        public Indices cells() {
            return cells;
        }

        @Override
        public int cost() {
            return size
                    * size
                    * (1 + Stream.of(fillings).mapToInt(sets -> sets.length).sum());
        }

        @Override
        public void support(int[] options, int[] supported) {
            sift(options, supported, digits -> {});
        }

        @Override
        public List<Deduction> deduce(Geometry geometry, int[] options) {
            CellSet line = cells.asCells();
            int others = geometry.allDigits().bits() & ~crusts;
            int[] blank = options.clone();
            line.forEach(cell -> blank[cell] |= (options[cell] & others) == 0 ? 0 : others);
            List<Term> lengths = IntStream.range(0, fillings.length)
                    .filter(count -> fillings[count].length > 0)
                    .mapToObj(Term::count)
                    .toList();
            Message apart = sum == 0
                    ? Message.of("sandwich.touching", Term.digit(size))
                    : Message.of(
                            "sandwich.lengths",
                            Term.count(sum),
                            Term.items(lengths),
                            Term.digit(size),
                            lengths.get(lengths.size() - 1));
            long placed = line.filter(cell -> Masks.isSettled(options[cell]) && (options[cell] & crusts) != 0)
                    .size();
            Set<DigitSet> left = new TreeSet<>(DigitSet.LEXICAL);
            int[] supported = new int[size];
            sift(options, supported, digits -> left.add(new DigitSet(digits)));
            Message ways = left.size() > MOST_LISTED || sum == 0
                    ? Message.of("clue.tried")
                    : Message.of("sandwich.fillings", Term.count(sum), new Term.Sums(List.copyOf(left)));
            Deduction.Effort whole = placed < 2
                    ? Deduction.Effort.INTRICATE
                    : left.size() == 1 ? Deduction.Effort.PLAIN : Deduction.Effort.NOTED;
            return List.of(
                    Deduction.of(
                            placed > 0 ? Deduction.Effort.PLAIN : Deduction.Effort.NOTED,
                            line,
                            cells,
                            crustsOf(support(blank), others),
                            apart),
                    Deduction.of(
                            Deduction.Effort.LISTED,
                            line,
                            cells,
                            crustsOf(supported, others),
                            apart,
                            Message.of("sandwich.unfilled")),
                    Deduction.of(
                            whole,
                            line,
                            cells,
                            supported,
                            placed < 2
                                    ? new Message[] {apart, ways, Message.of("sandwich.wherever", Term.digit(size))}
                                    : new Message[] {ways}));
        }

        /** Keeps of some masks only what they say of the crusts. */
        private int[] crustsOf(int[] masks, int others) {
            return IntStream.of(masks)
                    .map(digits -> (digits & others) == 0 ? digits : digits | others)
                    .toArray();
        }

        private void sift(int[] options, int[] supported, IntConsumer fitting) {
            Arrays.fill(supported, 0, size, 0);
            for (int left = 0; left < size; left++) {
                int first = options[cells.get(left)] & crusts;
                for (int right = left + 1; first != 0 && right < size; right++) {
                    int second = options[cells.get(right)] & opposite(first);
                    for (int index = 0; second != 0 && index < fillings[right - left - 1].length; index++) {
                        int filling = fillings[right - left - 1][index];
                        if (fits(options, left, right, filling)) {
                            fitting.accept(filling);
                            for (int slot = 0; slot < size; slot++) {
                                supported[slot] |= slot == left
                                        ? opposite(second)
                                        : slot == right
                                                ? second
                                                : options[cells.get(slot)] & share(slot, left, right, filling);
                            }
                        }
                    }
                }
            }
        }

        private int opposite(int some) {
            return some == crusts ? crusts : crusts & ~some;
        }

        private int share(int slot, int left, int right, int filling) {
            return slot > left && slot < right ? filling : ~(filling | crusts);
        }

        private boolean fits(int[] options, int left, int right, int filling) {
            int covered = crusts;
            for (int slot = 0; slot < size; slot++) {
                int digits = slot == left || slot == right
                        ? crusts
                        : options[cells.get(slot)] & share(slot, left, right, filling);
                if (digits == 0) {
                    return false;
                }
                covered |= digits;
            }
            return covered == Masks.upTo(size);
        }
    }
}
