package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** The walls of the blocks cut a line into pieces that all have one sum. */
final class RegionSumRule extends DrawnRule {
    RegionSumRule() {
        super("region-sum", Gesture.PATH, Look.REGION_SUM);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        List<Integer> blocks = grid.layout().blocks();
        List<List<Integer>> pieces = new ArrayList<>();
        for (int index = 0; index < clue.cells().size(); index++) {
            if (index == 0
                    || !blocks.get(clue.cells().get(index))
                            .equals(blocks.get(clue.cells().get(index - 1)))) {
                pieces.add(new ArrayList<>());
            }
            pieces.get(pieces.size() - 1).add(clue.cells().get(index));
        }
        require(clue.cellSet().size() == clue.cells().size());
        // Holding each against each passes a short piece's limits on to all at once.
        for (int one = 0; one < pieces.size(); one++) {
            for (int other = one + 1; other < Math.min(pieces.size(), one + grid.size()); other++) {
                Sum.bind(
                        grid,
                        pieces.get(one),
                        pieces.get(other).stream()
                                .collect(Collectors.toMap(cell -> cell, cell -> 1, Integer::sum, LinkedHashMap::new)),
                        0);
            }
        }
    }
}
