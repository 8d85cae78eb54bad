package sudoku.buildlogic;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the platform wants a program to keep its user's data. */
final class DataFolder {
    private DataFolder() {}

    static Path find(String system, Path home, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return absolute(environment.get("APPDATA"))
                    .orElse(home.resolve("AppData/Roaming"))
                    .resolve("Sudoku");
        }
        // On macOS the variable is unusual, but whoever sets it means it.
        return absolute(environment.get("XDG_DATA_HOME"))
                .map(folder -> folder.resolve("sudoku"))
                .orElse(home.resolve(
                        system.startsWith("Mac") ? "Library/Application Support/Sudoku" : ".local/share/sudoku"));
    }

    /** A relative path would put the games wherever the program happened to be started. */
    private static Optional<Path> absolute(@Nullable String path) {
        return Optional.ofNullable(path).map(Path::of).filter(Path::isAbsolute);
    }
}
