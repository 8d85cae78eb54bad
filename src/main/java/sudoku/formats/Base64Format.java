package sudoku.formats;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.problemdomain.grid.Grid;

/** A line with 0 for its blanks, in standard base64. */
public final class Base64Format {
    /** Cells are ASCII, so the first character of each group of four is one of a few, and never a cell's symbol. */
    private static final Pattern SHAPE = Pattern.compile("(?:[L-RY-Z][\\w+/]{3}){5,85}(?:[L-RY-Z][\\w+/]{1,2}={0,2})?");

    private Base64Format() {}

    public static String write(Grid givens) {
        return Base64.getEncoder()
                .encodeToString(LineFormat.write(givens).replace('.', '0').getBytes(StandardCharsets.US_ASCII));
    }

    static Optional<Grid> find(String line) throws FormatException {
        if (!SHAPE.matcher(line).matches() || line.contains("_")) {
            return Optional.empty();
        }
        String cells = new String(Base64.getDecoder().decode(line.replace("=", "")), StandardCharsets.ISO_8859_1);
        return Optional.of(LineFormat.read(cells));
    }
}
