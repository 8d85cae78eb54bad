package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Two cages in one house share no digit, so only some of their combinations go together. A digit that none of those has in
 * a cage can go from it, and one that all of them have can go from the rest of the house. A cell with two candidates takes
 * part as a cage of one.
 *
 * <pre>
 *   [ 5 ] [ 6 ]      2+4 would leave the 5 neither 1+4 nor 2+3, so the 6 is 1+5
 * </pre>
 */
final class CagePairs {
    /** Nobody holds more combinations than this in mind. */
    private static final int MOST_WAYS = 6;

    /** A cage's empty cells, or one cell, with the sets of digits that they can hold. */
    private record Part(CellSet cells, List<DigitSet> ways, Optional<OpenCage> cage) {
        List<DigitSet> beside(Part other) {
            return ways.stream()
                    .filter(way ->
                            other.ways.stream().anyMatch(its -> its.and(way).isEmpty()))
                    .toList();
        }

        DigitSet needed() {
            return cage.map(OpenCage::needed).orElse(DigitSet.NONE);
        }

        List<Frame> listing(Position position, Role role) {
            return cage.map(open -> open.listing(position, role))
                    .orElseGet(() -> List.of(Frame.of(
                                    "wing.pivot",
                                    Term.cells(position.geometry(), cells, role),
                                    Term.digits(union(ways)))
                            .reading(position, cells)
                            .markingCells(cells, role)));
        }
    }

    private CagePairs() {}

    static boolean search(Worksheet sheet, Finder.Sink sink) {
        int[] options = sheet.cages().isEmpty() ? new int[0] : sheet.options();
        List<Part> cages = sheet.cages().stream()
                .filter(sums -> !sheet.isFilled(sums.cage().cells()) && !sheet.spend(sums.cost()))
                .map(sums -> OpenCage.of(sheet, sums, options))
                .filter(cage -> cage.cells().size() > 1
                        && !cage.ways().isEmpty()
                        && cage.ways().size() <= MOST_WAYS)
                .map(cage -> new Part(cage.cells(), cage.ways(), Optional.of(cage)))
                .toList();
        for (Part cage : cages) {
            for (House house : sheet.geometry().housesWith(cage.cells)) {
                for (Part other : partners(sheet, house, cage, cages)) {
                    if (sheet.spend(8L * MOST_WAYS * MOST_WAYS)
                            || clash(sheet, house, cage, other, sink)
                            || together(sheet, house, cage, other, sink)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static List<Part> partners(Worksheet sheet, House house, Part cage, List<Part> cages) {
        CellSet rest = house.cells().minus(cage.cells);
        return Stream.concat(
                        // A cage with one way left points, which is easier.
                        cages.stream().filter(other -> other.ways.size() > 1 && rest.containsAll(other.cells)),
                        rest.and(sheet.indexes().pairs()).stream()
                                .mapToObj(cell -> new Part(
                                        CellSet.of(cell),
                                        new DigitSet(sheet.candidates(cell))
                                                .stream().mapToObj(DigitSet::of).toList(),
                                        Optional.empty())))
                .toList();
    }

    private static boolean clash(Worksheet sheet, House house, Part cage, Part other, Finder.Sink sink) {
        List<DigitSet> left = cage.beside(other);
        if (left.isEmpty() || left.size() == cage.ways.size()) {
            return false;
        }
        List<DigitSet> lost =
                cage.ways.stream().filter(way -> !left.contains(way)).toList();
        List<Candidate> removals =
                sheet.candidatesIn(cage.cells, union(lost).minus(union(left)).bits());
        return sink.remove(
                removals,
                position -> explain(
                        position,
                        house,
                        cage,
                        other,
                        Frame.of(
                                "cages.clash",
                                Term.house(sheet.geometry(), house, Role.PLAIN),
                                new Term.Sums(lost),
                                new Term.Sums(left)),
                        removals),
                0);
    }

    private static boolean together(Worksheet sheet, House house, Part cage, Part other, Finder.Sink sink) {
        List<Term> pairings = new ArrayList<>();
        DigitSet always = sheet.geometry().allDigits();
        for (DigitSet way : cage.ways) {
            for (DigitSet its : other.ways) {
                if (way.and(its).isEmpty()) {
                    pairings.add(Message.of("cages.with", new Term.Sums(List.of(way)), new Term.Sums(List.of(its))));
                    always = always.and(way.or(its));
                }
            }
        }
        DigitSet joint = always.minus(cage.needed()).minus(other.needed());
        if (joint.isEmpty() || pairings.isEmpty() || pairings.size() > MOST_WAYS) {
            return false;
        }
        List<Candidate> removals =
                sheet.candidatesIn(house.cells().minus(cage.cells).minus(other.cells), joint.bits());
        return sink.remove(
                removals,
                position -> explain(
                        position,
                        house,
                        cage,
                        other,
                        Frame.of(
                                "cages.together",
                                Term.house(sheet.geometry(), house, Role.PLAIN),
                                Term.items(pairings),
                                Term.digits(joint)),
                        removals),
                0);
    }

    private static Explanation explain(
            Position position, House house, Part cage, Part other, Frame reason, List<Candidate> removals) {
        Geometry geometry = position.geometry();
        return new Explanation(
                        Frame.of("look.cages", Term.house(geometry, house, Role.BASE)),
                        Stream.concat(
                                        cage.listing(position, Role.BASE).stream(),
                                        other.listing(position, Role.COVER).stream())
                                .toList())
                .then(reason)
                .then(Frames.removal(geometry, "so", removals));
    }

    private static DigitSet union(List<DigitSet> ways) {
        return ways.stream().reduce(DigitSet.NONE, DigitSet::or);
    }
}
