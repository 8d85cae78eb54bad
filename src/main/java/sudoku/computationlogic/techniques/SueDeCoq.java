package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Overlap;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Some cells where a line crosses a block, some more of the line and some more of the block. If no digit of the crossing
 * occurs in both of the others, each digit can be used only once among them all. With as many digits as cells every one is
 * used, and so can go from the rest of the house that it is used in.
 */
final class SueDeCoq implements Finder {
    private static final int LARGEST_SIDE = 4;

    /** Cells of one house. {@code gain} is by how many they outnumber the digits that they add to the crossing's. */
    private record Side(int slots, int digits, int gain) {}

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        for (Overlap overlap : sheet.geometry().overlaps()) {
            int open = overlap.cover().isBlock() ? sheet.openSlots(overlap.base()) & overlap.baseSlots() : 0;
            for (int slots = open; slots != 0; slots = (slots - 1) & open) {
                int digits = sheet.digitsIn(overlap.base(), slots);
                if (Integer.bitCount(slots) > 1
                        && Integer.bitCount(digits) >= Integer.bitCount(slots) + 2
                        && around(sheet, overlap, overlap.base().cellsAt(slots), digits, sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean around(Worksheet sheet, Overlap overlap, CellSet crossing, int digits, Sink sink) {
        House line = overlap.base();
        House block = overlap.cover();
        int surplus = Integer.bitCount(digits) - crossing.size();
        List<Side> inLine = new ArrayList<>();
        List<Side> inBlock = new ArrayList<>();
        collect(sheet, line, digits, sheet.openSlots(line) & ~line.slotsOf(crossing), new Side(0, 0, 0), inLine);
        collect(
                sheet,
                block,
                digits,
                inLine.isEmpty() ? 0 : sheet.openSlots(block) & ~block.slotsOf(crossing),
                new Side(0, 0, 0),
                inBlock);
        if (sheet.spend((long) (inLine.size() + 16) * (inBlock.size() + 16))) {
            return true;
        }
        for (Side one : inLine) {
            for (Side other : inBlock) {
                if (one.gain + other.gain == surplus
                        && (one.digits & other.digits & digits) == 0
                        && !line.cellsAt(one.slots).intersects(block.cellsAt(other.slots))) {
                    Pattern pattern =
                            new Pattern(crossing, line, line.cellsAt(one.slots), block, block.cellsAt(other.slots));
                    Set<Candidate> gone = new LinkedHashSet<>(sheet.candidatesIn(
                            line.cells().minus(crossing).minus(pattern.inLine), one.digits | (digits & ~other.digits)));
                    gone.addAll(sheet.candidatesIn(
                            block.cells().minus(crossing).minus(pattern.inBlock),
                            other.digits | (digits & ~one.digits)));
                    List<Candidate> removals = List.copyOf(gone);
                    if (sink.remove(removals, position -> pattern.explain(position, removals), 0)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static void collect(
            Worksheet sheet, House house, int crossing, int eligible, Side chosen, List<Side> found) {
        for (int rest = eligible; rest != 0; rest &= rest - 1) {
            int slots = chosen.slots | Integer.lowestOneBit(rest);
            int digits = chosen.digits | sheet.candidates(house.cell(Integer.numberOfTrailingZeros(rest)));
            // The other side needs two of the crossing's digits for itself.
            if (Integer.bitCount(crossing & ~digits) >= 2) {
                Side side = new Side(slots, digits, Integer.bitCount(slots) - Integer.bitCount(digits & ~crossing));
                if (side.gain > 0) {
                    found.add(side);
                }
                collect(
                        sheet,
                        house,
                        crossing,
                        Integer.bitCount(slots) < LARGEST_SIDE ? rest & (rest - 1) : 0,
                        side,
                        found);
            }
        }
    }

    private record Pattern(CellSet crossing, House line, CellSet inLine, House block, CellSet inBlock) {
        Explanation explain(Position position, List<Candidate> removals) {
            Geometry geometry = position.geometry();
            return Explanation.of(
                    Frame.of(
                            "look.crossing",
                            Term.house(geometry, line, Role.BASE),
                            Term.house(geometry, block, Role.COVER)),
                    part(position, "coq.crossing", crossing, line, Role.THIRD),
                    part(position, "coq.side", inLine, line, Role.BASE).markingHouses(List.of(line), Role.BASE),
                    part(position, "coq.side", inBlock, block, Role.COVER).markingHouses(List.of(block), Role.COVER),
                    Frame.of(
                            "coq.count",
                            Term.count(crossing.or(inLine).or(inBlock).size())),
                    Frames.removal(geometry, "so", removals));
        }

        private static Frame part(Position position, String key, CellSet cells, House house, Role role) {
            DigitSet digits = Frames.digitsIn(position, cells);
            Message name = Message.of("verbatim", Term.house(position.geometry(), house, Role.PLAIN));
            return Frame.of(key, Term.cells(position.geometry(), cells, role), Term.digits(digits), name)
                    .reading(position, cells)
                    .markingCells(cells, role)
                    .marking(Frames.candidatesIn(position, cells, digits), role);
        }
    }
}
