package sudoku.computationlogic.techniques;

import static sudoku.problemdomain.reasoning.Mark.Link.Kind.STRONG;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Cells joined so that of any two neighbors exactly one holds a digit fall into two sides: all of one side hold it, or all
 * of the other. A cell that sees both sides cannot hold it, and a side with two cells that see each other is the false one.
 * Simple coloring joins the only two places of a house; a remote pair joins cells with the same two candidates.
 */
final class Coloring {
    /** A walk through the cells joined to a first one. */
    private record Sides(CellSet even, CellSet odd, List<Mark.Link> links) {
        static Sides from(int first, int digit, IntFunction<CellSet> neighbors) {
            CellSet[] sides = {CellSet.of(first), CellSet.NONE};
            List<Mark.Link> links = new ArrayList<>();
            Deque<Integer> queue = new ArrayDeque<>(List.of(first));
            while (!queue.isEmpty()) {
                int cell = queue.remove();
                int other = sides[0].contains(cell) ? 1 : 0;
                for (int next : neighbors.apply(cell).minus(sides[0]).minus(sides[1])) {
                    sides[other] = sides[other].with(next);
                    links.add(new Mark.Link(Claim.of(cell, digit), Claim.of(next, digit), STRONG));
                    queue.add(next);
                }
            }
            return new Sides(sides[0], sides[1], links);
        }

        CellSet all() {
            return even.or(odd);
        }

        /** The cells of the houses in which the links are strong. */
        CellSet linkedHouses(Position position) {
            return links.stream()
                    .flatMap(link -> Chain.house(position, link.from(), link.to()).stream())
                    .map(House::cells)
                    .reduce(CellSet.NONE, CellSet::or);
        }

        CellSet seeingBoth(Geometry geometry) {
            return seeingAny(geometry, even).and(seeingAny(geometry, odd)).minus(all());
        }

        Frame marked(Frame frame, DigitSet digits) {
            Frame marked = frame;
            for (int digit : digits) {
                marked = marked.marking(Candidate.in(even, digit), Role.BASE)
                        .marking(Candidate.in(odd, digit), Role.COVER);
            }
            // The sides differ in shape too: the cells of one are outlined.
            return new Frame(
                    marked.message(),
                    Stream.concat(marked.markingCells(even, Role.BASE).marks().stream(), links.stream())
                            .toList());
        }
    }

    /** Fewer cells than this make only a subset or an intersection. */
    private static final int FEWEST = 4;

    private Coloring() {}

    static boolean simple(Worksheet sheet, int digit, Finder.Sink sink) {
        Geometry geometry = sheet.geometry();
        for (CellSet left = sheet.cellsWith(digit); !left.isEmpty(); ) {
            Sides sides = Sides.from(left.first(), digit, cell -> partners(sheet, cell, digit));
            left = left.minus(sides.all());
            if (sides.all().size() >= FEWEST - 1) {
                CellSet falseSide = Stream.of(sides.even, sides.odd)
                        .filter(side -> seeingAny(geometry, side).intersects(side))
                        .findFirst()
                        .orElse(CellSet.NONE);
                CellSet trapped = sides.seeingBoth(geometry).and(sheet.cellsWith(digit));
                if (offer(sides, digit, falseSide, sink) || offer(sides, digit, trapped, sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean remotePairs(Worksheet sheet, Finder.Sink sink) {
        Geometry geometry = sheet.geometry();
        for (CellSet left = sheet.indexes().pairs(); !left.isEmpty(); ) {
            int pair = sheet.candidates(left.first());
            CellSet alike = left.filter(cell -> sheet.candidates(cell) == pair);
            Sides sides = Sides.from(
                    left.first(),
                    DigitSet.lowest(pair),
                    cell -> geometry.peers(cell).and(alike));
            left = left.minus(sides.all());
            List<Candidate> removals =
                    sides.all().size() < FEWEST ? List.of() : sheet.candidatesIn(sides.seeingBoth(geometry), pair);
            if (sink.remove(
                    removals,
                    position -> Explanation.of(
                            Frame.of("look.pairs", Term.digits(new DigitSet(pair))),
                            sides.marked(
                                    Frame.of(
                                                    "remote",
                                                    Term.digits(new DigitSet(pair)),
                                                    Term.cells(geometry, sides.even, Role.BASE),
                                                    Term.cells(geometry, sides.odd, Role.COVER))
                                            .reading(position, sides.all()),
                                    new DigitSet(pair)),
                            Frames.removal(geometry, "remote.result", removals)),
                    0)) {
                return true;
            }
        }
        return false;
    }

    private static boolean offer(Sides sides, int digit, CellSet cleared, Finder.Sink sink) {
        List<Candidate> removals = Candidate.in(cleared, digit);
        return sink.remove(
                removals,
                position -> {
                    Geometry geometry = position.geometry();
                    return Explanation.of(
                            Frame.of("look.links", Term.digit(digit)),
                            sides.marked(
                                    Frame.of(
                                                    "coloring",
                                                    Term.digit(digit),
                                                    Term.cells(geometry, sides.even, Role.BASE),
                                                    Term.cells(geometry, sides.odd, Role.COVER))
                                            .reading(position, sides.linkedHouses(position), DigitSet.of(digit)),
                                    DigitSet.of(digit)),
                            Frames.removal(
                                    geometry,
                                    sides.all().containsAll(cleared) ? "coloring.wrap" : "coloring.trap",
                                    removals,
                                    Term.digit(digit)));
                },
                0);
    }

    /** The cells that are a digit's only other place in one of a cell's houses. */
    private static CellSet partners(Worksheet sheet, int cell, int digit) {
        CellSet partners = CellSet.NONE;
        Indices houses = sheet.geometry().housesOf(cell);
        for (int i = 0; i < houses.size(); i++) {
            House house = sheet.geometry().house(houses.get(i));
            int places = sheet.places(house, digit);
            partners = Integer.bitCount(places) == 2 ? partners.or(house.cellsAt(places)) : partners;
        }
        return partners.without(cell);
    }

    private static CellSet seeingAny(Geometry geometry, CellSet cells) {
        CellSet seeing = CellSet.NONE;
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            seeing = seeing.or(geometry.peers(cell));
        }
        return seeing;
    }
}
