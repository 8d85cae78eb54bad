package sudoku.userinterface.view.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesktopTest {

    @TempDir
    Path home;

    @Test
    void aDialogOpensWhereTheLastOneEnded() throws IOException {
        Path puzzles = Files.createDirectory(home.resolve("puzzles"));

        assertThat(Desktop.nearestFolder(puzzles)).contains(puzzles);
    }

    @Test
    void aFolderThatIsGoneOrHasBecomeAFileGivesWayToTheNearestAbove() throws IOException {
        assertThat(Desktop.nearestFolder(home.resolve("stick/puzzles"))).contains(home);
        assertThat(Desktop.nearestFolder(Files.createFile(home.resolve("letter"))))
                .contains(home);
    }
}
