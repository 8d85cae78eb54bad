package sudoku.userinterface.logic;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.testing.Puzzles;

/** Gives a test the presenters, with an easy puzzle on the board. */
abstract class PresenterTest {
    final SudokuGame easy = Puzzles.game(Puzzles.EASY);
    final int empty = easy.digits().cellsWith(0).first();
    final int right = Puzzles.solution(easy).get(empty);
    Rig rig;

    @TempDir
    Path folder;

    @BeforeEach
    void start() {
        rig = new Rig(folder);
        rig.paste(Puzzles.EASY);
    }

    @AfterEach
    void stop() {
        rig.close();
    }

    void killAndRestart() {
        rig.close();
        rig = new Rig(folder);
    }
}
