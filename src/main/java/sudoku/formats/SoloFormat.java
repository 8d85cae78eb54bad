package sudoku.formats;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Game ids of Simon Tatham's Solo: parameters, a colon, the givens, and then any region borders, cage borders and sums. */
public final class SoloFormat {
    private static final Pattern SHAPE = Pattern.compile(
            "([0-9]{1,2})(?:x([0-9]{1,2}))?((?:[jxka]|r[24]|md?[248]|d[tbiaeu]){0,9})([:#])([0-9a-z_,]+)");
    private static final Pattern ITEM = Pattern.compile("[a-z]|[0-9]{1,3}");
    private static final int LONGEST_RUN = 26;

    private SoloFormat() {}

    /** Solo has both diagonals or none, cages of two cells or more that cover the grid, and no other rule. */
    static boolean holds(Geometry geometry) {
        List<Clue> others =
                geometry.layout().minus(clue -> clue.rule().equals(Rules.CAGE)).clues();
        List<Cage> cages = Cage.in(geometry.layout());
        return (others.isEmpty() || others.equals(Rules.DIAGONALS))
                && cages.stream()
                        .allMatch(
                                cage -> cage.cells().size() > 1 && cage.cells().isConnected(geometry.size()))
                && (cages.isEmpty()
                        || cages.stream().mapToInt(cage -> cage.cells().size()).sum() == geometry.cellCount())
                && geometry.houses().stream()
                        .allMatch(house -> !house.isBlock() || house.cells().isConnected(geometry.size()));
    }

    public static String write(Puzzle puzzle) {
        Layout layout = puzzle.geometry().layout();
        int size = layout.size();
        OptionalInt height = layout.boxHeight();
        StringJoiner parts = new StringJoiner(",").add(numbers(puzzle.givens().toArray()));
        if (height.isEmpty()) {
            parts.add(borders(size, layout.blocks()::get));
        }
        if (!Cage.in(layout).isEmpty()) {
            int[] cageOf = new int[size * size];
            int[] sums = new int[size * size];
            for (Cage cage : Cage.in(layout)) {
                cage.cells().forEach(cell -> cageOf[cell] = cage.cells().first());
                sums[cage.cells().first()] = cage.sum();
            }
            parts.add(borders(size, cell -> cageOf[cell])).add(numbers(sums));
        }
        return (height.isEmpty() ? size + "j" : height.getAsInt() + "x" + size / height.getAsInt())
                + (layout.clues().containsAll(Rules.DIAGONALS) ? "x" : "")
                + (Cage.in(layout).isEmpty() ? "" : "k") + ":" + parts;
    }

    static Optional<PortablePuzzle> find(String line) throws FormatException {
        Matcher id = SHAPE.matcher(line.toLowerCase(Locale.ROOT));
        if (!id.matches()
                || (id.group(2) == null && id.group(3).isEmpty() && !id.group(5).matches(".*[a-z].*"))) {
            return Optional.empty();
        } else if (id.group(4).equals("#")) {
            throw FormatException.unsupported("solo-seed");
        }
        String flags = id.group(3);
        boolean jigsaw = flags.contains("j");
        int height = Integer.parseInt(id.group(1));
        int size = height * (id.group(2) != null ? Integer.parseInt(id.group(2)) : jigsaw ? 1 : height);
        if (size < Geometry.SMALLEST || size > Geometry.LARGEST) {
            throw FormatException.unsupported("size", Term.count(size));
        }
        return Optional.of(PortablePuzzle.of(
                puzzle(size, height, flags, List.of(id.group(5).split(",", -1)))));
    }

    private static Puzzle puzzle(int size, int height, String flags, List<String> parts) throws FormatException {
        boolean jigsaw = flags.contains("j");
        if (parts.size() != 1 + (jigsaw ? 1 : 0) + (flags.contains("k") ? 2 : 0)) {
            throw damaged();
        }
        try {
            Geometry blocks = jigsaw
                    ? Geometry.withBlocks(size, pieces(size, parts.get(1)))
                    : Layout.boxes(size, height).geometry();
            Layout layout = blocks.layout()
                    .plus(flags.contains("x") ? Rules.DIAGONALS : List.of())
                    .plus(
                            flags.contains("k")
                                    ? cages(
                                            pieces(size, parts.get(parts.size() - 2)),
                                            numbers(size, parts.get(parts.size() - 1)))
                                    : List.of());
            CellCollector givens = new CellCollector(size);
            int[] digits = numbers(size, parts.get(0));
            for (int cell = 0; cell < digits.length; cell++) {
                givens.put(cell, digits[cell], true);
            }
            return givens.portable(layout.geometry(), "").puzzle();
        } catch (LayoutException e) {
            throw FormatException.of(e);
        }
    }

