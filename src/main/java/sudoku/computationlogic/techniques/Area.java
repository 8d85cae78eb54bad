package sudoku.computationlogic.techniques;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.rules.Cage;

/**
 * Houses side by side, whose digits have a known total, and how the cages lie in them.
 *
 * @param inside the cages that lie wholly in it
 * @param crossing those that stick out
 */
record Area(List<House> houses, CellSet cells, List<Cage> inside, List<Cage> crossing) {
    private static final int MOST_LINES = 4;
    private static final int MOST_BLOCKS = 3;

    /** Runs of rows and of columns, and groups of blocks that touch. */
    static List<Area> allIn(Geometry geometry, List<Cage> cages) {
        int size = geometry.size();
        Map<CellSet, List<House>> found = new LinkedHashMap<>();
        for (int count = 1; count <= Math.min(MOST_LINES, size - 1); count++) {
            for (int first = 0; first < 2 * size; first++) {
                if (first % size + count <= size) {
                    List<House> lines = geometry.houses().subList(first, first + count);
                    found.put(cellsOf(lines), lines);
                }
            }
        }
        List<House> blocks = geometry.houses().subList(2 * size, 3 * size);
        List<List<House>> groups = blocks.stream().map(List::of).toList();
        for (int count = 1; count <= MOST_BLOCKS; count++) {
            groups = groups.stream()
                    .filter(group -> found.putIfAbsent(cellsOf(group), group) == null)
                    .toList();
            groups = count == MOST_BLOCKS
                    ? groups
                    : groups.stream()
                            .flatMap(group -> grown(group, blocks, size))
                            .toList();
        }
        return found.entrySet().stream()
                .map(area -> new Area(
                        area.getValue(),
                        area.getKey(),
                        cages.stream()
                                .filter(cage -> area.getKey().containsAll(cage.cells()))
                                .toList(),
                        cages.stream()
                                .filter(cage -> area.getKey().intersects(cage.cells())
                                        && !area.getKey().containsAll(cage.cells()))
                                .toList()))
                .toList();
    }

    private static Stream<List<House>> grown(List<House> group, List<House> blocks, int size) {
        CellSet around = cellsOf(group).neighbors(size);
        return blocks.stream()
                .filter(block -> block.cells().intersects(around))
                .map(block -> Stream.concat(group.stream(), Stream.of(block))
                        .sorted(Comparator.comparingInt(House::id))
                        .toList());
    }

    private static CellSet cellsOf(List<House> houses) {
        return houses.stream().map(House::cells).reduce(CellSet.NONE, CellSet::or);
    }
}
