package sudoku.problemdomain.grid;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules of a grid as they are drawn and stored. Unlike a {@link Geometry} it is light, and may be unfinished.
 *
 * @param blocks each cell's block, from 0
 * @param clues kept in one order, so that equal rules make equal layouts
 */
public record Layout(int size, List<Integer> blocks, List<Clue> clues) {
    private static final Comparator<Clue> ORDER = Comparator.<Clue, String>comparing(
                    clue -> clue.rule().id())
            .thenComparingInt(clue -> clue.cells().isEmpty() ? 0 : clue.cells().get(0))
            .thenComparing(Clue::signature);

    public Layout {
        if (size < Geometry.SMALLEST
                || size > Geometry.LARGEST
                || blocks.size() != size * size
                || blocks.stream().anyMatch(block -> block < 0 || block >= size)) {
            throw new LayoutException(LayoutException.Flaw.BLOCKS);
        }
        for (Clue clue : clues) {
            if (clue.cells().stream().anyMatch(cell -> cell < 0 || cell >= size * size)) {
                throw new LayoutException(LayoutException.Flaw.OFF_GRID);
            }
        }
        blocks = List.copyOf(blocks);
        clues = clues.size() < 2
                ? List.copyOf(clues)
                : clues.stream().distinct().sorted(ORDER).toList();
    }

    /** Boxes of a height, which must divide the size. A height of 1 makes each row a block. */
    public static Layout boxes(int size, int height) {
        return new Layout(
                size,
                IntStream.range(0, size * size)
                        .mapToObj(cell -> cell / size / height * height + cell % size / (size / height))
                        .toList(),
                List.of());
    }

    /** Boxes as tall as they can be without being taller than wide. */
    public static Layout usual(int size) {
        return boxes(
                size,
                IntStream.rangeClosed(1, (int) Math.sqrt(size))
                        .filter(height -> size % height == 0)
                        .max()
                        .orElse(1));
    }

    public CellSet block(int number) {
        return CellSet.where(blocks.size(), cell -> blocks.get(cell) == number);
    }

    /** The height of the boxes, if the blocks are boxes. */
    public OptionalInt boxHeight() {
        return IntStream.range(2, size)
                .filter(height -> size % height == 0 && blocks.equals(boxes(size, height).blocks))
                .findFirst();
    }

    public Layout withBlocks(List<Integer> value) {
        return new Layout(size, value, clues);
    }

    public List<Clue> cluesOf(Rule rule) {
        return clues.stream().filter(clue -> clue.rule().equals(rule)).toList();
    }

    /** The rules that have a clue here. */
    public List<Rule> rules() {
        return clues.stream().map(Clue::rule).distinct().toList();
    }

    public Layout plus(List<Clue> more) {
        return new Layout(
                size, blocks, Stream.concat(clues.stream(), more.stream()).toList());
    }

    public Layout minus(Predicate<Clue> unwanted) {
        return new Layout(size, blocks, clues.stream().filter(unwanted.negate()).toList());
    }

    /** Throws {@link LayoutException} if a block has the wrong size, or a clue does not fit. */
    public Geometry geometry() {
        return clues.isEmpty()
                        && Geometry.CLASSIC_SIZES.contains(size)
                        && equals(Geometry.classic(size).layout())
                ? Geometry.classic(size)
                : new Geometry(this);
    }
}
