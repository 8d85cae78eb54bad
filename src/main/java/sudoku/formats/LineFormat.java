package sudoku.formats;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.text.Term;

/** A classic puzzle as one run of cells, row by row: 1-9 then A-G, and a dot for a blank. Its length gives the size. */
public final class LineFormat {
    /** A run shorter than this is a word or a number, and not a puzzle that has lost some cells. */
    private static final int SHORTEST = 11;

    /** A run of nothing but digits that is shorter than this is a number, unless it is a 4x4. */
    private static final int LONGEST_NUMBER = 30;

    private static final Pattern FIELD = Pattern.compile("[^\\s,;:|#=/&`<>\"'()\\[\\]]+");
    private static final Pattern ROUNDED = Pattern.compile("\"?[0-9]([.,][0-9]+)?[Ee]\\+[0-9]{2}");
    private static final Pattern GAPS = Pattern.compile("[\\s|/,;\"']+");
    private static final Pattern LETTERS = Pattern.compile("[\\p{L}_-]+");
    private static final Pattern EDGES = Pattern.compile("^[\\s,;:#\"']+|[\\s,;:#\"']+$");

    private LineFormat() {}

    public static String write(Grid grid) {
        char[] cells = new char[grid.size() * grid.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = grid.get(cell) == 0 ? '.' : DigitSet.symbol(grid.get(cell));
        }
        return new String(cells);
    }

    /** Reads a run of cells with nothing around it. */
    public static Grid read(String cells) throws FormatException {
        return Symbols.grid(cells);
    }

    /**
     * Finds the puzzle among whatever else a line holds, such as a rating, a solution or a comment. Something that is nearly
     * a puzzle is a damaged one and no comment, so it is an error.
     */
    static Optional<PortablePuzzle> find(String line) throws FormatException {
        if (ROUNDED.matcher(line).lookingAt()) {
            throw FormatException.of("input.rounded");
        }
        int hash = line.indexOf('#');
        String text = hash < 0 ? line : line.substring(0, hash);
        String comment = hash < 0 ? "" : line.substring(hash + 1);
        List<String> runs = FIELD.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(LineFormat::looksLikeCells)
                .toList();
        Optional<String> longest = runs.stream().max(Comparator.comparingInt(String::length));
        Optional<Grid> spread = spread(text, longest.isEmpty());
        if (spread.isPresent() || longest.isEmpty()) {
            return spread.map(grid -> PortablePuzzle.of(Symbols.classic(grid)).named(Tidy.name(comment)));
        }
        Puzzle puzzle = Symbols.classic(read(longest.get()));
        String rest = text;
        for (String run : runs) {
            if (run.length() == longest.get().length()) {
                puzzle = puzzleOf(puzzle, read(run));
                rest = rest.replace(run, "");
            }
        }
        return Optional.of(PortablePuzzle.of(puzzle)
                .named(EDGES.matcher(Tidy.name(rest + " " + comment)).replaceAll("")));
    }

    /** Of a puzzle and its solution, in either order, the puzzle. Of givens and a region map, the jigsaw. */
    private static Puzzle puzzleOf(Puzzle known, Grid second) throws FormatException {
        Grid first = known.givens();
        if (RegionMaps.showsRegions(first) != RegionMaps.showsRegions(second)) {
            return RegionMaps.showsRegions(first) ? RegionMaps.jigsaw(second, first) : RegionMaps.jigsaw(first, second);
        } else if (!first.equals(second) && !first.isFull() && !second.isFull()) {
            throw FormatException.of("input.two-puzzles");
        }
        return first.isFull() && Symbols.isPartOf(second, first) ? known.withGivens(second) : known;
    }

    /** Mostly symbols; not a word, and not a row of stars or dots in a heading. */
    private static boolean looksLikeCells(String run) {
        boolean fits = Symbols.sizeFor(run.length()) > 0;
        long symbols = run.chars().filter(LineFormat::mayBeCell).count();
        long plain = run.chars()
                .filter(character -> character == '.' || Character.isDigit(character))
                .count();
        boolean number = !fits && run.length() < LONGEST_NUMBER && run.matches("[0-9]+([._-][0-9]+){0,3}");
        if (number || run.length() < SHORTEST || symbols < run.length() * 0.9) {
            return false;
        }
        if (run.chars().noneMatch(Character::isDigit)) {
            return fits && (plain > 0 || run.length() > 100);
        }
        // A hash or a file's name has letters that no small grid has.
        return run.length() > 100
                || fits
                || plain * 4 > run.length() * 3L
                || run.chars().noneMatch(symbol -> Character.isLetter(symbol) && symbol != 'x' && symbol != 'X');
    }

    /** A symbol, or what an unknown encoding has left of one. */
    private static boolean mayBeCell(int character) {
        return Symbols.isSymbol((char) character) || character == '?' || character == '\uFFFD';
    }

    /** A puzzle with gaps between its cells, boxes or rows. The groups must be equally long, or a rating could pass for cells. */
    private static Optional<Grid> spread(String text, boolean mayBeDamaged) throws FormatException {
        List<String> fields = CsvFormat.fields(text).orElse(List.of());
        if (Symbols.sizeFor(fields.size()) > 0) {
            return Optional.of(Symbols.grid(fields));
        }
        List<String> groups =
                GAPS.splitAsStream(text).filter(group -> !group.isEmpty()).toList();
        String cells = String.join("", groups);
        if (groups.size() < Geometry.SMALLEST
                || !Symbols.areSymbols(cells)
                || LETTERS.matcher(cells).matches()) {
            return Optional.empty();
        } else if (Symbols.sizeFor(cells.length()) > 0
                && groups.stream()
                        .allMatch(group -> group.length() == groups.get(0).length())) {
            return Optional.of(read(cells));
        } else if (mayBeDamaged && cells.length() > LONGEST_NUMBER) {
            throw FormatException.of(
                    Symbols.sizeFor(cells.length()) > 0 ? "input.uneven" : "input.length", Term.count(cells.length()));
        }
        return Optional.empty();
    }
}
