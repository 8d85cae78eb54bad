package sudoku.formats;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sudoku.problemdomain.DigitSet;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Term;

/** A classic puzzle as one run of cells, row by row: 1-9 then A-G, and a dot for a blank. Its length gives the size. */
public final class LineFormat {
    private static final String BLANKS = ".0*_-xX";
    private static final Pattern SPACING = Pattern.compile("[\\s|]");
    private static final Pattern RUN = Pattern.compile("[1-9A-Ga-g.0*_xX-]+");

    private LineFormat() {}

    /** A text without the spaces and bars that people put between cells. */
    static String unspaced(String text) {
        return SPACING.matcher(text).replaceAll("");
    }

    public static String write(Grid grid) {
        char[] cells = new char[grid.size() * grid.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = grid.get(cell) == 0 ? '.' : DigitSet.symbol(grid.get(cell));
        }
        return new String(cells);
    }

    /** Reads a run of cells with nothing around it. */
    public static Grid read(String cells) throws FormatException {
        int size = sizeFor(cells.length());
        if (size == 0) {
            throw FormatException.of("input.length", Term.count(cells.length()));
        }
        int[] digits = new int[cells.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            char symbol = cells.charAt(cell);
            digits[cell] = DigitSet.digitOf(symbol);
            if (digits[cell] > size || (digits[cell] == 0 && BLANKS.indexOf(symbol) < 0)) {
                throw FormatException.of(
                        "input.symbol",
                        Term.text(symbol),
                        Term.count(cell / size + 1),
                        Term.count(cell % size + 1),
                        Term.count(size));
            }
        }
        return Grid.of(digits);
    }

    /**
     * Finds the puzzle among whatever else a line holds, such as a rating, a solution or a comment: it is the first of
     * the longest runs of cells. A long run of the wrong length is a damaged puzzle and no comment, so it is an error.
     */
    static Optional<Grid> find(String line) throws FormatException {
        String unspaced = unspaced(line);
        if (sizeFor(unspaced.length()) > 0 && isCells(unspaced)) {
            return Optional.of(read(unspaced));
        }
        MatchResult longest = RUN.matcher(line)
                .results()
                .max(Comparator.comparingInt(run -> run.end() - run.start()))
                .orElse(null);
        if (longest == null || longest.group().length() < Geometry.SMALLEST * Geometry.SMALLEST - 2) {
            return Optional.empty();
        }
        // A stray character cuts a puzzle into runs, one of which may happen to have a smaller puzzle's length.
        int start = longest.start();
        int end = longest.end();
        while (start > 0 && !isSeparator(line.charAt(start - 1))) {
            start--;
        }
        while (end < line.length() && !isSeparator(line.charAt(end))) {
            end++;
        }
        return Optional.of(read(line.substring(start, end)));
    }

    static boolean isCells(String text) {
        return RUN.matcher(text).matches();
    }

    private static boolean isSeparator(char character) {
        return Character.isWhitespace(character) || ",;:|#=/&\"'()[]".indexOf(character) >= 0;
    }

    /** The size of grid that has this many cells, or 0. */
    private static int sizeFor(int cells) {
        int size = (int) Math.sqrt(cells);
        return size * size == cells && Geometry.CLASSIC_SIZES.contains(size) ? size : 0;
    }
}
