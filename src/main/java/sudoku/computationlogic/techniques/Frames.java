package sudoku.computationlogic.techniques;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** The pieces of explanation that several techniques share. */
final class Frames {
    /** With more groups of cells than this, a list of them is harder to read than the board. */
    private static final int MOST_SPELLED_OUT = 2;

    /** The placed digits that keep a digit out of some cells, and the sentence that says so. */
    record Blockers(CellSet cells, Message message) {}

    private Frames() {}

    static CellSet openCells(Position position, House house) {
        return house.cells().minus(position.digits().filled());
    }

    static Frame placement(Position position, Candidate placed) {
        CellSet cell = CellSet.of(placed.cell());
        return Frame.of("step.place", Term.digit(placed.digit()), Term.cells(position.geometry(), cell, Role.PLACE))
                .markingCells(cell, Role.PLACE)
                .marking(List.of(placed), Role.PLACE);
    }

    /** The last frame of a step. Its first term says what is removed: "the 4 cannot go in row 1, column 2". */
    static Frame removal(Geometry geometry, String key, List<Candidate> removals, Term... more) {
        Map<CellSet, DigitSet> groups = new LinkedHashMap<>();
        for (int digit : digitsOf(removals)) {
            CellSet cells = CellSet.of(removals.stream()
                    .filter(gone -> gone.digit() == digit)
                    .mapToInt(Candidate::cell)
                    .toArray());
            groups.merge(cells, DigitSet.of(digit), DigitSet::or);
        }
        Term all = groups.size() > MOST_SPELLED_OUT
                ? Message.of(
                        "removed.many",
                        Term.digits(digitsOf(removals)),
                        Term.cells(geometry, Conclusions.remove(removals).cells(), Role.REMOVE))
                : groups.entrySet().stream()
                        .map(group -> Message.of(
                                "removed",
                                Term.digits(group.getValue()),
                                Term.cells(geometry, group.getKey(), Role.REMOVE)))
                        .reduce((first, second) -> Message.of("removed.and", first, second))
                        .orElseThrow();
        return Frame.of(key, Stream.concat(Stream.of(all), Stream.of(more)).toArray(Term[]::new))
                .marking(removals, Role.REMOVE);
    }

    static DigitSet digitsOf(List<Candidate> candidates) {
        return DigitSet.of(candidates.stream().mapToInt(Candidate::digit).toArray());
    }

    static DigitSet digitsIn(Position position, CellSet cells) {
        return cells.stream().mapToObj(position::candidates).reduce(DigitSet.NONE, DigitSet::or);
    }

    /** The candidates among some digits in some cells. */
    static List<Candidate> candidatesIn(Position position, CellSet cells, DigitSet digits) {
        return cells.stream()
                .boxed()
                .flatMap(cell ->
                        position.candidates(cell).and(digits).stream().mapToObj(digit -> new Candidate(cell, digit)))
                .toList();
    }

    static CellSet places(Position position, CellSet cells, int digit) {
        return cells.filter(cell -> position.candidates(cell).contains(digit));
    }

    static Term cell(Position position, int cell, Role role) {
        return Term.cells(position.geometry(), CellSet.of(cell), role);
    }

    /** A first look at some cells. */
    static Frame glance(Position position, String key, CellSet cells) {
        return Frame.of(key, Term.cells(position.geometry(), cells, Role.BASE)).markingCells(cells, Role.BASE);
    }

    /** The end of a direct step: with the pattern's removals made, a house has one place left for a digit. */
    static Frame lastPlace(Position position, House house, Candidate placed) {
        CellSet cell = CellSet.of(placed.cell());
        Term where = Term.house(position.geometry(), house, Role.BASE);
        return Frame.of(
                        "step.last-place",
                        Term.digit(placed.digit()),
                        where,
                        Term.cells(position.geometry(), cell, Role.PLACE))
                .reading(position, house, placed.digit())
                .markingCells(cell, Role.PLACE)
                .marking(List.of(placed), Role.PLACE);
    }

    /** Picks few copies of a digit that between them see the cells, taking the one that sees most first. */
    static Blockers blockers(Position position, CellSet cells, int digit) {
        Geometry geometry = position.geometry();
        CellSet copies = position.digits().cellsWith(digit);
        CellSet chosen = CellSet.NONE;
        CellSet left = cells.filter(cell -> geometry.peers(cell).intersects(copies));
        boolean allSeen = left.equals(cells);
        while (!left.isEmpty()) {
            CellSet unseen = left;
            int best = copies.stream()
                    .boxed()
                    .max(Comparator.comparingInt(
                            copy -> geometry.peers(copy).and(unseen).size()))
                    .orElseThrow();
            chosen = chosen.with(best);
            left = left.minus(geometry.peers(best));
        }
        String key = cells.isEmpty()
                ? "blocked.filled"
                : allSeen ? "blocked.digits" : chosen.isEmpty() ? "blocked.earlier" : "blocked.both";
        Term named = new Term.Digits(DigitSet.of(digit), Role.COVER);
        return new Blockers(chosen, Message.of(key, named, Term.count(chosen.size()), Term.count(cells.size())));
    }

    /** Says what some houses add up to. */
    static Frame total(Geometry geometry, List<House> houses) {
        return Frame.of(
                houses.size() == 1 ? "sums.total" : "sums.totals",
                new Term.Houses(geometry, houses, Role.BASE),
                Term.count(geometry.size()),
                Term.count(House.total(geometry.size())),
                Term.count(houses.size()),
                Term.count(House.total(houses)));
    }

    /** Introduces the cell whose candidates an argument goes through one by one. */
    static Frame pivot(Position position, int cell, DigitSet digits) {
        return Frame.of("wing.pivot", cell(position, cell, Role.BASE), Term.digits(digits))
                .reading(position, CellSet.of(cell))
                .markingCells(CellSet.of(cell), Role.BASE)
                .marking(candidatesIn(position, CellSet.of(cell), digits), Role.BASE);
    }
}
