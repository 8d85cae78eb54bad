package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.rules.Cage;
import sudoku.testing.Puzzles;
import sudoku.testing.RandomMoves;

class GameLogicTest {
    private static final CellSet FIRST = CellSet.of(1);
    private static final CellSet SECOND = CellSet.of(2);

    private final SudokuGame start = Puzzles.game("1..." + "..1." + ".1.." + "4.2.");

    @Test
    void theSameDigitAgainClearsIt() {
        SudokuGame once = GameLogic.enter(start, FIRST, 2, true);

        assertThat(once.digits().get(1)).isEqualTo(2);
        assertThat(GameLogic.enter(once, FIRST, 2, true).board()).isEqualTo(start.board());
    }

    @Test
    void aDigitThatTheGridLacksDoesNothing() {
        assertThat(GameLogic.enter(start, FIRST, 5, true)).isSameAs(start);
        assertThat(GameLogic.toggleNote(start, FIRST, 5)).isSameAs(start);
    }

    @Test
    void aNoteGoesToAllOrFromAllIfAllHaveIt() {
        SudokuGame both = GameLogic.toggleNote(GameLogic.toggleNote(start, FIRST, 3), CellSet.of(0, 1, 2), 3);

        assertThat(both.board().where(content -> content.notes().contains(3))).containsExactly(1, 2);
        assertThat(GameLogic.toggleNote(both, CellSet.of(0, 1, 2), 3).board()).isEqualTo(start.board());
    }

    @Test
    void eraseTakesTheDigitThenTheNotesThenTheColor() {
        SudokuGame painted = GameLogic.paint(start, FIRST, 4);
        SudokuGame noted = GameLogic.toggleCorner(GameLogic.toggleNote(painted, FIRST, 3), FIRST, 2);
        SudokuGame game = GameLogic.enter(noted, FIRST, 4, true);

        for (SudokuGame expected : List.of(noted, painted, start)) {
            game = GameLogic.erase(game, FIRST);
            assertThat(game.board()).isEqualTo(expected.board());
        }
    }

    @Test
    void takingADigitBackInAnyWayRestoresTheNotesThatItCleared() {
        SudokuGame noted = GameLogic.toggleCorner(GameLogic.toggleNote(start, SECOND, 3), SECOND, 3);
        SudokuGame wrong = GameLogic.enter(noted, FIRST, 3, true);

        assertThat(wrong.board().get(2).pencilled()).isEmpty();
        assertThat(List.of(
                        GameLogic.undo(wrong),
                        GameLogic.erase(wrong, FIRST),
                        GameLogic.enter(wrong, FIRST, 3, true),
                        GameLogic.enter(wrong, FIRST, 2, true)))
                .allSatisfy(back ->
                        assertThat(back.board().get(2)).isEqualTo(noted.board().get(2)));
    }

    @Test
    void notesComeBackInWhateverOrderCopiesOfADigitComeAndGo() {
        SplittableRandom random = new SplittableRandom(5);
        SudokuGame hard = Puzzles.game(Puzzles.HARD);
        CellSet all = hard.geometry().allCells();
        SudokuGame noted = GameLogic.fillNotes(hard, all);
        int[] places =
                noted.board().where(content -> content.notes().contains(8)).toArray();
        SudokuGame game = noted;
        for (int move = 0; move < 200; move++) {
            game = GameLogic.enter(game, CellSet.of(places[random.nextInt(places.length)]), 8, true);
        }

        assertThat(GameLogic.erase(game, all).board()).isEqualTo(noted.board());
    }

    @Test
    void notesFilledInBesideAWrongDigitGainItWhenItGoes() {
        SudokuGame filled = GameLogic.fillNotes(GameLogic.enter(start, FIRST, 3, true), SECOND);

        assertThat(GameLogic.erase(filled, FIRST).board().get(2).notes()).containsExactly(3, 4);
    }

    @Test
    void withoutTidyingNotesStayUntilTidied() {
        SudokuGame game = GameLogic.enter(GameLogic.fillNotes(start, SECOND), FIRST, 3, false);

        assertThat(game.board().get(2).notes()).containsExactly(3, 4);
        assertThat(GameLogic.tidyNotes(game).board().get(2).notes()).containsExactly(4);
    }

    @Test
    void aFullButWrongGridIsNotWon() {
        SudokuGame game = GameLogic.enter(start, start.geometry().allCells(), 2, true);

        assertThat(game.digits().isFull()).isTrue();
        assertThat(game.state()).isEqualTo(GameState.ACTIVE);
        assertThat(game.win()).isEmpty();
    }

    @Test
    void aWinCountsOnceAndLocksTheBoard() {
        SudokuGame easy = Puzzles.game(Puzzles.EASY);
        CellSet all = easy.geometry().allCells();
        SudokuGame won = GameLogic.reveal(easy, all, Puzzles.solution(easy), true);
        SudokuGame later = GameLogic.restart(won).withTime(Duration.ofMinutes(9), Instant.EPOCH);

        assertThat(won.win()).isPresent();
        assertThat(List.of(GameLogic.undo(won), GameLogic.erase(won, all), GameLogic.paint(won, all, 1)))
                .containsOnly(won);
        assertThat(GameLogic.reveal(later, all, Puzzles.solution(easy), true).win())
                .isEqualTo(won.win());
    }

    @Test
    void notesInACageFollowItsSum() {
        SudokuGame killer =
                Puzzles.game(Puzzles.blank(Geometry.classic(4).plus(List.of(new Cage(CellSet.of(1, 2), 4).clue()))));

        assertThat(GameLogic.fillNotes(killer, FIRST).board().get(1).notes()).containsExactly(1, 3);
        assertThat(GameLogic.tidyNotes(GameLogic.toggleNote(killer, FIRST, 2)).board())
                .isEqualTo(killer.board());
    }

    @Test
    void aRestartCanBeUndone() {
        SudokuGame played = GameLogic.enter(start, FIRST, 2, true);

        assertThat(GameLogic.restart(played).board()).isEqualTo(start.board());
        assertThat(GameLogic.undo(GameLogic.restart(played)).board()).isEqualTo(played.board());
    }

    @Test
    void noMixOfMovesChangesAGivenAndAllOfThemUndoAndRedo() {
        SplittableRandom random = new SplittableRandom(8);
        SudokuGame first = Puzzles.game(Puzzles.HARD);
        SudokuGame game = first;
        for (int move = 0; move < 1500; move++) {
            game = RandomMoves.next(game, random);
            assertThat(game.digits().without(first.digits().cellsWith(0)))
                    .isEqualTo(first.puzzle().givens());
        }
        Board last = game.board();
        int depth = game.history().cursor();
        for (int move = 0; move < depth; move++) {
            game = GameLogic.undo(game);
        }
        assertThat(depth).isGreaterThan(500);
        assertThat(game.board()).isEqualTo(first.board());
        for (int move = 0; move < depth; move++) {
            game = GameLogic.redo(game);
        }
        assertThat(game.board()).isEqualTo(last);
    }

    @Test
    void automaticNotesDoNotShieldAColorFromErase() {
        SudokuGame painted = GameLogic.paint(GameLogic.toggleAutomaticNotes(start), FIRST, 4);
        CellContent erased = GameLogic.erase(painted, FIRST).board().get(1);

        assertThat(erased.colors()).isEmpty();
        assertThat(erased.notes()).isNotEmpty();
    }
}
