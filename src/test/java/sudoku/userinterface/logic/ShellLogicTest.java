package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.text.Message;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Notice;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Sheet;

class ShellLogicTest extends PresenterTest {
    @Test
    void aFirstRunOpensOnAnEasyGame(@TempDir Path unused) {
        try (Rig first = new Rig(unused)) {
            assertThat(English.WORDING.text(first.play.title())).isEqualTo("Easy");
            assertThat(first.warning()).isEmpty();
        }
    }

    @Test
    void aFaultBringsTheOpenSheetUpToDate() {
        AtomicInteger refreshes = new AtomicInteger();
        rig.shell.prepare(Sheet.PRINT, refreshes::incrementAndGet);
        rig.shell.onSheet(Sheet.PRINT);
        rig.shell.onFault(Optional.empty());

        assertThat(refreshes).hasValue(2);
    }

    @Test
    void aPastedPuzzleIsCheckedInTheBackground() {
        rig.shell.onPaste(Puzzles.HARD);
        assertThat(rig.digits()).isEqualTo(easy.digits());
        rig.work();

        assertThat(English.WORDING.text(rig.play.title())).isEqualTo("Hard");
    }

    @ParameterizedTest
    @CsvSource({
        "1..1............, 'the 1 is repeated in row 1, columns 1 and 4'",
        "123....4........, no solution",
        "1..............., more than one solution",
        "1234341221434321, nothing to play",
        "hello, No puzzle was found"
    })
    void whatCannotBePlayedSaysWhyAndLeavesTheGame(String text, String reason) {
        rig.paste(text);

        assertThat(rig.warning()).contains(reason);
        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void thePlayerIsToldOfADamagedSave() throws IOException {
        rig.enter(empty, right);
        rig.control.onMark(Mode.COLOR, 1);
        for (File file : folder.resolve("games").toFile().listFiles((parent, name) -> name.endsWith(".game"))) {
            Files.writeString(file.toPath(), "rubbish");
        }

        killAndRestart();

        assertThat(rig.warning()).contains("damaged", "last good copy");
        assertThat(rig.cell(empty).digit()).isEqualTo(right);
    }

    @Test
    void playGoesOnUnderALastingNoticeWhileTheDiskRefuses() throws IOException {
        Path games = folder.resolve("games");
        Files.move(games, folder.resolve("away"));
        Files.createFile(games);

        rig.enter(empty, right);
        rig.shell.onDismiss();
        rig.pass(60);
        assertThat(rig.frame.saveFailure()).isPresent();
        assertThat(rig.play.saving()).isEqualTo(PlayState.Saving.FAILING);
        rig.control.onPause();
        Files.delete(games);
        rig.pass(6);

        assertThat(rig.frame.saveFailure()).isEmpty();
        killAndRestart();
        assertThat(rig.cell(empty).digit()).isEqualTo(right);
    }

    @Test
    void theOfferOfTheFirstStepsStaysUntilItIsAnswered() {
        rig.pass(60);
        killAndRestart();
        assertThat(rig.frame.invitation().text()).isNotEmpty();
        rig.shell.onInvitation(false);
        killAndRestart();

        assertThat(rig.frame.invitation()).isEqualTo(Notice.NONE);
    }

    @Test
    void aNewDayOffersItsPuzzleUntilThatIsBegun() {
        SudokuGame yesterdays = easy.withTime(Duration.ZERO, rig.services.now().minus(Duration.ofDays(1)));
        rig.shell.onInvitation(false);
        rig.play(yesterdays);
        killAndRestart();
        assertThat(rig.frame.invitation().text()).containsExactly(Message.of("daily.offer"));
        rig.shell.onInvitation(true);
        rig.work();
        assertThat(rig.control.game().origin()).isEqualTo(new Origin.Daily(rig.services.today()));
        rig.control.onFillNotes();
        rig.play(yesterdays);
        killAndRestart();

        assertThat(rig.frame.invitation()).isEqualTo(Notice.NONE);
    }
}
