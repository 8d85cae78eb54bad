package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** Cells differ if they are a knight's move apart, or a king's. */
final class ChessRule extends DrawnRule {
    private final List<Coordinates> moves;

    private ChessRule(String id, Coordinates... moves) {
        super(id, Gesture.SWITCH, Look.NONE);
        this.moves = List.of(moves);
    }

    static ChessRule knight() {
        return new ChessRule(
                "anti-knight",
                new Coordinates(1, 2),
                new Coordinates(1, -2),
                new Coordinates(2, 1),
                new Coordinates(2, -1));
    }

    static ChessRule king() {
        return new ChessRule("anti-king", new Coordinates(1, 1), new Coordinates(1, -1));
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        moves.forEach(move -> Shapes.pairs(grid.size(), move.row(), move.column())
                .forEach(pair -> grid.distinct(CellSet.of(pair.get(0), pair.get(1)))));
    }
}
