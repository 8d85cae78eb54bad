package sudoku.buildlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataFolderTest {
    private final Path home = Path.of("home").toAbsolutePath();
    private final Path other = Path.of("other").toAbsolutePath();

    @Test
    void eachPlatformHasItsOwnPlace() {
        assertThat(DataFolder.find("Linux", home, Map.of())).isEqualTo(home.resolve(".local/share/sudoku"));
        assertThat(DataFolder.find("Linux", home, Map.of("XDG_DATA_HOME", other.toString())))
                .isEqualTo(other.resolve("sudoku"));
        assertThat(DataFolder.find("Mac OS X", home, Map.of()))
                .isEqualTo(home.resolve("Library/Application Support/Sudoku"));
        assertThat(DataFolder.find("Windows 11", home, Map.of("APPDATA", other.toString())))
                .isEqualTo(other.resolve("Sudoku"));
    }

    @Test
    void anEmptyOrRelativeVariableIsIgnored() {
        assertThat(List.of("", "data"))
                .allMatch(value -> DataFolder.find("Linux", home, Map.of("XDG_DATA_HOME", value))
                        .startsWith(home));
    }
}
