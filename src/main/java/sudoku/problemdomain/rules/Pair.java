package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Two cells, and the pairs of digits that they may hold. */
final class Pair implements Deduction.Source {
    /** Whether two digits go together, in this order. */
    interface Relation {
        boolean holds(int first, int second);
    }

    private final Indices cells;

    /** For each side, and each digit there from 0, its partners on the other. */
    private final int[][] partners;

    /** The key of the sentence about digits that have no partner. */
    private final String unmatched;

    private Pair(int first, int second, int size, Relation relation, String unmatched) {
        this.unmatched = unmatched;
        cells = Indices.of(first, second);
        partners = new int[2][size];
        for (int one = 1; one <= size; one++) {
            for (int other = 1; other <= size; other++) {
                if (relation.holds(one, other)) {
                    partners[0][one - 1] |= DigitSet.bit(other);
                    partners[1][other - 1] |= DigitSet.bit(one);
                }
            }
        }
    }

    static void bind(Geometry.Builder grid, int first, int second, Relation relation) {
        bind(grid, first, second, relation, "clue.unmatched");
    }

    static void bind(Geometry.Builder grid, int first, int second, Relation relation, String unmatched) {
        grid.constrainAmong(peers -> {
            boolean differ = peers.apply(first).contains(second);
            return new Pair(
                    first,
                    second,
                    grid.size(),
                    (one, other) -> !(differ && one == other) && relation.holds(one, other),
                    unmatched);
        });
    }

    @Override
    public Indices cells() {
        return cells;
    }

    @Override
    public int cost() {
        return 12;
    }

    @Override
    public void support(int[] options, int[] supported) {
        supported[1] = options[cells.get(1)] & partnersOf(0, options[cells.get(0)]);
        supported[0] = options[cells.get(0)] & partnersOf(1, supported[1]);
    }

    @Override
    public List<Deduction> deduce(Geometry geometry, int[] options) {
        List<Deduction> found = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            int source = cells.get(side);
            int target = cells.get(1 - side);
            int ever = partnersOf(side, geometry.allDigits().bits());
            if ((options[target] & ~ever) != 0) {
                found.add(Deduction.of(
                        Deduction.Effort.PLAIN,
                        CellSet.NONE,
                        target,
                        ever,
                        Message.of(unmatched, Term.digits(geometry.allDigits().minus(new DigitSet(ever))))));
            }
            int now = partnersOf(side, options[source]);
            if ((options[target] & ever & ~now) != 0) {
                found.add(Deduction.of(
                        Deduction.Effort.of(options[source]),
                        CellSet.of(source),
                        target,
                        now,
                        Deduction.content(geometry, source, options[source])));
            }
        }
        return found;
    }

    private int partnersOf(int side, int digits) {
        int[] table = partners[side];
        int found = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            found |= table[Integer.numberOfTrailingZeros(rest)];
        }
        return found;
    }
}
