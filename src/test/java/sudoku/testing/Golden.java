package sudoku.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Holds text to a file in {@code src/test/resources/golden}. After a change that is meant, {@code -Dgolden.update=true} rewrites it. */
public final class Golden {
    private Golden() {}

    public static void assertMatches(String name, String actual) throws IOException {
        if (!name.matches("[\\w-]+\\.txt")) {
            throw new IllegalArgumentException("Only what is in that folder may be rewritten: " + name);
        }
        Path file = Path.of("src/test/resources/golden", name);
        if (Boolean.getBoolean("golden.update")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, actual + "\n");
        }
        assertThat(actual.lines())
                .containsExactlyElementsOf(Files.readString(file).lines().toList());
    }
}
