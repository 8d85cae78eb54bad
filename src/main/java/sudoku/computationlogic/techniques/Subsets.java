package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * When n cells of a house and n digits are tied to each other, they use each other up. If the cells can hold only those
 * digits (a naked subset), the digits can go from the house's other cells. If the digits fit only in those cells (a
 * hidden subset), the cells' other candidates can go.
 *
 * <pre>
 *   27  27  x x x      naked pair: 2 and 7 go from each x
 *   27x 27x . . .      hidden pair: no other cell has a 2 or a 7, so each x goes
 * </pre>
 */
final class Subsets implements Finder {
    private final int count;
    private final boolean naked;
    private final boolean direct;

    private Subsets(int count, boolean naked, boolean direct) {
        this.count = count;
        this.naked = naked;
        this.direct = direct;
    }

    static Finder naked(int count) {
        return new Subsets(count, true, false);
    }

    static Finder hidden(int count, boolean direct) {
        return new Subsets(count, false, direct);
    }

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        int[] masks = new int[sheet.size()];
        for (int id = 0; id < sheet.geometry().houseCount(); id++) {
            House house = sheet.geometry().house(id);
            if (Integer.bitCount(sheet.openSlots(house)) <= count) {
                continue;
            }
            for (int i = 0; i < masks.length; i++) {
                masks[i] = naked ? sheet.candidates(house.cell(i)) : sheet.places(house, i + 1);
            }
            TightSets.Visitor visitor = naked
                    ? (slots, digits) -> offerNaked(sheet, house, slots, digits, sink)
                    : (digits, slots) -> offerHidden(sheet, house, slots, digits, sink);
            if (TightSets.search(masks, count, visitor)) {
                return true;
            }
        }
        return false;
    }

    /** The cells may share a second house, such as a box and a row; the digits go from both. */
    private static boolean offerNaked(Worksheet sheet, House house, int slots, int digits, Sink sink) {
        if ((sheet.digitsIn(house, sheet.openSlots(house) & ~slots) & digits) == 0) {
            return false;
        }
        CellSet cells = house.cellsAt(slots);
        List<House> cleared = new ArrayList<>();
        Set<Candidate> removals = new LinkedHashSet<>();
        Indices shared = sheet.geometry().housesOf(cells.first());
        for (int i = 0; i < shared.size(); i++) {
            House other = sheet.geometry().house(shared.get(i));
            if (cells.minus(other.cells()).isEmpty()
                    && removals.addAll(
                            sheet.candidatesIn(other, sheet.openSlots(other) & ~other.slotsOf(cells), digits))) {
                cleared.add(other);
            }
        }
        if (cleared.get(0).id() != house.id()) {
            return false;
        }
        Naked subset = new Naked(cleared, cells, sheet.candidatesIn(house, slots, digits), List.copyOf(removals));
        return sink.take(Conclusions.remove(subset.removals), subset);
    }

    private boolean offerHidden(Worksheet sheet, House house, int slots, int digits, Sink sink) {
        if (sheet.digitsIn(house, slots) == digits) {
            return false;
        }
        List<Candidate> removals = sheet.candidatesIn(house, slots, ~digits);
        List<Candidate> members = sheet.candidatesIn(house, slots, digits);
        if (!direct) {
            return sink.take(Conclusions.remove(removals), new Hidden(house, members, removals));
        }
        for (int digit : Frames.digitsOf(removals)) {
            int left = sheet.places(house, digit) & ~slots;
            if (Integer.bitCount(left) == 1) {
                Candidate placed = new Candidate(house.cellsAt(left).first(), digit);
                Hidden part = new Hidden(house, members, sheet.candidatesIn(house, slots, DigitSet.bit(digit)));
                if (sink.take(
                        Conclusions.place(placed), at -> part.explain(at).then(Frames.lastPlace(at, house, placed)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private record Naked(List<House> houses, CellSet cells, List<Candidate> members, List<Candidate> removals)
            implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Geometry geometry = position.geometry();
            Term count = Message.of("number." + cells.size());
            return Explanation.of(
                    Frame.of("look.candidates", Term.house(geometry, houses.get(0), Role.BASE)),
                    Frame.of(
                                    "step.naked-subset",
                                    count,
                                    Term.cells(geometry, cells, Role.BASE),
                                    Term.digits(Frames.digitsOf(members)))
                            .reading(position, cells)
                            .markingCells(cells, Role.BASE)
                            .marking(members, Role.BASE),
                    Frame.of(
                                    "step.naked-subset.result",
                                    new Term.Houses(geometry, houses, Role.COVER),
                                    new Term.Digits(Frames.digitsOf(removals), Role.REMOVE))
                            .marking(removals, Role.REMOVE));
        }
    }

    private record Hidden(House house, List<Candidate> members, List<Candidate> removals) implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Geometry geometry = position.geometry();
            CellSet cells =
                    CellSet.of(members.stream().mapToInt(Candidate::cell).toArray());
            Term where = Term.house(geometry, house, Role.BASE);
            Term count = Message.of("number." + cells.size());
            return Explanation.of(
                    Frame.of("look.places", where),
                    Frame.of(
                                    "step.hidden-subset",
                                    where,
                                    Term.digits(Frames.digitsOf(members)),
                                    count,
                                    Term.cells(geometry, cells, Role.BASE))
                            .reading(position, house.cells(), Frames.digitsOf(members))
                            .markingCells(cells, Role.BASE)
                            .marking(members, Role.BASE),
                    Frame.of("step.hidden-subset.result", new Term.Digits(Frames.digitsOf(removals), Role.REMOVE))
                            .marking(removals, Role.REMOVE));
        }
    }
}
