package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.rules.Cage;

/**
 * The digits of a house always add up to the same, 45 on a 9x9. Add up the cages that lie wholly inside some houses, and
 * perhaps some that stick out. What is missing from the total is the sum of the cells that those cages leave, the innies,
 * less that of the cells that stick out, the outies.
 */
final class Innies implements Finder {
    private static final int MOST_CELLS = 4;

    /** Innies and outies together are harder to hold in mind. */
    private static final int MOST_MIXED = 3;

    /** What it adds to the rating if there are several houses, for each empty cell after the first, and if some lie on each side. */
    private static final int SEVERAL = 8;

    private static final int PER_CELL = 5;
    private static final int MIXED = 6;

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        CellSet open = sheet.cages().isEmpty()
                ? CellSet.NONE
                : CellSet.where(sheet.geometry().cellCount(), cell -> sheet.digit(cell) == 0);
        for (Area area : sheet.areas()) {
            if ((area.houses().size() == 1 || sink.room() >= SEVERAL) && within(sheet, area, open, sink)) {
                return true;
            }
        }
        return false;
    }

    /** A cage that is filled on one side of the border is counted or not so that its empty cells play no part. */
    private static boolean within(Worksheet sheet, Area area, CellSet open, Sink sink) {
        if (sheet.spend(16L * (area.inside().size() + area.crossing().size()))) {
            return true;
        }
        List<Cage> counted = new ArrayList<>(area.inside());
        List<Cage> undecided = new ArrayList<>();
        for (Cage cage : area.crossing()) {
            CellSet empty = cage.cells().and(open);
            if (empty.intersects(area.cells())) {
                (area.cells().containsAll(empty) ? counted : undecided).add(cage);
            }
        }
        for (int chosen = 0; undecided.size() <= MOST_CELLS && chosen < 1 << undecided.size(); chosen++) {
            List<Cage> cages = new ArrayList<>(counted);
            for (int rest = chosen; rest != 0; rest &= rest - 1) {
                cages.add(undecided.get(Integer.numberOfTrailingZeros(rest)));
            }
            if (offer(sheet, Balance.of(area, cages), open, sink)) {
                return true;
            }
        }
        return false;
    }

    private static boolean offer(Worksheet sheet, Balance balance, CellSet open, Sink sink) {
        int[] cells = balance.innies().or(balance.outies()).and(open).toArray();
        boolean mixed = balance.innies().intersects(open) && balance.outies().intersects(open);
        int extra = (balance.area().houses().size() > 1 ? SEVERAL : 0)
                + PER_CELL * (cells.length - 1)
                + (mixed ? MIXED : 0);
        if (cells.length == 0 || cells.length > (mixed ? MOST_MIXED : MOST_CELLS) || extra > sink.room()) {
            return false;
        }
        sheet.spend(IntStream.of(cells)
                .mapToLong(cell -> Integer.bitCount(sheet.candidates(cell)))
                .reduce(4, (some, more) -> some * more));
        Fillings fillings = new Fillings(sheet, cells, balance.outies());
        fillings.fill(0, balance.missing(sheet::digit));
        if (cells.length == 1 && fillings.supported[0] != 0) {
            Candidate only = new Candidate(cells[0], DigitSet.lowest(fillings.supported[0]));
            return sink.take(
                    Conclusions.place(only),
                    position -> balance.explain(position).then(Frames.placement(position, only)),
                    extra);
        }
        List<Candidate> removals = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            removals.addAll(sheet.candidatesIn(CellSet.of(cells[index]), ~fillings.supported[index]));
        }
        return sink.remove(
                removals,
                position -> balance.explain(position)
                        .then(Frames.removal(
                                        position.geometry(),
                                        mixed ? "innies.difference.result" : "innies.result",
                                        removals)
                                .reading(position, CellSet.of(cells))),
                extra);
    }

    /** Tries every way to fill some cells, and notes the digits that each has in any that balances. */
    private static final class Fillings {
        final int[] supported;
        private final Worksheet sheet;
        private final int[] cells;
        private final int[] chosen;
        private final CellSet subtracted;

        Fillings(Worksheet sheet, int[] cells, CellSet subtracted) {
            this.sheet = sheet;
            this.cells = cells;
            this.subtracted = subtracted;
            chosen = new int[cells.length];
            supported = new int[cells.length];
        }

        void fill(int index, int missing) {
            int sign = subtracted.contains(cells[index]) ? -1 : 1;
            int digits = sheet.candidates(cells[index]);
            for (int earlier = 0; earlier < index; earlier++) {
                digits &= sheet.geometry().peers(cells[index]).contains(cells[earlier]) ? ~chosen[earlier] : -1;
            }
            for (; digits != 0; digits &= digits - 1) {
                chosen[index] = Integer.lowestOneBit(digits);
                int left = missing - sign * DigitSet.lowest(digits);
                if (index + 1 < cells.length) {
                    fill(index + 1, left);
                } else if (left == 0) {
                    Arrays.setAll(supported, each -> supported[each] | chosen[each]);
                }
            }
        }
    }
}
