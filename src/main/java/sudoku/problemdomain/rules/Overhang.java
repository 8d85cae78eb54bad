package sudoku.problemdomain.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;

/**
 * How the cages lie in some houses, whose digits have a known total.
 *
 * @param inside the cages that lie wholly in them
 * @param crossing those that stick out
 */
public record Overhang(List<House> houses, List<Cage> inside, List<Cage> crossing) {
    /** For the houses of one kind that some cells fill exactly. Empty if there are none. */
    public static Optional<Overhang> of(Geometry geometry, CellSet cells) {
        int size = geometry.size();
        List<Cage> cages = Cage.in(geometry.layout()).stream()
                .filter(cage -> cage.cells().intersects(cells))
                .toList();
        return Stream.of(2, 0, 1)
                .map(kind -> geometry.houses().subList(kind * size, (kind + 1) * size).stream()
                        .filter(house -> cells.containsAll(house.cells()))
                        .toList())
                .filter(houses -> !houses.isEmpty() && houses.size() * size == cells.size())
                .findFirst()
                .map(houses -> new Overhang(
                        houses,
                        cages.stream()
                                .filter(cage -> cells.containsAll(cage.cells()))
                                .toList(),
                        cages.stream()
                                .filter(cage -> !cells.containsAll(cage.cells()))
                                .toList()));
    }

    public int total() {
        return House.total(houses);
    }

    /** The cells of the houses that the cages inside miss. */
    public CellSet innies() {
        return cells().minus(cellsOf(inside));
    }

    /** The cells that stick out. There are none to add up unless cages cover the houses. */
    public CellSet outies() {
        return cellsOf(crossing).containsAll(innies()) ? cellsOf(crossing).minus(cells()) : CellSet.NONE;
    }

    public int sumInside() {
        return inside.stream().mapToInt(Cage::sum).sum();
    }

    public int sumCovering() {
        return sumInside() + crossing.stream().mapToInt(Cage::sum).sum();
    }

    private CellSet cells() {
        return houses.stream().map(House::cells).reduce(CellSet.NONE, CellSet::or);
    }

    private static CellSet cellsOf(List<Cage> cages) {
        return cages.stream().map(Cage::cells).reduce(CellSet.NONE, CellSet::or);
    }
}
