package sudoku.userinterface.view.controls;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javafx.scene.text.Font;

/** The two weights of Inter that ship with the program. JavaFX knows each weight as a family of its own. */
public final class Typefaces {
    public static final String REGULAR = load("Inter-Regular.otf");
    public static final String STRONG = load("Inter-SemiBold.otf");

    private Typefaces() {}

    private static String load(String file) {
        try (InputStream bytes = Typefaces.class.getResourceAsStream("/sudoku/userinterface/view/fonts/" + file)) {
            // Loading goes through a temporary file, so on a full disk the system's font has to do.
            return Objects.requireNonNullElse(Font.loadFont(bytes, 1), Font.getDefault())
                    .getFamily();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
