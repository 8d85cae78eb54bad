package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;

/**
 * What a house's total comes to once the clues that lie in it are put in: a cage or an X by its sum, an arrow by its circle.
 *
 * @param clues those that were put in
 * @param known the sum of their numbers
 * @param rest the cells of the houses that they leave
 * @param standIns the cells that the clues without a number add up to
 */
public record HouseSum(
        List<House> houses, List<Clue> clues, CellSet covered, int known, CellSet rest, CellSet standIns, Sum sum) {
    private static final int MOST_LINES = 3;

    /** With more cells than this the sum of several houses hardly ever says anything. */
    private static final int MOST_CELLS = 6;

    /** Some cells that add up to some others and a number. */
    private record Part(Clue clue, CellSet cells, CellSet equals, int number) {}

    /** Those that take in some clue that is no cage, since cages alone are a killer's own technique. */
    public static List<HouseSum> in(Geometry geometry) {
        List<Part> parts = parts(geometry);
        if (parts.stream().allMatch(part -> part.clue.rule().equals(Rules.CAGE))) {
            return List.of();
        }
        List<List<House>> areas =
                new ArrayList<>(geometry.houses().stream().map(List::of).toList());
        for (int count = 2; count <= MOST_LINES; count++) {
            for (int first = 0; first < 2 * geometry.size(); first++) {
                if (first % geometry.size() + count <= geometry.size()) {
                    areas.add(geometry.houses().subList(first, first + count));
                }
            }
        }
        return areas.stream()
                .flatMap(houses -> of(geometry, houses, parts).stream())
                .toList();
    }

    public int total() {
        return House.total(houses);
    }

    private static Optional<HouseSum> of(Geometry geometry, List<House> houses, List<Part> parts) {
        CellSet area = houses.stream().map(House::cells).reduce(CellSet.NONE, CellSet::or);
        CellSet rest = area;
        CellSet standIns = CellSet.NONE;
        List<Clue> clues = new ArrayList<>();
        Map<Integer, Integer> weights = new TreeMap<>();
        int known = 0;
        for (Part part : parts) {
            // A clue is put in once, and what stands in for one is not itself replaced.
            if (rest.containsAll(part.cells)
                    && !part.cells.intersects(standIns)
                    && !part.equals.intersects(area.minus(rest))) {
                rest = rest.minus(part.cells);
                standIns = standIns.or(part.equals);
                known += part.number;
                clues.add(part.clue);
                part.equals.forEach(cell -> weights.merge(cell, 1, Integer::sum));
            }
        }
        rest.forEach(cell -> weights.merge(cell, 1, Integer::sum));
        boolean useful = clues.stream().anyMatch(clue -> !clue.rule().equals(Rules.CAGE))
                && !weights.isEmpty()
                && (weights.size() <= MOST_CELLS
                        || (houses.size() == 1 && clues.size() > 1 && weights.size() <= geometry.size()));
        return useful
                ? Optional.of(new HouseSum(
                        houses,
                        clues,
                        area.minus(rest),
                        known,
                        rest,
                        standIns,
                        new Sum(
                                weights,
                                area.size() * (geometry.size() + 1) / 2 - known,
                                geometry.size(),
                                geometry::peers)))
                : Optional.empty();
    }

    /** Those that do away with the most cells come first. */
    private static List<Part> parts(Geometry geometry) {
        List<Part> parts = new ArrayList<>();
        for (int index = 0; index < geometry.constraints().size(); index++) {
            Clue clue = geometry.sourceOf(index);
            if (geometry.constraints().get(index) instanceof Sum sum
                    && IntStream.of(sum.weights).allMatch(weight -> Math.abs(weight) == 1)) {
                CellSet added = CellSet.of(IntStream.range(0, sum.weights.length)
                        .filter(slot -> sum.weights[slot] > 0)
                        .map(sum.cells()::get)
                        .toArray());
                CellSet against = sum.cells().asCells().minus(added);
                parts.add(
                        added.size() >= against.size()
                                ? new Part(clue, added, against, sum.total)
                                : new Part(clue, against, added, -sum.total));
            } else if (clue.rule().equals(Rules.CAGE) || clue.rule().equals(Rules.XV)) {
                parts.add(new Part(
                        clue, clue.cellSet(), CellSet.NONE, clue.values().get(0)));
            }
        }
        parts.removeIf(part -> part.cells.size() == part.equals.size());
        parts.sort(Comparator.comparingInt(part -> part.equals.size() - part.cells.size()));
        return parts;
    }
}
