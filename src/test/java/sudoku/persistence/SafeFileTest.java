package sudoku.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.problemdomain.storage.Loaded;

class SafeFileTest {
    @Test
    void aFileThatDoesNotFitInMemoryIsReportedAndLeftWhereItIs(@TempDir Path folder) throws IOException {
        Codec<String, String> hungry = new Codec<>(1, String.class, text -> text, text -> {
            throw new OutOfMemoryError("Java heap space");
        });
        SafeFile<String> file = new SafeFile<>(folder.resolve("large"), folder.resolve("damaged"), hungry);
        file.write("value");

        assertThat(file.read().trouble()).containsInstanceOf(Loaded.Trouble.Inaccessible.class);
        assertThat(folder.resolve("large")).exists();
    }
}
