package sudoku.computationlogic;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;

/** Makes jigsaw regions: starts from tidy ones, and has neighbors trade cells at random for as long as both stay whole. */
final class JigsawMaker {
    private static final int TRADES_PER_CELL = 12;

    /** How much longer than a square's a region's outline may grow. More would make snakes. */
    private static final double RAGGEDNESS = 1.55;

    private JigsawMaker() {}

    /** The regions may allow no full grid; only a search tells. */
    static Geometry random(int size, SplittableRandom random) {
        CellSet[] regions = strips(size);
        for (int trades = 0;
                trades < TRADES_PER_CELL * size * size
                        || Stream.of(regions)
                                        .filter(region -> isRectangle(region, size))
                                        .count()
                                > 1;
                trades++) {
            int one = random.nextInt(size);
            int other = random.nextInt(size);
            int[] given = regions[one].and(regions[other].neighbors(size)).toArray();
            int[] taken = regions[other].and(regions[one].neighbors(size)).toArray();
            if (given.length > 0) {
                int out = given[random.nextInt(given.length)];
                int in = taken[random.nextInt(taken.length)];
                CellSet first = regions[one].without(out).with(in);
                CellSet second = regions[other].without(in).with(out);
                if (isShapely(first, size) && isShapely(second, size)) {
                    regions[one] = first;
                    regions[other] = second;
                }
            }
        }
        int[] labels = new int[size * size];
        for (int index = 0; index < size; index++) {
            for (int cell : regions[index]) {
                labels[cell] = index;
            }
        }
        return Geometry.withBlocks(size, labels);
    }

    /** Cuts up a path that winds up and down along strips a few rows high, turning at the end of each. */
    private static CellSet[] strips(int size) {
        int height = (int) Math.sqrt(size);
        CellSet[] regions = new CellSet[size];
        Arrays.fill(regions, CellSet.NONE);
        int placed = 0;
        for (int top = 0; top < size; top += height) {
            for (int step = 0; step < size; step++) {
                int column = top / height % 2 == 0 ? step : size - 1 - step;
                for (int row = top; row < Math.min(size, top + height); row++) {
                    regions[placed / size] = regions[placed / size].with(row * size + column);
                    placed++;
                }
            }
        }
        return regions;
    }

    private static boolean isShapely(CellSet region, int size) {
        int outline = region.stream()
                .map(cell -> 4 - CellSet.of(cell).neighbors(size).and(region).size())
                .sum();
        return region.isConnected(size) && outline <= 4 * Math.sqrt(size) * RAGGEDNESS;
    }

    private static boolean isRectangle(CellSet region, int size) {
        return region.stream().map(cell -> cell / size).distinct().count()
                        * region.stream().map(cell -> cell % size).distinct().count()
                == size;
    }
}
