package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.LayoutException;

/**
 * Cells whose digits, each times a weight, make a total. Those of negative weight are the other side of the equation, such as
 * an arrow's circle. Digits may repeat where the cells are no peers.
 */
public final class Sum implements Deduction.Source {
    /** Every filling is tried where there are no more than this for all open cells but the last. */
    private static final int MOST_TRIED = 81;

    final int[] weights;
    final int total;
    private final Indices cells;
    private final int size;

    /** For each slot, a bit for each slot that is its peer. */
    private final int[] peers;

    /** Sets of slots of one weight whose digits all differ. Each slot is in one. */
    private final int[] cliques;

    /** The map keeps the cells in the order in which they are told. */
    Sum(Map<Integer, Integer> weighted, int total, int size, IntFunction<CellSet> peersOf) {
        if (weighted.size() >= Integer.SIZE) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        this.total = total;
        this.size = size;
        cells = Indices.of(
                weighted.keySet().stream().mapToInt(Integer::intValue).toArray());
        weights = weighted.values().stream().mapToInt(Integer::intValue).toArray();
        peers = new int[weights.length];
        for (int slot = 0; slot < peers.length; slot++) {
            for (int other = 0; other < peers.length; other++) {
                peers[slot] |= peersOf.apply(cells.get(slot)).contains(cells.get(other)) ? 1 << other : 0;
            }
        }
        cliques = findCliques();
    }

    /** Cells that add up to a total. */
    public static Sum of(Geometry geometry, CellSet cells, int total) {
        return new Sum(
                cells.stream().boxed().collect(Collectors.toMap(cell -> cell, cell -> 1, Integer::sum, TreeMap::new)),
                total,
                geometry.size(),
                geometry::peers);
    }

    /** Some cells add up to the number that others spell, if there are any, plus a constant. */
    static void bind(Geometry.Builder grid, List<Integer> added, Map<Integer, Integer> against, int total) {
        Map<Integer, Integer> weighted = new LinkedHashMap<>();
        added.forEach(cell -> weighted.put(cell, 1));
        against.forEach((cell, weight) -> weighted.put(cell, -weight));
        if (weighted.size() != added.size() + against.size()) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        grid.constrainAmong(peers -> new Sum(weighted, total, grid.size(), peers));
    }

    @Override
    public Indices cells() {
        return cells;
    }

    @Override
    public int cost() {
        return 24 * weights.length;
    }

    @Override
    public void support(int[] options, int[] supported) {
        int open = 0;
        int missing = total;
        long fillings = 1;
        int widest = 1;
        for (int slot = 0; slot < weights.length; slot++) {
            int digits = options[cells.get(slot)];
            supported[slot] = digits;
            if (Masks.isSettled(digits)) {
                missing -= weights[slot] * DigitSet.lowest(digits);
            } else {
                open |= 1 << slot;
                fillings = Math.min(Integer.MAX_VALUE, fillings * Integer.bitCount(digits));
                widest = Math.max(widest, Integer.bitCount(digits));
            }
        }
        boolean possible = open == 0
                ? missing == 0
                : fillings <= (long) MOST_TRIED * widest
                        ? new Fillings(supported, open, null).narrow(missing)
                        : bound(supported, open, missing);
        if (!possible) {
            Arrays.fill(supported, 0, weights.length, 0);
        }
    }

    @Override
    public List<Deduction> deduce(Geometry geometry, int[] options) {
        return new SumTeller(this, geometry, options).deduce();
    }

    /** Each way to fill the open cells, as a digit for every slot. It is for where {@link #isSmall}. */
    List<int[]> ways(int[] masks) {
        List<int[]> ways = new ArrayList<>();
        int open = 0;
        int missing = total;
        for (int slot = 0; slot < weights.length; slot++) {
            open |= Masks.isSettled(masks[slot]) ? 0 : 1 << slot;
            missing -= Masks.isSettled(masks[slot]) ? weights[slot] * DigitSet.lowest(masks[slot]) : 0;
        }
        new Fillings(masks.clone(), open, ways).narrow(missing);
        return ways;
    }

    static boolean isSmall(int[] masks) {
        return IntStream.of(masks)
                        .map(Integer::bitCount)
                        .sorted()
                        .limit(masks.length - 1L)
                        .mapToDouble(count -> count)
                        .reduce(1, (some, more) -> some * more)
                <= MOST_TRIED;
    }

    /** The least that some slots can make, or the most, by the sizes of their weights. */
    int extreme(int[] masks, int slots, boolean most) {
        int sum = 0;
        for (int clique : cliques) {
            sum += Math.abs(weights[Integer.numberOfTrailingZeros(clique)]) * sumOf(park(masks, clique & slots, most));
        }
        return sum;
    }

    /** The open cells of a clique take at least its lowest digits that differ, so none can rise far above the highest of those. */
    private boolean bound(int[] masks, int open, int missing) {
        int below = missing;
        int above = -missing;
        for (int clique : cliques) {
            int weight = weights[Integer.numberOfTrailingZeros(clique)];
            int lows = park(masks, clique & open, false);
            int highs = park(masks, clique & open, true);
            if (Math.min(Integer.bitCount(lows), Integer.bitCount(highs)) < Integer.bitCount(clique & open)) {
                return false;
            }
            below -= weight * sumOf(weight > 0 ? lows : highs);
            above += weight * sumOf(weight > 0 ? highs : lows);
        }
        for (int clique : cliques) {
            int weight = weights[Integer.numberOfTrailingZeros(clique)];
            int rise = (weight > 0 ? below : above) / Math.abs(weight);
            int fall = (weight > 0 ? above : below) / Math.abs(weight);
            if ((clique & open) != 0 && Math.min(rise, fall) < size - 1) {
                limit(masks, clique & open, rise, fall);
            }
        }
        return below >= 0 && above >= 0;
    }

