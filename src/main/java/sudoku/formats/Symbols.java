package sudoku.formats;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.text.Term;

/** Reads the cells of a grid, working out from all of them together which symbols it uses. */
final class Symbols {
    private static final String BLANKS = ".0*_-xX ";
    private static final String USUAL = "123456789ABCDEFG";

    /** Without the gaps between its grids, and with them. */
    private static final List<Integer> SAMURAI_CELLS = List.of(369, 441);

    private static final int LONGEST_CELL = 40;

    private static final Pattern CELL = Pattern.compile(
            "=?(?:[\"']|\\*\\*)?\\s*(?:([0-9]{1,2})(?:\\.0*)?(?:[Ee]\\+00)?|([A-Pa-p.*_xX-]?)|(-1(?:\\.0*)?|(?i:null|none|nil|nan)))\\s*(?:[\"']|\\*\\*)?");

    private Symbols() {}

    /** A cell as a spreadsheet or a program writes it: perhaps quoted or bold, 2.0 for 2, and -1 or null for a blank. */
    static Optional<String> cell(String field) {
        Matcher cell = CELL.matcher(field.strip());
        return field.length() <= LONGEST_CELL && cell.matches()
                ? Optional.of(cell.group(3) != null ? "." : Objects.requireNonNullElse(cell.group(1), cell.group(2)))
                : Optional.empty();
    }

    static boolean isSymbol(char character) {
        return (character >= '0' && character <= '9')
                || (character >= 'A' && character <= 'P')
                || (character >= 'a' && character <= 'p')
                || (character != ' ' && BLANKS.indexOf(character) >= 0);
    }

    static boolean areSymbols(String text) {
        for (int index = 0; index < text.length(); index++) {
            // Blanks and digits come in no order, so one test that both pass spares the processor a guess.
            char symbol = text.charAt(index);
            if (((char) (symbol - '.') > '9' - '.' || symbol == '/') && !isSymbol(symbol)) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Whether a text is a long run of cells with a few other characters among them. */
    static boolean isDamaged(String text) {
        long cells = text.chars()
                .filter(symbol -> symbol == '.' || Character.isDigit(symbol))
                .count();
        return sizeFor(text.length()) >= 8 && cells >= 0.9 * text.length() && !text.matches("(?s).*[\\s,|].*");
    }

    /** The size of grid that has this many cells, or 0. */
    static int sizeFor(int cells) {
        int size = (int) Math.sqrt(cells);
        return size * size == cells && Geometry.CLASSIC_SIZES.contains(size) ? size : 0;
    }

    /** A character for each cell: 1-9 then A-G; or A-P; or 0-9 then A-F, where something else is the blank. */
    static Grid grid(String cells) throws FormatException {
        int size = sizeFor(cells.length());
        if (size == 0) {
            throw SAMURAI_CELLS.contains(cells.length())
                    ? FormatException.unsupported("samurai")
                    : FormatException.of("input.length", Term.count(cells.length()));
        }
        String alphabet = size > 9 ? alphabet(cells.toUpperCase(Locale.ROOT), size) : USUAL;
        int[] digits = new int[cells.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            char symbol = cells.charAt(cell);
            int plain = Math.max(0, symbol - '0');
            boolean usual = size <= 9 && symbol >= '.' && symbol != '/' && plain <= size;
            digits[cell] = usual ? plain : digit(symbol, alphabet, cell, size);
        }
        return Grid.of(digits);
    }

    private static int digit(char symbol, String alphabet, int cell, int size) throws FormatException {
        int digit = alphabet.indexOf(Character.toUpperCase(symbol)) + 1;
        if (digit > size || (digit == 0 && BLANKS.indexOf(symbol) < 0)) {
            throw notADigit(String.valueOf(symbol), cell, size);
        }
        return digit;
    }

    /** A token for each cell: nothing, one symbol, or a decimal number. */
    static Grid grid(List<String> tokens) throws FormatException {
        if (RegionMaps.isMap(tokens)) {
            return RegionMaps.regions(tokens);
        }
        int size = sizeFor(tokens.size());
        if (countsFromZero(tokens, size)) {
            return grid(tokens.stream()
                    .map(token -> token.equals(".") ? token : String.valueOf(Integer.parseInt(token) + 1))
                    .toList());
        }
        boolean decimal = tokens.stream().anyMatch(token -> token.length() > 1);
        StringBuilder cells = new StringBuilder();
        for (String token : tokens) {
            if (token.matches("0?[0-9]|1[0-6]") && decimal) {
                cells.append(Integer.parseInt(token) == 0 ? '.' : DigitSet.symbol(Integer.parseInt(token)));
            } else if (token.length() > 1 && size > 0) {
                throw notADigit(token, cells.length(), size);
            } else {
                cells.append(token.isEmpty() ? '.' : token.charAt(0));
            }
        }
        return grid(cells.toString());
    }

    static FormatException notADigit(String token, int cell, int size) {
        return token.contains("\uFFFD")
                ? FormatException.of("input.encoding")
                : FormatException.of(
                        "input.symbol",
                        Term.text(Tidy.name(token)),
                        Term.count(cell / size + 1),
                        Term.count(cell % size + 1),
                        Term.count(size));
    }

    static Puzzle classic(Grid givens) {
        return new Puzzle(Geometry.classic(givens.size()), givens);
    }

    /** Whether every digit of the first grid is in the second too. */
    static boolean isPartOf(Grid part, Grid whole) {
        return part.size() == whole.size() && !part.differences(whole).intersects(part.filled());
    }

    /** Whether a full grid is the answer to a puzzle. An empty grid asks nothing. */
    static boolean solves(Grid full, Grid puzzle) {
        return !puzzle.isFull() && !puzzle.filled().isEmpty() && isPartOf(puzzle, full);
    }

    /** With another blank, a few zeros and never the highest digit, 0 is a digit. */
    private static boolean countsFromZero(List<String> tokens, int size) {
        int zeros = Collections.frequency(tokens, "0");
        return zeros > 0
                && zeros <= size
                && Collections.frequency(tokens, ".") > size
                && tokens.stream()
                        .allMatch(token ->
                                token.equals(".") || (token.matches("[0-9]{1,2}") && Integer.parseInt(token) < size));
    }

    private static String alphabet(String cells, int size) {
        if (cells.chars().noneMatch(symbol -> symbol >= '1' && symbol <= '9')) {
            return cells.chars().anyMatch(symbol -> symbol > 'G' && symbol <= 'P') ? "ABCDEFGHIJKLMNOP" : USUAL;
        }
        return size == Geometry.LARGEST && cells.contains("0") && !cells.contains("G") && cells.matches(".*[.*_X-].*")
                ? "0123456789ABCDEF"
                : USUAL;
    }
}
