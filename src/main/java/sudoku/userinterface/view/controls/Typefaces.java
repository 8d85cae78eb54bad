package sudoku.userinterface.view.controls;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.FeatherIkonHandler;

/** The two weights of Inter that ship with the program, and the icons. JavaFX knows each weight as a family of its own. */
public final class Typefaces {
    public static final String REGULAR = load("Inter-Regular.otf");
    public static final String STRONG = load("Inter-SemiBold.otf");

    static final String ICONS = load(new FeatherIkonHandler().getFontResourceAsStream());

    private Typefaces() {}

    /** Loads these fonts and the system's own, in which every text is measured once before its style arrives. It may run while the toolkit starts, which nothing that makes a scene may. */
    public static void prepare() {

        new Text("1").getLayoutBounds();
    }

    /** The first of some families that the system has. The first call with any lists its fonts, so is not for the FX thread. */
    public static Optional<String> installed(List<String> wanted) {
        return wanted.stream()
                .filter(family -> Font.getFamilies().contains(family))
                .findFirst();
    }

    private static String load(String file) {
        return load(Typefaces.class.getResourceAsStream("/sudoku/userinterface/view/fonts/" + file));
    }

    private static String load(InputStream bytes) {
        try (bytes) {
            // Loading goes through a temporary file, so on a full disk the system's font has to do.
            return Objects.requireNonNullElseGet(Font.loadFont(bytes, 1), Font::getDefault)
                    .getFamily();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
