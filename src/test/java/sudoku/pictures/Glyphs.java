package sudoku.pictures;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The outlines of digits and letters in free fonts, each one high and centered on the origin. */
final class Glyphs {
    /** The files of Debian's packages that {@code docs/pictures.md} lists. */
    private static final Pattern PRINT = Pattern.compile(
            "(?!.*(Ital|Ita\\.|Oblique|Hairline|Thin|Math|Extra[LB]))(Liberation|Nimbus|C059|P052|URW|DejaVu|Roboto|OpenSans|Carlito|LeagueSpartan|ClearSans|Lato|Cantarell-[^V]|Quicksand|ComicNeue-Bold).*\\.[ot]tf");

    private static final Pattern HAND = Pattern.compile("(BecauseWe|[bB]reip|dkg|femkeklaver|Humor).*\\.[ot]tf");

    static final List<String> SYMBOLS = List.of("0 1 2 3 4 5 6 7 8 9 A B C D E F G 10 11 12 13 14 15 16".split(" "));

    private final List<List<Shape>> printed = new ArrayList<>();
    private final List<List<Shape>> written = new ArrayList<>();

    Glyphs(Path folder) throws IOException, FontFormatException {
        Map<String, Path> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            all.sorted().forEach(file -> files.putIfAbsent(file.getFileName().toString(), file));
        }
        for (Map.Entry<String, Path> file : files.entrySet()) {
            boolean print = PRINT.matcher(file.getKey()).matches();
            if (print || HAND.matcher(file.getKey()).matches()) {
                Font font = Font.createFont(Font.TRUETYPE_FONT, file.getValue().toFile())
                        .deriveFont(100f);
                (print ? printed : written)
                        .add(SYMBOLS.stream()
                                .map(symbol -> outline(font, symbol))
                                .toList());
            }
        }
        System.out.println(printed.size() + " fonts of print, " + written.size() + " of handwriting");
    }

    /** A font's outlines, in the order of {@link #SYMBOLS}. */
    List<Shape> font(boolean byHand, SplittableRandom random) {
        List<List<Shape>> fonts = byHand ? written : printed;
        return fonts.get(random.nextInt(fonts.size()));
    }

    private static Shape outline(Font font, String symbol) {
        Shape shape = font.createGlyphVector(new FontRenderContext(null, true, true), symbol)
                .getOutline();
        Rectangle2D bounds = shape.getBounds2D();
        AffineTransform fit = AffineTransform.getScaleInstance(1 / bounds.getHeight(), 1 / bounds.getHeight());
        fit.translate(-bounds.getCenterX(), -bounds.getCenterY());
        return fit.createTransformedShape(shape);
    }
}
