package sudoku.pictures;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Shapes;

/** How heavy the line between each two cells is, which tells where the boxes are. */
final class Walls {
    private static final int REACH = 11;

    /** A wall is at least so much heavier than a line within a box. */
    private static final double HEAVIER = 1.25;

    private final int size;
    private final List<List<Integer>> edges;
    private final float[] weights;
    private final Layout boxes;
    private final boolean irregular;
    private final Layout layout;

    Walls(Raster grid, int size) {
        this.size = size;
        Plane gray = grid.gray();
        Plane turned = gray.transposed();
        edges = Shapes.edges(size);
        weights = new float[edges.size()];
        for (int index = 0; index < weights.length; index++) {
            int after = edges.get(index).get(1);
            weights[index] = after == edges.get(index).get(0) + 1
                    ? weigh(gray, after % size, after / size)
                    : weigh(turned, after / size, after % size);
        }
        boxes = findBoxes();
        irregular = findIrregular();
        layout = irregular ? findRegions() : boxes;
    }

    /** The regions that the walls enclose, if they are those of a jigsaw, and otherwise boxes. */
    Layout layout() {
        return layout;
    }

    boolean isJigsaw() {
        return !layout.equals(boxes);
    }

    private Layout findRegions() {
        float between = (Plane.quantile(weights, 0.2) + Plane.quantile(weights, 0.85)) / 2;
        int[] labels = IntStream.range(0, size * size).toArray();
        for (int index = 0; index < weights.length; index++) {
            int from = labels[edges.get(index).get(0)];
            int to = weights[index] < between ? labels[edges.get(index).get(1)] : from;
            Arrays.setAll(labels, cell -> labels[cell] == from ? to : labels[cell]);
        }
        boolean jigsaw = IntStream.of(labels)
                .allMatch(label ->
                        IntStream.of(labels).filter(other -> other == label).count() == size);
        return jigsaw ? Geometry.withBlocks(size, labels).layout() : boxes;
    }

    /** The usual boxes or, if the walls say so, the same on their side. */
    private Layout findBoxes() {
        Layout usual = Layout.usual(size);
        Layout tall = Layout.boxes(size, size / usual.boxHeight().orElseThrow());
        return contrast(tall) > Math.max(HEAVIER, contrast(usual)) ? tall : usual;
    }

    /** Whether there are walls around boxes, or around the regions of a jigsaw. */
    boolean enclose() {
        return contrast(layout) > HEAVIER;
    }

    /** Whether there are walls, and many of them are not where boxes have theirs. */
    boolean areIrregular() {
        return irregular;
    }

    private boolean findIrregular() {
        float light = Plane.quantile(weights, 0.2);
        float heavy = Plane.quantile(weights, 0.85);
        float between = (light + heavy) / 2;
        return heavy > 2 * light + 20
                && Plane.quantile(on(boxes, true), 0.2) < between
                && Plane.quantile(on(boxes, false), 0.85) > between;
    }

    private double contrast(Layout blocks) {
        return (Plane.quantile(on(blocks, true), 0.5) + 3) / (Plane.quantile(on(blocks, false), 0.5) + 3);
    }

    private float[] on(Layout blocks, boolean walls) {
        int[] chosen = IntStream.range(0, weights.length)
                .filter(index -> blocks.blocks()
                                .get(edges.get(index).get(0))
                                .equals(blocks.blocks().get(edges.get(index).get(1)))
                        != walls)
                .toArray();
        float[] some = new float[chosen.length];
        IntStream.range(0, chosen.length).forEach(index -> some[index] = weights[chosen[index]]);
        return some;
    }

    /** All that is darker than both sides, or all that is lighter. */
    private static float weigh(Plane gray, int line, int row) {
        float[] across = new float[2 * REACH];
        int along = Ink.SIDE / 2;
        for (int y = 0; y < along; y++) {
            for (int x = 0; x < across.length; x++) {
                across[x] += gray.get(line * Ink.SIDE - REACH + x, row * Ink.SIDE + along / 2 + y) / along;
            }
        }
        float darker = 0;
        float lighter = 0;
        for (float value : across) {
            darker += Math.max(0, Math.min(across[0], across[across.length - 1]) - value);
            lighter += Math.max(0, value - Math.max(across[0], across[across.length - 1]));
        }
        return Math.max(darker, lighter);
    }
}
