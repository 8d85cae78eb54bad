package sudoku.userinterface.logic.play;

import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.House;
import sudoku.userinterface.Cue;

/** Works out what a move deserves by way of motion. */
final class Cues {

    private Cues() {}

    static List<Cue> between(SudokuGame before, SudokuGame after) {
        Grid digits = after.digits();
        CellSet placed = digits.differences(before.digits()).and(digits.filled());
        if (placed.isEmpty() || after.history().moves().equals(before.history().moves())) {
            return List.of();
        } else if (after.state() == GameState.COMPLETE) {
            return List.of(new Cue(Cue.Kind.WON, after.geometry().allCells()));
        } else if (after.state() == GameState.GIVEN_UP) {
            return List.of();
        }
        CellSet sound = digits.filled().minus(after.puzzle().conflicts(digits));
        CellSet completed = Stream.concat(
                        after.geometry().houses().stream().map(House::cells),
                        placed.stream().map(digits::get).mapToObj(digits::cellsWith))
                .filter(cells -> cells.size() == digits.size() && cells.intersects(placed) && sound.containsAll(cells))
                .reduce(CellSet.NONE, CellSet::or);
        return Stream.of(new Cue(Cue.Kind.PLACED, placed), new Cue(Cue.Kind.COMPLETED, completed))
                .filter(cue -> !cue.cells().isEmpty())
                .toList();
    }
}