    /** A letter is a run of blanks, and an underscore parts two numbers. */
    private static String numbers(int[] cells) {
        StringBuilder text = new StringBuilder();
        int blanks = 0;
        for (int cell = 0; cell <= cells.length; cell++) {
            if (cell < cells.length && cells[cell] == 0) {
                blanks++;
                continue;
            }
            text.append("z".repeat(blanks / LONGEST_RUN))
                    .append(blanks % LONGEST_RUN == 0 ? "" : Character.toString('a' + blanks % LONGEST_RUN - 1));
            if (cell < cells.length) {
                text.append(blanks == 0 && cell > 0 ? "_" : "").append(cells[cell]);
            }
            blanks = 0;
        }
        return text.toString();
    }

    private static int[] numbers(int size, String text) throws FormatException {
        int[] cells = ITEM.matcher(text)
                .results()
                .map(MatchResult::group)
                .flatMapToInt(item -> Character.isLetter(item.charAt(0))
                        ? Arrays.stream(new int[item.charAt(0) - 'a' + 1])
                        : IntStream.of(Integer.parseInt(item)))
                .limit((long) size * size + 1)
                .toArray();
        if (cells.length != size * size) {
            throw damaged();
        }
        return cells;
    }

    /** A letter is a run of open edges and then a wall; z is 26 without the wall. A last wall ends the list. */
    private static String borders(int size, IntUnaryOperator pieceOf) {
        StringBuilder text = new StringBuilder();
        int open = 0;
        for (int edge = 0; edge <= edgeCount(size); edge++) {
            if (edge < edgeCount(size)
                    && pieceOf.applyAsInt(before(size, edge)) == pieceOf.applyAsInt(after(size, edge))) {
                open++;
                continue;
            }
            text.append("z".repeat(open / LONGEST_RUN))
                    .append(open % LONGEST_RUN == 0 ? '_' : (char) ('a' + open % LONGEST_RUN - 1));
            open = 0;
        }
        return text.toString();
    }

    /** Labels the cells so that those joined by open edges are equal. */
    private static int[] pieces(int size, String text) throws FormatException {
        int[] labels = IntStream.range(0, size * size).toArray();
        // Solo reads z as 26 but writes it for 25. Only one of the two can add up.
        int edges = text.chars()
                .map(run -> run == '_' ? 1 : Math.min(run - 'a' + 2, LONGEST_RUN))
                .sum();
        int longest = edges == edgeCount(size) + 1 ? LONGEST_RUN : LONGEST_RUN - 1;
        int edge = 0;
        for (int run : text.chars().toArray()) {
            int open = run == '_' ? 0 : Math.min(run - 'a' + 1, longest);
            if (open < 0 || edge + open > edgeCount(size)) {
                throw damaged();
            }
            for (; open > 0; open--, edge++) {
                int kept = labels[before(size, edge)];
                int merged = labels[after(size, edge)];
                Arrays.setAll(labels, cell -> labels[cell] == merged ? kept : labels[cell]);
            }
            edge += run == 'z' ? 0 : 1;
        }
        if (edge != edgeCount(size) + 1) {
            throw damaged();
        }
        return labels;
    }

    private static List<Clue> cages(int[] labels, int[] sums) {
        return Arrays.stream(labels)
                .distinct()
                .mapToObj(label -> CellSet.where(labels.length, cell -> labels[cell] == label))
                .map(cells ->
                        new Cage(cells, cells.stream().map(cell -> sums[cell]).sum()).clue())
                .toList();
    }

    private static int edgeCount(int size) {
        return 2 * size * (size - 1);
    }

    /** The edges between left and right come first, row by row; then those between upper and lower, column by column. */
    private static int before(int size, int edge) {
        int line = edge / (size - 1);
        return line < size ? line * size + edge % (size - 1) : edge % (size - 1) * size + line - size;
    }

    private static int after(int size, int edge) {
        return before(size, edge) + (edge < edgeCount(size) / 2 ? 1 : size);
    }

    private static FormatException damaged() {
        return FormatException.of("input.damaged", Message.of("format.solo"));
    }
}
