package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.CageSums;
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
    /** More misplaced digits than this are not gone through one by one. */
    private static final int MOST_TOLD = 3;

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
                                OpenCage.glance(position, cage),
                                Frame.of(
                                                "cage.last",
                                                OpenCage.name(position, cage, Role.BASE),
                                                Term.count(cage.sum() - digit),
                                                Term.count(cage.sum()),
                                                Term.count(digit),
                                                Term.count(cage.cells().size() - 1L))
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
            if (!sheet.isFilled(sums.cage().cells())
                    && !sheet.spend(sums.cost())
                    && point(sheet, OpenCage.of(sheet, sums, options), sink)) {
                return true;
            }
        }
        return false;
    }

    private static boolean point(Worksheet sheet, OpenCage cage, Finder.Sink sink) {
        for (int digit : cage.needed()) {
            CellSet places = cage.cells().and(sheet.cellsWith(digit));
            List<Candidate> removals = Candidate.in(sheet.seeingAll(places, digit), digit);
            if (sink.remove(
                    removals,
                    position -> explain(
                            position,
                            cage,
                            List.of(
                                    Frame.of(
                                                    "cage.needs",
                                                    Term.digit(digit),
                                                    Term.cells(position.geometry(), places, Role.BASE))
                                            .marking(Candidate.in(places, digit), Role.BASE),
                                    Frames.removal(position.geometry(), "so", removals))),
                    0)) {
                return true;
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
        OpenCage open = OpenCage.of(sheet, sums, options);
        List<Candidate> unused = sheet.candidatesIn(cage.cells(), ~used);
        if (open.ways().isEmpty()) {
            return false;
        } else if (unused.isEmpty()) {
            return sink.remove(
                    misplaced, position -> explain(position, open, arranged(position, open, misplaced)), ARRANGED);
        }
        return sink.remove(
                unused,
                position -> explain(
                        position,
                        open,
                        List.of(Frame.of("cage.unused", new Term.Digits(Frames.digitsOf(unused), Role.REMOVE))
                                .marking(unused, Role.REMOVE))),
                open.ways().size() == 1 ? 0 : SEVERAL);
    }

    /** Says of each digit what the cage's other cells would then need. */
    private static List<Frame> arranged(Position position, OpenCage cage, List<Candidate> misplaced) {
        Stream<Frame> reasons = misplaced.stream()
                .limit(MOST_TOLD)
                .map(gone -> Frame.of(
                        "cage.partner",
                        Term.digit(gone.digit()),
                        Frames.cell(position, gone.cell(), Role.REMOVE),
                        OpenCage.listed(cage.ways().stream()
                                .filter(way -> way.contains(gone.digit()))
                                .map(way -> way.without(gone.digit()))
                                .toList()),
                        Term.count(cage.cells().size() - 1L)));
        return Stream.concat(
                        reasons,
                        Stream.of(Frames.removal(
                                position.geometry(), misplaced.size() > MOST_TOLD ? "cage.likewise" : "so", misplaced)))
                .toList();
    }

    private static Explanation explain(Position position, OpenCage cage, List<Frame> ending) {
        return new Explanation(
                OpenCage.glance(position, cage.sums().cage()),
                Stream.concat(cage.listing(position, Role.BASE).stream(), ending.stream())
                        .toList());
    }
}
