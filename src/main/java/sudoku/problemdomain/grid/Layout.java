package sudoku.problemdomain.grid;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The rules of a grid as they are drawn and stored. Unlike a {@link Geometry} it is light, and may be unfinished.
 *
 * @param blocks each cell's block, from 0
 */
public record Layout(int size, List<Integer> blocks, List<Geometry.Diagonal> diagonals, List<Cage> cages) {
    public Layout {
        if (size < Geometry.SMALLEST
                || size > Geometry.LARGEST
                || blocks.size() != size * size
                || blocks.stream().anyMatch(block -> block < 0 || block >= size)) {
            throw new IllegalArgumentException("No grid has size " + size + " and these blocks");
        }
        blocks = List.copyOf(blocks);
        diagonals = diagonals.stream().distinct().sorted().toList();
        cages = cages.stream()
                .sorted(Comparator.comparingInt(cage -> cage.cells().first()))
                .toList();
    }

    /** Boxes of a height, which must divide the size. A height of 1 makes each row a block. */
    public static Layout boxes(int size, int height) {
        return new Layout(
                size,
                IntStream.range(0, size * size)
                        .mapToObj(cell -> cell / size / height * height + cell % size / (size / height))
                        .toList(),
                List.of(),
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
        return new Layout(size, value, diagonals, cages);
    }

    public Layout withDiagonals(List<Geometry.Diagonal> value) {
        return new Layout(size, blocks, value, cages);
    }

    public Layout withCages(List<Cage> value) {
        return new Layout(size, blocks, diagonals, value);
    }

    /** Throws {@link IllegalArgumentException} if a block has the wrong size, or a cage does not fit. */
    public Geometry geometry() {
        return Geometry.CLASSIC_SIZES.contains(size)
                        && equals(Geometry.classic(size).layout())
                ? Geometry.classic(size)
                : new Geometry(this);
    }
}