    private void limit(int[] masks, int slots, int rise, int fall) {
        int lows = park(masks, slots, false);
        int highs = park(masks, slots, true);
        int kept = Masks.between(DigitSet.lowest(highs) - fall, Masks.highest(lows) + rise);
        int plainRise = rise + sumOf(lows);
        int plainFall = fall - sumOf(highs);
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            plainRise -= DigitSet.lowest(masks[Integer.numberOfTrailingZeros(rest)]);
            plainFall += Masks.highest(masks[Integer.numberOfTrailingZeros(rest)]);
        }
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            int slot = Integer.numberOfTrailingZeros(rest);
            masks[slot] &= kept
                    & Masks.between(Masks.highest(masks[slot]) - plainFall, DigitSet.lowest(masks[slot]) + plainRise);
        }
    }

    /** Each slot takes the first free digit of any of theirs from its own lowest up, or highest down. No way to differ is more extreme. */
    private static int park(int[] masks, int slots, boolean high) {
        int free = 0;
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            free |= masks[Integer.numberOfTrailingZeros(rest)];
        }
        int taken = 0;
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            int digits = masks[Integer.numberOfTrailingZeros(rest)];
            taken |= high
                    ? Integer.highestOneBit(free & ~taken & (2 * Integer.highestOneBit(digits) - 1))
                    : Integer.lowestOneBit(free & ~taken & -Integer.lowestOneBit(digits));
        }
        return taken;
    }

    private static int sumOf(int digits) {
        int sum = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            sum += DigitSet.lowest(rest);
        }
        return sum;
    }

    /** Takes the largest that it finds first. */
    private int[] findCliques() {
        IntStream.Builder found = IntStream.builder();
        for (int left = (1 << weights.length) - 1; left != 0; ) {
            int best = 0;
            for (int first = 0; first < weights.length; first++) {
                int clique = left & 1 << first;
                for (int slot = first + 1; clique != 0 && slot < weights.length; slot++) {
                    clique |=
                            weights[slot] == weights[first] && (peers[slot] & clique) == clique ? left & 1 << slot : 0;
                }
                best = Integer.bitCount(clique) > Integer.bitCount(best) ? clique : best;
            }
            found.add(best);
            left &= ~best;
        }
        return found.build().toArray();
    }

    /** Tries every way to fill the open slots. */
    private final class Fillings {
        private final int[] masks;
        private final int open;
        private final @Nullable List<int[]> ways;

        /** For each slot, the digit being tried, and after those the digits that have worked. */
        private final int[] bits = new int[2 * weights.length];

        /** The slot with the most digits is not tried, but worked out. */
        private int last;

        Fillings(int[] masks, int open, @Nullable List<int[]> ways) {
            this.masks = masks;
            this.open = open;
            this.ways = ways;
        }

        /** Leaves each open slot the digits that it has in some way, and returns whether there is one. */
        boolean narrow(int missing) {
            last = Integer.numberOfTrailingZeros(open);
            for (int rest = open; rest != 0; rest &= rest - 1) {
                int slot = Integer.numberOfTrailingZeros(rest);
                last = Integer.bitCount(masks[slot]) > Integer.bitCount(masks[last]) ? slot : last;
            }
            boolean any = fill(open & ~(1 << last), missing);
            for (int rest = open; rest != 0; rest &= rest - 1) {
                masks[Integer.numberOfTrailingZeros(rest)] = bits[weights.length + Integer.numberOfTrailingZeros(rest)];
            }
            return any;
        }

        private boolean fill(int left, int missing) {
            int slot = left == 0 ? last : Integer.numberOfTrailingZeros(left);
            int digits = masks[slot];
            for (int rest = peers[slot] & open & ~left & ~(1 << last); rest != 0; rest &= rest - 1) {
                digits &= ~bits[Integer.numberOfTrailingZeros(rest)];
            }
            if (left == 0) {
                return finish(digits, missing);
            }
            boolean any = false;
            for (; digits != 0; digits &= digits - 1) {
                bits[slot] = Integer.lowestOneBit(digits);
                if (fill(left & (left - 1), missing - weights[slot] * DigitSet.lowest(digits))) {
                    bits[weights.length + slot] |= bits[slot];
                    any = true;
                }
            }
            return any;
        }

        private boolean finish(int digits, int missing) {
            int digit = missing / weights[last];
            bits[last] =
                    digit * weights[last] == missing && digit > 0 && digit <= size ? digits & DigitSet.bit(digit) : 0;
            bits[weights.length + last] |= bits[last];
            if (bits[last] != 0 && ways != null) {
                ways.add(IntStream.range(0, weights.length)
                        .map(slot -> DigitSet.lowest((open >> slot & 1) == 0 ? masks[slot] : bits[slot]))
                        .toArray());
            }
            return bits[last] != 0;
        }
    }
}
