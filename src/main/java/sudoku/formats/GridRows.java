package sudoku.formats;

import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.problemdomain.DigitSet;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Term;

/** Collects a puzzle that is written a row to a line, with or without spaces, bars and rules between its cells. */
final class GridRows {
    private static final Pattern RULE = Pattern.compile("[-=+|.:'*\\s]*");

    private final StringBuilder cells = new StringBuilder();
    private int size;

    static boolean isRule(String line) {
        return (line.contains("---") || line.contains("==="))
                && RULE.matcher(line).matches()
                && !(LineFormat.isCells(line) && isRowLength(line.length()));
    }

    /** Whether a line continues the grid begun, or can begin one. */
    boolean takes(String line) {
        if (size > 0) {
            return true;
        }
        String row = LineFormat.unspaced(line);
        if (!LineFormat.isCells(row)
                || !isRowLength(row.length())
                || row.chars().allMatch(Character::isLetter)) {
            return false;
        }
        // Sixteen cells are a row of a 16x16 only if they could not be a whole 4x4.
        return row.length() < Geometry.LARGEST
                || row.chars().anyMatch(symbol -> DigitSet.digitOf((char) symbol) > Geometry.SMALLEST);
    }

    /** Adds a row, and returns the grid if it was the last. */
    Optional<Grid> add(String line) throws FormatException {
        String row = LineFormat.unspaced(line);
        if (size > 0 && row.length() != size) {
            throw FormatException.of("input.row-length", Term.count(row.length()), Term.count(size));
        }
        size = row.length();
        cells.append(row);
        if (cells.length() < size * size) {
            return Optional.empty();
        }
        Grid grid = LineFormat.read(cells.toString());
        cells.setLength(0);
        size = 0;
        return Optional.of(grid);
    }

    void requireFinished() throws FormatException {
        if (size > 0) {
            throw FormatException.of("input.rows-missing", Term.count(cells.length() / size), Term.count(size));
        }
    }

    private static boolean isRowLength(int length) {
        return Geometry.CLASSIC_SIZES.contains(length);
    }
}
