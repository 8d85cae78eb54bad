package sudoku.formats;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;

/** Grids whose cells are no digits, but name the region or the cage that each cell is in. */
final class RegionMaps {
    private RegionMaps() {}

    /** N labels with N cells each, all in one piece. No puzzle has that, nor any solution. */
    static boolean showsRegions(Grid labels) {
        int size = labels.size();
        int[] counts = new int[size + 1];
        for (int cell = 0; cell < size * size; cell++) {
            if (++counts[labels.get(cell)] > size) {
                return false;
            }
        }
        return IntStream.rangeClosed(0, size)
                .allMatch(label -> counts[label] == 0
                        || (counts[label] == size && labels.cellsWith(label).isConnected(size)));
    }

    /** Whether three cells in four have a neighbor with the same label. */
    static boolean isMap(List<String> cells) {
        int size = Symbols.sizeFor(cells.size());
        if (size == 0 || cells.stream().anyMatch(cell -> cell.isEmpty() || cell.length() > 3 || cell.equals("."))) {
            return false;
        }
        long paired = IntStream.range(0, cells.size())
                .filter(cell -> CellSet.of(cell).neighbors(size).stream()
                        .anyMatch(other -> cells.get(other).equals(cells.get(cell))))
                .count();
        // A label that fills a third of the grid is the blank, or noise.
        return paired * 4 >= cells.size() * 3L
                && cells.stream().distinct().allMatch(label -> Collections.frequency(cells, label) * 3 < cells.size());
    }

    /** Numbers the regions of a map. One of cages is refused. */
    static Grid regions(List<String> cells) throws FormatException {
        int size = Symbols.sizeFor(cells.size());
        List<String> labels = cells.stream().distinct().toList();
        return Optional.of(labels)
                .filter(all -> all.size() == size)
                .map(all -> Grid.of(size, cell -> all.indexOf(cells.get(cell)) + 1))
                .filter(RegionMaps::showsRegions)
                .orElseThrow(() -> FormatException.unsupported("cage-map"));
    }

    static Puzzle jigsaw(Grid givens, Grid regions) {
        return new Puzzle(Geometry.withBlocks(givens.size(), regions.toArray()), givens);
    }
}
