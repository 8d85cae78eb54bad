package sudoku.userinterface.view;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.testing.Puzzles;

class LibraryWindowTest extends WindowTest {
    @Test
    void aGameLeftForAnotherIsResumedWholeAndAnUntouchedOneIsGone() {
        String begun = beginAndLeave();
        assertThat(shows("#tile-1")).isFalse();
        click("#tile-0");

        await(() -> digits().equals(begun));
        press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(digits()).isEqualTo(Puzzles.EASY);
        await(() -> folder.resolve("games").toFile().list((parent, name) -> name.endsWith(".game")).length == 1);
    }

    @Test
    void aGameIsRenamedDeletedAndBroughtBack() {
        beginAndLeave();
        press(KeyCode.F2);
        type("train");
        press(KeyCode.ENTER);
        await(() -> shows("train") && shows("Easy · Classic 9×9"));
        press(KeyCode.DELETE);
        awaitText("#placeholder", "No games yet");
        click("#toast-offer");
        await(() -> !shows("#placeholder"));
        reopen();
        click("#tab-library");

        await(() -> shows("train") && shows("Easy · Classic 9×9"));
    }

    @Test
    void undoingTheDeletionOfTheGameInPlayPutsItBackInPlay() {
        click(cell(empty));
        type(right);
        String begun = digits();
        click("#tab-library");
        await(() -> shows("#tile-0"));
        click("#delete");
        awaitText("#placeholder", "No games yet");
        click("#toast-offer");
        await(() -> shows("#tile-0"));
        click("#tab-play");

        assertThat(digits()).isEqualTo(begun);
    }

    @Test
    void theFilterTellsStatesApartAndAWinOutlivesItsGame() {
        finish(Puzzles.solution(easy));
        click("#tab-library");
        await(() -> shows("#tile-0"));
        click("#filter-open");
        assertThat(text("#placeholder")).isEqualTo("No game is in that state.");
        click("#filter-solved");
        click("#delete");
        awaitText("#placeholder", "No games yet");
        reopen();
        click("#tab-library");
        click("#part-statistics");

        awaitText("#statistics-0", "Easy, 1, 0:");
        assertThat(text("#statistics-caption")).isEqualTo("1 of 1 solved, 1 without help");
    }

    @Test
    void theDailyPuzzleIsResumedAndTickedInTheCalendar() {
        click("#new-game");
        click("#earlier-days");
        assertThat(shows(".day-dot")).isFalse();
        press(KeyCode.ESCAPE);
        String today = playDaily();
        SudokuGame game = Puzzles.game(today);
        finish(Puzzles.solution(game));
        click("#new-game");
        awaitText("#daily-easy", "Easy · Solved in");
        assertThat(playDaily()).doesNotContain(".");

        click("#new-game");
        click("#earlier-days");
        assertThat(shows(".day-dot")).isTrue();
        click("#day-2026-03-17");
        assertThat(text("#daily-date")).isEqualTo("Tuesday, 17 March");
        assertThat(playDaily()).contains(".").isNotEqualTo(today);
    }

    @Test
    void aCollectionIsWorkedThroughByKeyboard() {
        paste(Puzzles.HARD + "\n" + Puzzles.EASY);
        awaitText("#chosen-title", "No. 1 · Hard");
        assertThat(shows("Any level") && shows("By number")).isTrue();
        type(2);
        press(KeyCode.ENTER);
        awaitText("#chosen-title", "No. 2 · Easy");
        press(KeyCode.ENTER);
        awaitText("#subtitle", "Pasted puzzles");
        finish(Puzzles.solution(easy));
        press(KeyCode.ENTER);
        await(() -> digits().equals(Puzzles.HARD));

        click("#tab-library");
        awaitText("#collection-solved", "1 of 2 solved");
        click("#show-unsolved");
        assertThat(shows("#puzzle-2")).isFalse();
        click("#collections");
        await(() -> shows("#tile-0") && shows("1 of 2 solved"));
    }

    @Test
    void goingToAPuzzleThatAFilterHidBringsItIntoSight() {
        paste((Puzzles.EASY + "\n").repeat(2_000));
        await(() -> shows("#puzzle-1"));
        click("#show-solved");
        click("#go-to");
        type("1500");
        press(KeyCode.ENTER);

        await(() -> shows("#puzzle-1500"));
        assertThat(shows("#puzzle-1")).isFalse();
    }

    private String playDaily() {
        click("#daily-easy");
        await(() -> shows("#time"));
        return digits();
    }

    private String beginAndLeave() {
        click(cell(empty));
        type(right);
        String begun = digits();
        paste(Puzzles.HARD);
        await(() -> digits().equals(Puzzles.HARD));
        click("#tab-library");
        await(() -> shows("#tile-0"));
        return begun;
    }
}
