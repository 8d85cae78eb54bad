package sudoku.testing;

import java.util.List;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Rule;

/** A rule that nothing but the tests knows: the digits of its two cells rise. It stands for the next rule to be added. */
public record Rising() implements Rule {
    public static Clue clue(int lower, int higher) {
        return new Clue(new Rising(), List.of(lower, higher), List.of());
    }

    @Override
    public String id() {
        return "rising-pair";
    }

    @Override
    public Gesture gesture() {
        return Gesture.AREA;
    }

    @Override
    public Look look() {
        return Look.OUTLINE;
    }

    @Override
    public void apply(Clue clue, Geometry.Builder grid) {
        grid.constrain(new Pair(Indices.of(clue.cells().get(0), clue.cells().get(1))));
    }

    private record Pair(Indices cells) implements Constraint {
        @Override
        public void support(int[] options, int[] supported) {
            int lower = options[cells.get(0)];
            int higher = options[cells.get(1)];
            supported[0] = higher == 0 ? 0 : lower & (Integer.highestOneBit(higher) - 1);
            supported[1] = higher & -(Integer.lowestOneBit(lower) << 1);
        }

        @Override
        public int cost() {
            return 2;
        }
    }
}
