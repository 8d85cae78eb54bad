package sudoku.computationlogic.techniques;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * A clue that cannot do without a digit in some of its cells keeps that digit out of every cell that sees them. It
 * <em>points</em> where those are all of the digit's places in the clue, and is <em>squeezed</em> where they are only some.
 */
final class ClueNeeds {
    /** What it adds to the rating if the need shows only in the candidates. */
    private static final int NOTED = 7;

    private ClueNeeds() {}

    static boolean pointing(Worksheet sheet, Finder.Sink sink) {
        return search(sheet, true, sink);
    }

    static boolean squeeze(Worksheet sheet, Finder.Sink sink) {
        return search(sheet, false, sink);
    }

    private static boolean search(Worksheet sheet, boolean whole, Finder.Sink sink) {
        int[] options = sheet.hasClues() ? sheet.options() : new int[0];
        for (int index = 0;
                options.length > 0 && index < sheet.geometry().constraints().size();
                index++) {
            Constraint constraint = sheet.geometry().constraints().get(index);
            CellSet cells = constraint.cells().asCells();
            for (int digit = 1; !(whole && constraint instanceof CageSums) && digit <= sheet.size(); digit++) {
                CellSet places = cells.and(sheet.cellsWith(digit));
                for (CellSet seen :
                        places.size() < 2 ? Set.<CellSet>of() : parts(sheet, cells, new Claim(places, digit), whole)) {
                    if (sheet.spend(200 + 3L * constraint.cost())
                            || offer(sheet, index, new Claim(seen, digit), options, whole, sink)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The sets of a digit's places that some cell outside the clue sees. */
    private static Set<CellSet> parts(Worksheet sheet, CellSet clue, Claim places, boolean whole) {
        if (whole) {
            sheet.spend(20L * places.cells().size());
            return sheet.seeingAll(places.cells(), places.digit()).minus(clue).isEmpty()
                    ? Set.of()
                    : Set.of(places.cells());
        }
        sheet.spend(8L * sheet.geometry().cellCount());
        Set<CellSet> parts = new LinkedHashSet<>();
        for (int cell : sheet.cellsWith(places.digit()).minus(clue)) {
            CellSet seen = sheet.geometry().peers(cell).and(places.cells());
            if (seen.size() > 1 && !seen.equals(places.cells())) {
                parts.add(seen);
            }
        }
        return parts;
    }

    private static boolean offer(
            Worksheet sheet, int index, Claim needed, int[] options, boolean whole, Finder.Sink sink) {
        Geometry geometry = sheet.geometry();
        Constraint constraint = geometry.constraints().get(index);
        if (!failsWithout(constraint, needed, options)) {
            return false;
        }
        CellSet cells = constraint.cells().asCells();
        int[] blank = options.clone();
        cells.forEach(cell -> blank[cell] |= sheet.digit(cell) == 0
                ? geometry.allDigits().without(needed.digit()).bits()
                : 0);
        boolean plain = failsWithout(constraint, needed, blank);
        List<Candidate> removals =
                Candidate.in(sheet.seeingAll(needed.cells(), needed.digit()).minus(cells), needed.digit());
        Clue clue = geometry.sourceOf(index);
        return sink.remove(
                removals,
                position -> {
                    Term digit = Term.digit(needed.digit());
                    return ClueRules.opening(geometry, clue, cells)
                            .then(Frame.of(
                                            plain ? "clue.needs" : "clue.needs.noted",
                                            digit,
                                            Term.cells(geometry, needed.cells(), Role.BASE))
                                    .reading(
                                            position, cells, plain ? DigitSet.of(needed.digit()) : geometry.allDigits())
                                    .markingCells(cells, Role.BASE)
                                    .marking(needed.candidates(), Role.BASE))
                            .then(Frames.removal(
                                    geometry, "peer.result", removals, digit, Term.count(removals.size())));
                },
                plain || !whole ? 0 : NOTED);
    }

    /** False too where the clue cannot be met at all, since then nothing follows from it. */
    private static boolean failsWithout(Constraint constraint, Claim claim, int[] options) {
        int[] without = options.clone();
        claim.cells().forEach(cell -> without[cell] &= ~DigitSet.bit(claim.digit()));
        return claim.cells().stream().allMatch(cell -> without[cell] != 0)
                && fails(constraint, without)
                && !fails(constraint, options);
    }

    private static boolean fails(Constraint constraint, int[] options) {
        return IntStream.of(constraint.support(options)).anyMatch(left -> left == 0);
    }
}
