package sudoku.problemdomain.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sudoku.problemdomain.text.Message;
import sudoku.testing.English;

class DiskFaultsTest {
    @Test
    void aLibrarysWordsAreNotShown() {
        assertThat(List.of(
                        new IOException("Stream closed"),
                        new EOFException("Unexpected end of ZLIB input stream"),
                        new IOException(new IllegalStateException("No glyph"))))
                .extracting(DiskFaults::reason)
                .containsOnly(Message.of("disk.unknown"));
    }

    @Test
    void theSystemsReasonIsShownWithoutThePath() {
        assertThat(shown(new FileSystemException("game.new", null, "Read-only file system")))
                .isEqualTo("Read-only file system");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It refuses to open a folder, so no read fails")
    void theSystemsReasonForAFailedReadIsShownEvenIfALibraryWrappedIt(@TempDir Path folder) {
        IOException fault = catchIOException(() -> Files.readAllBytes(folder));

        assertThat(shown(fault)).isEqualTo(fault.getMessage());
        assertThat(shown(new IOException("I/O error writing PNG file!", fault))).isEqualTo(fault.getMessage());
    }

    private static String shown(IOException fault) {
        return English.WORDING.text(DiskFaults.reason(fault));
    }
}
