package sudoku.printing;

import java.io.InputStream;
import java.util.Objects;

/** The two weights of Roboto that printing embeds. The window's Inter has outlines of a kind that PDFBox cannot embed. */
final class Fonts {
    private Fonts() {}

    static InputStream open(boolean strong) {
        return Objects.requireNonNull(
                Fonts.class.getResourceAsStream(strong ? "Roboto-Medium.ttf" : "Roboto-Regular.ttf"));
    }
}
