package sudoku.computationlogic.search;

import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;

/** Places the singles of a classic 9x9 without making steps of them, which is several times quicker than a rating. */
public final class QuickSingles {
    private static final int SIZE = 9;
    private static final int ALL = (1 << SIZE) - 1;

    /** The cells of the rows, then the columns, then the boxes. */
    private static final int[][] HOUSES = Geometry.classic(SIZE).houses().stream()
            .map(house -> house.cells().toArray())
            .toArray(int[][]::new);

    /** For each house, the digits that it holds. */
    private final int[] held = new int[HOUSES.length];

    private final boolean[] filled = new boolean[SIZE * SIZE];
    private int open = SIZE * SIZE;

    private QuickSingles() {}

    /** Whether naked and hidden singles alone fill a puzzle that has a solution. */
    public static boolean finish(Grid givens) {
        QuickSingles grid = new QuickSingles();
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            if (givens.get(cell) != 0) {
                grid.place(cell, DigitSet.bit(givens.get(cell)));
            }
        }
        for (int before = Integer.MAX_VALUE; grid.open > 0 && grid.open < before; ) {
            before = grid.open;
            for (int house = 0; house < HOUSES.length; house++) {
                if (grid.held[house] != ALL) {
                    grid.placeIn(HOUSES[house]);
                }
            }
        }
        return grid.open == 0;
    }

    private void placeIn(int[] house) {
        int once = 0;
        int twice = 0;
        for (int cell : house) {
            int digits = candidates(cell);
            twice |= once & digits;
            once |= digits;
        }
        for (int cell : house) {
            int digits = candidates(cell);
            int single = Integer.bitCount(digits) == 1 ? digits : digits & ~twice;
            if (single != 0) {
                place(cell, single);
            }
        }
    }

    private int candidates(int cell) {
        return filled[cell] ? 0 : ALL & ~(held[cell / SIZE] | held[SIZE + cell % SIZE] | held[box(cell)]);
    }

    private void place(int cell, int bit) {
        held[cell / SIZE] |= bit;
        held[SIZE + cell % SIZE] |= bit;
        held[box(cell)] |= bit;
        filled[cell] = true;
        open--;
    }

    private static int box(int cell) {
        return 2 * SIZE + cell / 27 * 3 + cell % SIZE / 3;
    }
}
