package sudoku.computationlogic.techniques;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Overlap;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * If all of a digit's places in one house lie in a second house as well, the first supplies the digit to the second, so
 * it can go from the second's other cells. From a block to a line that is pointing; from a line, claiming.
 *
 * <pre>
 *   7 7 . | x x x | x x x    the row
 *   . . . |                  7: the box's only places
 *   . . . |                  x: removed
 * </pre>
 */
final class Intersections implements Finder {
    private final boolean fromBlock;
    private final boolean direct;

    private Intersections(boolean fromBlock, boolean direct) {
        this.fromBlock = fromBlock;
        this.direct = direct;
    }

    static Finder pointing(boolean direct) {
        return new Intersections(true, direct);
    }

    static Finder claiming(boolean direct) {
        return new Intersections(false, direct);
    }

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        for (Overlap overlap : sheet.geometry().overlaps()) {
            House base = overlap.base();
            if (base.isBlock() != fromBlock || Integer.bitCount(sheet.openSlots(base) & overlap.baseSlots()) < 2) {
                continue;
            }
            for (int rest = lockedDigits(sheet, overlap); rest != 0; rest &= rest - 1) {
                int digit = DigitSet.lowest(rest);
                Locked locked = new Locked(
                        overlap,
                        digit,
                        base.cellsAt(sheet.places(base, digit)),
                        overlap.cover().cellsAt(sheet.places(overlap.cover(), digit) & ~overlap.coverSlots()));
                if (direct
                        ? offerSingles(sheet, locked, sink)
                        : sink.take(Conclusions.remove(locked.removals()), locked)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The digits whose places in the base all lie in the cover, and that the cover has elsewhere too. */
    private static int lockedDigits(Worksheet sheet, Overlap overlap) {
        int digits = 0;
        for (int digit = 1; digit <= sheet.size(); digit++) {
            int places = sheet.places(overlap.base(), digit);
            if ((places & ~overlap.baseSlots()) == 0
                    && Integer.bitCount(places) > 1
                    && (sheet.places(overlap.cover(), digit) & ~overlap.coverSlots()) != 0) {
                digits |= DigitSet.bit(digit);
            }
        }
        return digits;
    }

    /** Looks for another house of the base's kind in which the removals leave the digit one place. */
    private static boolean offerSingles(Worksheet sheet, Locked locked, Sink sink) {
        for (int id = 0; id < sheet.geometry().houseCount(); id++) {
            House house = sheet.geometry().house(id);
            if (house.kind() == locked.overlap.base().kind() && house.cells().intersects(locked.cleared)) {
                int left = sheet.places(house, locked.digit) & ~house.slotsOf(locked.cleared);
                if (Integer.bitCount(left) == 1) {
                    Candidate placed = new Candidate(house.cellsAt(left).first(), locked.digit);
                    Locked part =
                            new Locked(locked.overlap, locked.digit, locked.places, locked.cleared.and(house.cells()));
                    if (sink.take(
                            Conclusions.place(placed),
                            at -> part.explain(at).then(Frames.lastPlace(at, house, placed)))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private record Locked(Overlap overlap, int digit, CellSet places, CellSet cleared) implements Step.Evidence {
        List<Candidate> removals() {
            return Candidate.in(cleared, digit);
        }

        @Override
        public Explanation explain(Position position) {
            Geometry geometry = position.geometry();
            Term base = Term.house(geometry, overlap.base(), Role.BASE);
            Term cover = Term.house(geometry, overlap.cover(), Role.COVER);
            return Explanation.of(
                    Frame.of("look.digit", Term.digit(digit), base),
                    Frame.of("step.intersection", base, Term.digit(digit), cover)
                            .reading(position, overlap.base(), digit)
                            .marking(Candidate.in(places, digit), Role.BASE),
                    Frame.of("step.intersection.result", Term.digit(digit), Term.cells(geometry, cleared, Role.REMOVE))
                            .marking(removals(), Role.REMOVE));
        }
    }
}
