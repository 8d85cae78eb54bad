package sudoku.computationlogic.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.testing.Puzzles;

class CoachTest {
    private final SudokuGame hard = Puzzles.game(Puzzles.HARD);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void hintsAloneFinishAGameAndNoneRepeats(boolean withNotes) {
        SudokuGame game = withNotes ? GameLogic.fillNotes(hard, hard.geometry().allCells()) : hard;
        Set<Conclusions> given = new HashSet<>();
        while (!game.state().isOver()) {
            Advice.Next next = (Advice.Next) advise(game);
            assertThat(given.add(next.step().conclusions())).isTrue();
            game = Coach.follow(game, next, true);
        }
        assertThat(given).anyMatch(conclusions -> !conclusions.removals().isEmpty());
    }

    @Test
    void aWrongEntryComesBeforeAnyStepAndCanBeTakenOutAlone() {
        Candidate mistake = Puzzles.plausibleMistake(hard);
        SudokuGame wrong = GameLogic.enter(hard, CellSet.of(mistake.cell()), mistake.digit(), true);
        SudokuGame later = GameLogic.paint(wrong, CellSet.of(0), 3);

        assertThat(advise(later)).isEqualTo(new Advice.WrongEntries(CellSet.of(mistake.cell())));
        assertThat(Coach.follow(later, advise(later), true).board())
                .isEqualTo(GameLogic.paint(hard, CellSet.of(0), 3).board());
        assertThat(Coach.undoToBefore(later, advise(later)).board()).isEqualTo(hard.board());
    }

    @Test
    void fullNotesThatLostTheTrueDigitAreAMistakeButPartialOnesAreNot() {
        int cell = Puzzles.plausibleMistake(hard).cell();
        int digit = Puzzles.solution(hard).get(cell);
        SudokuGame full =
                GameLogic.toggleNote(GameLogic.fillNotes(hard, hard.geometry().allCells()), CellSet.of(cell), digit);
        SudokuGame partial = GameLogic.toggleNote(GameLogic.fillNotes(hard, CellSet.of(cell)), CellSet.of(cell), digit);

        assertThat(advise(full)).isEqualTo(new Advice.LostNotes(List.of(new Candidate(cell, digit))));
        assertThat(advise(Coach.follow(full, advise(full), true))).isInstanceOf(Advice.Next.class);
        assertThat(advise(partial)).isInstanceOf(Advice.Next.class);
    }

    private static Advice advise(SudokuGame game) {
        return Coach.advise(game, 0, Budget.standard());
    }
}
