package sudoku.computationlogic.techniques;

import static sudoku.problemdomain.reasoning.Mark.Link.Kind.WEAK;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Inferences;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Two cells with two candidates each, the wings, share a digit z, and something between them keeps both from being their
 * other digit. So one of them is z, and a cell that sees both cannot be.
 *
 * <pre>
 *   xy . xz      XY-Wing: the pivot xy takes x or y from a wing
 *   yz . *       XYZ-Wing: the pivot may also be z itself, so * must see it too
 *                W-Wing: both wings are xz, and some house has no place for x that neither sees
 * </pre>
 */
final class Wings {
    private Wings() {}

    static boolean xy(Worksheet sheet, Finder.Sink sink) {
        return pivoted(sheet, 2, sink);
    }

    static boolean xyz(Worksheet sheet, Finder.Sink sink) {
        return pivoted(sheet, 3, sink);
    }

    static boolean w(Worksheet sheet, Finder.Sink sink) {
        CellSet pairs = sheet.indexes().pairs();
        for (int one = pairs.first(); one >= 0; one = pairs.after(one)) {
            for (int other = pairs.after(one); other >= 0; other = pairs.after(other)) {
                int digits = sheet.candidates(one);
                if (digits == sheet.candidates(other)
                        && !sheet.geometry().peers(one).contains(other)) {
                    int low = DigitSet.lowest(digits);
                    int high = DigitSet.lowest(digits & (digits - 1));
                    if (bridge(sheet, one, other, low, high, sink) || bridge(sheet, one, other, high, low, sink)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean bridge(Worksheet sheet, int one, int other, int x, int z, Finder.Sink sink) {
        Geometry geometry = sheet.geometry();
        CellSet cleared = sheet.seeingAll(CellSet.of(one, other), z);
        for (int id = 0; !cleared.isEmpty() && id < geometry.houseCount(); id++) {
            House house = geometry.house(id);
            if (Integer.bitCount(sheet.places(house, x)) == 2) {
                CellSet places = house.cellsAt(sheet.places(house, x));
                CellSet near = places.and(geometry.peers(one));
                CellSet far = places.minus(near);
                if (near.size() == 1
                        && geometry.peers(other).containsAll(far)
                        && !places.contains(one)
                        && !places.contains(other)) {
                    return sink.remove(
                            Candidate.in(cleared, z),
                            new Bridged(
                                    one, other, house, new Claim(near, x), new Claim(far, x), new Claim(cleared, z)),
                            0);
                }
            }
        }
        return false;
    }

    private static boolean pivoted(Worksheet sheet, int pivotDigits, Finder.Sink sink) {
        for (int pivot = 0; pivot < sheet.geometry().cellCount(); pivot++) {
            int digits = sheet.candidates(pivot);
            CellSet wings = Integer.bitCount(digits) == pivotDigits
                    ? sheet.indexes().pairs().and(sheet.geometry().peers(pivot))
                    : CellSet.NONE;
            for (int one = wings.first(); one >= 0; one = wings.after(one)) {
                for (int other = wings.after(one); other >= 0; other = wings.after(other)) {
                    int z = sheet.candidates(one) & sheet.candidates(other);
                    int both = sheet.candidates(one) | sheet.candidates(other);
                    if (Integer.bitCount(z) == 1 && digits == (pivotDigits == 2 ? both & ~z : both)) {
                        CellSet holders = pivotDigits == 2 ? CellSet.of(one, other) : CellSet.of(one, other, pivot);
                        Claim cleared = new Claim(sheet.seeingAll(holders, DigitSet.lowest(z)), DigitSet.lowest(z));
                        if (!cleared.cells().isEmpty()
                                && sink.remove(cleared.candidates(), new Pivoted(pivot, one, other, cleared), 0)) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }

    /** Says that if a digit is in some cell, a wing is left with z. */
    private static Frame wing(Position position, String key, Claim cause, int wing, int z) {
        Claim lost = Claim.of(wing, cause.digit());
        return Frame.of(
                        key,
                        Term.digit(cause.digit()),
                        Term.cells(position.geometry(), cause.cells(), Role.BASE),
                        Frames.cell(position, wing, Role.COVER),
                        new Term.Digits(DigitSet.of(z), Role.BASE))
                .reading(position, lost.cells())
                .markingCells(lost.cells(), Role.COVER)
                .denying(lost.candidates(), Role.COVER)
                .marking(List.of(new Candidate(wing, z)), Role.BASE)
                .linking(cause, lost, WEAK);
    }

    /** The chain from z in one wing to z in the other, through two claims of which one is true. */
    private static List<Inferences> chain(int one, Claim near, Claim far, int other, int z) {
        return List.of(new Inferences(
                List.of(
                        Claim.of(one, z),
                        Claim.of(one, near.digit()),
                        near,
                        far,
                        Claim.of(other, far.digit()),
                        Claim.of(other, z)),
                true));
    }

    private record Pivoted(int pivot, int one, int other, Claim cleared) implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            DigitSet digits = position.candidates(pivot);
            int z = cleared.digit();
            List<Frame> frames = new ArrayList<>();
            frames.add(Frames.pivot(position, pivot, digits));
            for (int wing : List.of(one, other)) {
                frames.add(wing(position, "wing.if", cause(position, wing), wing, z));
            }
            frames.add(Frames.removal(
                    position.geometry(),
                    digits.contains(z) ? "wing.result.three" : "wing.result",
                    cleared.candidates(),
                    Term.digit(z)));
            return new Explanation(Frames.glance(position, "look.pivot", CellSet.of(pivot)), frames);
        }

        @Override
        public List<Inferences> chains(Position position) {
            return position.candidates(pivot).size() == 2
                    ? chain(one, cause(position, one), cause(position, other), other, cleared.digit())
                    : List.of();
        }

        /** The pivot's digit that leaves a wing with z. */
        private Claim cause(Position position, int wing) {
            return Claim.of(
                    pivot,
                    DigitSet.lowest(
                            position.candidates(wing).without(cleared.digit()).bits()));
        }
    }

    private record Bridged(int one, int other, House house, Claim near, Claim far, Claim cleared)
            implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            return Explanation.of(
                    Frames.glance(position, "look.twins", CellSet.of(one, other)),
                    Frame.of("wing.bridge", Term.house(position.geometry(), house, Role.BASE), Term.digit(near.digit()))
                            .marking(Candidate.in(near.cells().or(far.cells()), near.digit()), Role.BASE)
                            .reading(position, house, near.digit()),
                    wing(position, "wing.bridge.if", near, one, cleared.digit()),
                    wing(position, "wing.bridge.if", far, other, cleared.digit()),
                    Frames.removal(
                            position.geometry(), "wing.result", cleared.candidates(), Term.digit(cleared.digit())));
        }

        @Override
        public List<Inferences> chains(Position position) {
            return chain(one, near, far, other, cleared.digit());
        }
    }
}
