package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Puts what a {@link Sum} rules out into arithmetic: a last cell, the extremes of the other cells, or the ways that are left. */
final class SumTeller {
    private static final int MOST_LISTED = 8;

    private final Sum sum;
    private final Geometry geometry;
    private final int[] options;
    private final int[] masks;
    private final List<Deduction> found = new ArrayList<>();

    SumTeller(Sum sum, Geometry geometry, int[] options) {
        this.sum = sum;
        this.geometry = geometry;
        this.options = options;
        masks = IntStream.range(0, sum.weights.length)
                .map(slot -> options[sum.cells().get(slot)])
                .toArray();
    }

    List<Deduction> deduce() {
        int open = slots(slot -> !Masks.isSettled(masks[slot]));
        int[] blank = IntStream.of(masks)
                .map(digits ->
                        Masks.isSettled(digits) ? digits : geometry.allDigits().bits())
                .toArray();
        if (Integer.bitCount(open) == 1) {
            int last = Integer.numberOfTrailingZeros(open);
            return sum.ways(blank).stream()
                    .map(way -> Deduction.of(
                            Deduction.Effort.PLAIN,
                            cells(~open),
                            sum.cells().get(last),
                            DigitSet.bit(way[last]),
                            Message.of("sum.last", Term.text(equation(way)))))
                    .toList();
        }
        for (int rest = open; rest != 0; rest &= rest - 1) {
            int slot = Integer.numberOfTrailingZeros(rest);
            for (boolean ceiling : List.of(true, false)) {
                if (!bound(slot, ceiling, blank, Deduction.Effort.PLAIN)) {
                    bound(slot, ceiling, masks, Deduction.Effort.NOTED);
                }
            }
        }
        if (open != 0 && Sum.isSmall(masks)) {
            list(Integer.bitCount(open));
        }
        return found;
    }

    /** How high a cell can go, or how low, with the rest of its side and the other side at their extremes. */
    private boolean bound(int slot, boolean ceiling, int[] assumed, Deduction.Effort effort) {
        int sign = Integer.signum(sum.weights[slot]);
        int own = slots(other -> other != slot && Integer.signum(sum.weights[other]) == sign);
        int against = slots(other -> Integer.signum(sum.weights[other]) != sign);
        int whole = sum.extreme(assumed, against, ceiling) + sign * sum.total;
        int others = sum.extreme(assumed, own, !ceiling);
        int weight = Math.abs(sum.weights[slot]);
        int kept = ceiling
                ? Masks.upTo(Math.floorDiv(whole - others, weight))
                : Masks.from(-Math.floorDiv(others - whole, weight));
        if ((masks[slot] & ~kept) == 0) {
            return false;
        }
        List<Message> words = new ArrayList<>();
        if (against == 0) {
            words.add(Message.of("sum.total", Term.count(whole)));
        } else {
            words.add(Message.of(
                    ceiling ? "sum.side.most" : "sum.side.least",
                    Deduction.name(geometry, cells(against)),
                    Term.count(whole)));
        }
        if (own != 0 && slots(other -> sum.weights[other] < -1 && sign < 0) == 0) {
            words.add(Message.of(
                    ceiling ? "sum.rest.least" : "sum.rest.most",
                    Term.count(others),
                    Term.count(whole - (long) others),
                    Term.count(Integer.bitCount(own)),
                    Deduction.name(geometry, cells(1 << slot))));
        }
        CellSet read = effort == Deduction.Effort.PLAIN
                ? cells(slots(other -> Masks.isSettled(masks[other])))
                : cells(own | against);
        found.add(Deduction.of(
                effort,
                read,
                sum.cells().get(slot),
                kept & geometry.allDigits().bits(),
                words.toArray(Message[]::new)));
        return true;
    }

    private void list(int open) {
        List<Term> ways = sum.ways(masks).stream()
                .map(this::equation)
                .distinct()
                .map(Term::text)
                .toList();
        Deduction.Effort effort = ways.size() > MOST_LISTED
                ? Deduction.Effort.INTRICATE
                : open == 2 ? Deduction.Effort.NOTED : Deduction.Effort.LISTED;
        if (!ways.isEmpty()) {
            found.add(Deduction.of(
                    effort,
                    cells(-1),
                    sum.cells(),
                    sum.support(options),
                    ways.size() > MOST_LISTED ? Message.of("clue.tried") : Message.of("sum.ways", Term.items(ways))));
        }
    }

    /** Such as "3+4 = 7". The cells of a pill spell one number. */
    private String equation(int[] digits) {
        List<String> added = new ArrayList<>();
        List<String> against = new ArrayList<>();
        int number = sum.total;
        for (int slot = 0; slot < digits.length; slot++) {
            int weight = sum.weights[slot];
            (weight > 0 ? added : against)
                    .addAll(Collections.nCopies(weight < -1 ? 0 : Math.abs(weight), Integer.toString(digits[slot])));
            number -= Math.min(0, weight) * digits[slot];
        }
        boolean spelled = against.isEmpty() || IntStream.of(sum.weights).anyMatch(weight -> weight < -1);
        return String.join("+", added) + "=" + (spelled ? Integer.toString(number) : String.join("+", against));
    }

    private int slots(IntPredicate test) {
        return IntStream.range(0, masks.length)
                .filter(test)
                .map(slot -> 1 << slot)
                .sum();
    }

    private CellSet cells(int slots) {
        return CellSet.of(IntStream.range(0, masks.length)
                .filter(slot -> (slots >> slot & 1) != 0)
                .map(sum.cells()::get)
                .toArray());
    }
}
