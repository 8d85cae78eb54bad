package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Rule;

/** The digits of a {@link Cage} do not repeat, and add up to its sum. No cell is in two. */
record CageRule() implements Rule {
    @Override
    public String id() {
        return "cage";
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
        Cage cage = Cage.of(clue);
        grid.reserve(clue);
        grid.distinct(cage.cells());
        grid.constrain(new CageSums(cage, grid.size()));
    }
}
