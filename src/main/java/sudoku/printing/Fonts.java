package sudoku.printing;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The two weights of Roboto that printing embeds. The window's Inter has outlines of a kind that PDFBox cannot embed. */
final class Fonts {
    private Fonts() {}

    static InputStream open(boolean strong) {
        return Objects.requireNonNull(
                Fonts.class.getResourceAsStream(strong ? "Roboto-Medium.ttf" : "Roboto-Regular.ttf"));
    }

    static Font load(boolean strong) throws IOException {
        try (InputStream bytes = open(strong)) {
            return Font.createFont(Font.TRUETYPE_FONT, bytes);
        } catch (FontFormatException e) {
            throw new IOException(e);
        }
    }
}
