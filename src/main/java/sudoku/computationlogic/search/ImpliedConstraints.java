package sudoku.computationlogic.search;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.HouseSum;
import sudoku.problemdomain.rules.Sum;

/**
 * What follows from several houses and clues together. Every solution meets these anyway, but a search that knows only the parts
 * can take for ever to find that out, as in a jigsaw whose leftovers cannot match or a killer with one mistyped sum.
 */
final class ImpliedConstraints {
    /** Larger ones hardly ever narrow anything, and would only slow the search. */
    private static final int MOST_CELLS = 12;

    /** On a larger grid a sum has too many combinations to go through. */
    private static final int LARGEST_LISTED = 9;

    private ImpliedConstraints() {}

    static List<Constraint> of(Geometry geometry) {
        int size = geometry.size();
        List<Cage> cages = Cage.in(geometry.layout());
        boolean regions = geometry.blockOf(0).kind() == House.Kind.REGION;
        Map<CellSet, Constraint> sums = new LinkedHashMap<>();
        Map<CellSet, Constraint> leftovers = new LinkedHashMap<>();
        for (int first = 0; first < 3 * size; first++) {
            CellSet area = CellSet.NONE;
            for (int last = first; last < first - first % size + size; last++) {
                area = area.or(geometry.house(last).cells());
                if (!cages.isEmpty()) {
                    addSums(area, geometry, cages, sums);
                }
                if (regions && first < 2 * size) {
                    addLeftovers(area, geometry, leftovers);
                }
            }
        }
        return Stream.of(
                        leftovers.values().stream(),
                        sums.values().stream(),
                        HouseSum.in(geometry).stream().map(HouseSum::sum))
                .<Constraint>flatMap(some -> some)
                .toList();
    }

    /** Whole houses have a known total, so the cages inside them leave one for the innies, and those that touch them for the outies. */
    private static void addSums(CellSet area, Geometry geometry, List<Cage> cages, Map<CellSet, Constraint> found) {
        int total = area.size() * (geometry.size() + 1) / 2;
        List<Cage> touching =
                cages.stream().filter(cage -> area.intersects(cage.cells())).toList();
        List<Cage> inside =
                touching.stream().filter(cage -> area.containsAll(cage.cells())).toList();
        CellSet innies = area.minus(cells(inside));
        if (innies.isEmpty() && total != sum(inside)) {
            // No cell is left to make up the difference, so any one can stand for the contradiction.
            found.put(CellSet.NONE, Sum.of(geometry, CellSet.of(area.first()), 0));
        }
        addSum(geometry, innies, total - sum(inside), found);
        if (cells(touching).containsAll(area)) {
            addSum(geometry, cells(touching).minus(area), sum(touching) - total, found);
        }
    }

    private static void addSum(Geometry geometry, CellSet cells, int sum, Map<CellSet, Constraint> found) {
        if (!cells.isEmpty() && cells.size() <= MOST_CELLS) {
            boolean differ = cells.stream()
                    .allMatch(cell -> geometry.peers(cell).with(cell).containsAll(cells));
            found.computeIfAbsent(
                    cells,
                    same -> differ && sum > 0 && geometry.size() <= LARGEST_LISTED
                            ? new CageSums(new Cage(cells, sum), geometry.size())
                            : Sum.of(geometry, cells, sum));
        }
    }

    /** Some lines hold the same digits as any as many regions. Those that lie most within them leave the fewest cells over. */
    private static void addLeftovers(CellSet lines, Geometry geometry, Map<CellSet, Constraint> found) {
        CellSet covered = geometry.houses().stream()
                .filter(House::isBlock)
                .map(House::cells)
                .sorted(Comparator.comparingInt(region -> region.minus(lines).size()))
                .limit(lines.size() / geometry.size())
                .reduce(CellSet.NONE, CellSet::or);
        CellSet inside = lines.minus(covered);
        CellSet outside = covered.minus(lines);
        if (!inside.isEmpty() && inside.size() <= MOST_CELLS) {
            found.putIfAbsent(inside.or(outside), new SameDigits(geometry, inside, outside));
        }
    }

    private static CellSet cells(List<Cage> cages) {
        return cages.stream().map(Cage::cells).reduce(CellSet.NONE, CellSet::or);
    }

    private static int sum(List<Cage> cages) {
        return cages.stream().mapToInt(Cage::sum).sum();
    }
}
