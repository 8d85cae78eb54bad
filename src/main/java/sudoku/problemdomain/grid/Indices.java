package sudoku.problemdomain.grid;

/** A read-only array of ints. It lets engines walk a geometry's tables at array speed without copying them. */
public final class Indices {
    private final int[] values;

    Indices(int[] values) {
        this.values = values;
    }

    public static Indices of(int... values) {
        return new Indices(values.clone());
    }

    public CellSet asCells() {
        return CellSet.of(values);
    }

    public int size() {
        return values.length;
    }

    public int get(int index) {
        return values[index];
    }
}
