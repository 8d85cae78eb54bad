package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Only some sets of different digits make a cage's sum. A digit that is in none that still fits can go from the cage, and
 * one that is in all of them can go from every cell that sees all its places there.
 */
final class Cages {
    /** What it adds to the rating if there are several combinations, and if it also matters which cell takes which digit. */
    private static final int SEVERAL = 4;

    private static final int ARRANGED = 10;
    private static final int MOST_LISTED = 6;

    private Cages() {}

    static boolean lastCell(Worksheet sheet, Finder.Sink sink) {
        for (CageSums sums : sheet.cages()) {
            Cage cage = sums.cage();
            CellSet open = cage.cells().filter(cell -> sheet.digit(cell) == 0);
            int digit = open.size() == 1
                    ? cage.sum() - cage.cells().stream().map(sheet::digit).sum()
                    : 0;
            if (digit <= sheet.size() && digit > 0 && (sheet.candidates(open.first()) & DigitSet.bit(digit)) != 0) {
                Candidate last = new Candidate(open.first(), digit);
                if (sink.take(
                        Conclusions.place(last),
                        position -> Explanation.of(
                                glance(position, cage),
                                Frame.of(
                                                "cage.last",
                                                name(position, cage),
                                                Term.count(cage.sum() - digit),
                                                Term.digit(digit))
                                        .markingCells(cage.cells().minus(open), Role.BASE),
                                Frames.placement(position, last)))) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean combinations(Worksheet sheet, Finder.Sink sink) {
        int[] options = sheet.cages().isEmpty() ? new int[0] : sheet.options();
        for (CageSums sums : sheet.cages()) {
            if (!sheet.isFilled(sums.cage().cells())
                    && !sheet.spend(sums.cost())
                    && narrow(sheet, sums, options, sink)) {
                return true;
            }
        }
        return false;
    }

    static boolean pointing(Worksheet sheet, Finder.Sink sink) {
        int[] options = sheet.cages().isEmpty() ? new int[0] : sheet.options();
        for (CageSums sums : sheet.cages()) {
            Cage cage = sums.cage();
            List<DigitSet> left =
                    sheet.isFilled(cage.cells()) || sheet.spend(sums.cost()) ? List.of() : sums.remaining(options);
            for (int digit : left.stream().reduce(DigitSet::and).orElse(DigitSet.NONE)) {
                CellSet places = cage.cells().and(sheet.cellsWith(digit));
                List<Candidate> removals =
                        places.isEmpty() ? List.of() : Candidate.in(sheet.seeingAll(places, digit), digit);
                if (sink.remove(
                        removals,
                        position -> Explanation.of(
                                glance(position, cage),
                                listing(position, cage, left),
                                Frame.of(
                                                "cage.needs",
                                                Term.digit(digit),
                                                Term.cells(position.geometry(), places, Role.BASE))
                                        .marking(Candidate.in(places, digit), Role.BASE),
                                Frames.removal(position.geometry(), "so", removals)),
                        0)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean narrow(Worksheet sheet, CageSums sums, int[] options, Finder.Sink sink) {
        Cage cage = sums.cage();
        int[] supported = sums.support(options);
        List<Candidate> misplaced = new ArrayList<>();
        int used = 0;
        for (int slot = 0; slot < supported.length; slot++) {
            used |= supported[slot];
            if ((sheet.candidates(sums.cells().get(slot)) & ~supported[slot]) != 0) {
                misplaced.addAll(sheet.candidatesIn(CellSet.of(sums.cells().get(slot)), ~supported[slot]));
            }
        }
        if (misplaced.isEmpty()) {
            return false;
        }
        List<DigitSet> left = sums.remaining(options);
        List<Candidate> unused = sheet.candidatesIn(cage.cells(), ~used);
        List<Candidate> removals = unused.isEmpty() ? misplaced : unused;
        return !left.isEmpty()
                && sink.remove(
                        removals,
                        position -> Explanation.of(
                                glance(position, cage),
                                listing(position, cage, left),
                                Frames.removal(
                                        position.geometry(), unused.isEmpty() ? "cage.arranged" : "so", removals)),
                        unused.isEmpty() ? ARRANGED : left.size() == 1 ? 0 : SEVERAL);
    }

    private static Frame listing(Position position, Cage cage, List<DigitSet> left) {
        DigitSet any = left.stream().reduce(DigitSet.NONE, DigitSet::or);
        return Frame.of(
                        left.size() <= MOST_LISTED ? "cage.combinations" : "cage.many",
                        name(position, cage),
                        new Term.Sums(left),
                        Term.digits(any),
                        Term.count(left.size()))
                .markingCells(cage.cells(), Role.BASE);
    }

    private static Frame glance(Position position, Cage cage) {
        return Frame.of("look.cage", name(position, cage)).markingCells(cage.cells(), Role.BASE);
    }

    private static Term name(Position position, Cage cage) {
        return Message.of(
                "place.cage",
                Term.count(cage.sum()),
                Frames.cell(position, cage.cells().first(), Role.BASE));
    }
}
