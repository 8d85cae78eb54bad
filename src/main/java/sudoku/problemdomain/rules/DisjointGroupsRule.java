package sudoku.problemdomain.rules;

import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Look;

/** The first cells of all blocks hold every digit once, and so do the second, and so on. */
final class DisjointGroupsRule extends DrawnRule {
    DisjointGroupsRule() {
        super("disjoint-groups", Gesture.SWITCH, Look.NONE);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        List<int[]> blocks = IntStream.range(0, grid.size())
                .mapToObj(block -> grid.layout().block(block).toArray())
                .toList();
        for (int place = 0; place < grid.size(); place++) {
            int slot = place;
            grid.house(
                    House.Kind.GROUP,
                    place,
                    CellSet.of(blocks.stream().mapToInt(cells -> cells[slot]).toArray()));
        }
    }
}
