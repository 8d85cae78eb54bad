package sudoku.problemdomain.reasoning;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.Position;

/** The steps that logic takes from a position, and whether they fill the grid. */
public record SolutionPath(Position start, List<Step> steps, boolean solved) {
    public SolutionPath {
        steps = List.copyOf(steps);
    }

    /** The position before each step, and lastly the one after them all. */
    public List<Position> positions() {
        List<Position> positions = new ArrayList<>(List.of(start));
        for (Step step : steps) {
            positions.add(positions.get(positions.size() - 1).after(step.conclusions()));
        }
        return List.copyOf(positions);
    }
}
