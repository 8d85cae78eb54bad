package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Neighbors on a line differ by at least its number or, without one, by half the grid's size rounded up. */
final class WhispersRule extends DrawnRule {
    WhispersRule() {
        super("whispers", Gesture.PATH, Look.WHISPERS);
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return values.size() <= 1 && !values.contains(0);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        List<Integer> cells = clue.cells();
        int gap = gap(clue, grid.size());
        if (2 * gap >= grid.size() && cells.size() > 2 && clue.cellSet().size() == cells.size()) {
            grid.constrain(new Alternation(
                    clue.indices(), Masks.upTo(grid.size() - gap), Masks.between(gap + 1, grid.size())));
        }
        for (int index = 1; index < cells.size(); index++) {
            Pair.bind(
                    grid,
                    cells.get(index - 1),
                    cells.get(index),
                    (one, other) -> Math.abs(one - other) >= gap,
                    "whispers.middle");
            List<Integer> three = cells.subList(Math.max(0, index - 2), index + 1);
            if (Set.copyOf(three).size() == 3) {
                grid.constrainAmong(peers -> new Flanked(
                        Indices.of(three.get(1), three.get(0), three.get(2)),
                        gap,
                        peers.apply(three.get(0)).contains(three.get(2))));
            }
        }
    }

    @Override
    Message statement(Clue clue, Layout layout) {
        return Message.of(
                clue.values().isEmpty() ? "rule.whispers" : "rule.whispers.numbered",
                Term.count(gap(clue, layout.size())));
    }

    private static int gap(Clue clue, int size) {
        return clue.values().isEmpty() ? Rules.usualGap(size) : clue.values().get(0);
    }

    /** With so wide a gap, every digit that has a partner is low or high, and its partners are the opposite. */
    private record Alternation(Indices cells, int lows, int highs) implements Deduction.Source {
        @Override
        public int cost() {
            return 4 * cells.size();
        }

        @Override
        public void support(int[] options, int[] supported) {
            boolean lowFirst = true;
            boolean highFirst = true;
            for (int slot = 0; slot < cells.size(); slot++) {
                lowFirst &= (options[cells.get(slot)] & half(slot, true)) != 0;
                highFirst &= (options[cells.get(slot)] & half(slot, false)) != 0;
            }
            for (int slot = 0; slot < cells.size(); slot++) {
                supported[slot] = options[cells.get(slot)]
                        & ((lowFirst ? half(slot, true) : 0) | (highFirst ? half(slot, false) : 0));
            }
        }

        @Override
        public List<Deduction> deduce(Geometry geometry, int[] options) {
            List<Deduction> found = new ArrayList<>();
            for (int slot = 0; slot < cells.size(); slot++) {
                int cell = cells.get(slot);
                boolean low = (options[cell] & highs) == 0;
                boolean lowFirst = low == (slot % 2 == 0);
                if (low || (options[cell] & lows) == 0) {
                    found.add(Deduction.of(
                            Deduction.Effort.of(options[cell]),
                            CellSet.of(cell),
                            cells,
                            IntStream.range(0, cells.size())
                                    .map(other -> half(other, lowFirst))
                                    .toArray(),
                            Message.of(
                                    "whispers.halves",
                                    Term.count(Masks.highest(lows)),
                                    Term.count(DigitSet.lowest(highs)),
                                    Term.count(geometry.size())),
                            Message.of(
                                    low ? "whispers.low" : "whispers.high",
                                    Deduction.name(geometry, CellSet.of(cell)))));
                }
            }
            return found;
        }

        private int half(int slot, boolean lowFirst) {
            return (slot % 2 == 0) == lowFirst ? lows : highs;
        }
    }

    /** A cell, and then its two neighbors. If those are peers, its digit needs two partners. */
    private record Flanked(Indices cells, int gap, boolean differ) implements Deduction.Source {
        @Override
        public int cost() {
            return differ ? 24 : 3;
        }

        @Override
        public void support(int[] options, int[] supported) {
            supported[0] = options[cells.get(0)];
            supported[1] = options[cells.get(1)];
            supported[2] = options[cells.get(2)];
            supported[0] = differ ? paired(supported[0], supported[1] | supported[2]) : supported[0];
        }

        @Override
        public List<Deduction> deduce(Geometry geometry, int[] options) {
            int all = geometry.allDigits().bits();
            CellSet sides = CellSet.of(cells.get(1), cells.get(2));
            int ever = paired(all, all);
            boolean plain = (options[cells.get(0)] & ~ever) != 0;
            int kept = plain ? ever : paired(all, options[cells.get(1)] | options[cells.get(2)]);
            return List.of(Deduction.of(
                    plain ? Deduction.Effort.NOTED : Deduction.Effort.LISTED,
                    plain ? CellSet.NONE : sides,
                    cells.get(0),
                    kept,
                    Message.of(
                            "whispers.flanked",
                            Deduction.name(geometry, sides),
                            Term.digits(new DigitSet(options[cells.get(0)] & ~kept)))));
        }

        private int paired(int digits, int beside) {
            int kept = 0;
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                int digit = DigitSet.lowest(rest);
                kept |= Masks.isSettled(beside & ~Masks.between(digit - gap + 1, digit + gap - 1))
                        ? 0
                        : Integer.lowestOneBit(rest);
            }
            return kept;
        }
    }
}
