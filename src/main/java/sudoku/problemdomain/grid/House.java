package sudoku.problemdomain.grid;

import java.util.List;

/** Cells that hold every digit once. A <em>slot</em> is a cell's position among them, in reading order. */
public final class House {
    /** What players call the house. Boxes and regions are both <em>blocks</em>. */
    public enum Kind {
        ROW,
        COLUMN,
        BOX,
        REGION,
        DIAGONAL,
        /** A further region, which is shaded. */
        EXTRA,
        /** The cells at one place in each block. */
        GROUP
    }

    private final int id;
    private final Kind kind;
    private final int number;
    private final CellSet cells;
    private final int[] cellAt;
    private final byte[] slotOf;

    House(int id, Kind kind, int number, CellSet cells) {
        this.id = id;
        this.kind = kind;
        this.number = number;
        this.cells = cells;
        cellAt = cells.toArray();
        slotOf = new byte[cellAt[cellAt.length - 1] + 1];
        for (int slot = 0; slot < cellAt.length; slot++) {
            slotOf[cellAt[slot]] = (byte) slot;
        }
    }

    /** The house's index in {@link Geometry#houses()}. */
    public int id() {
        return id;
    }

    public Kind kind() {
        return kind;
    }

    /** Which of its kind this is, from 0. */
    public int number() {
        return number;
    }

    public boolean isBlock() {
        return kind == Kind.BOX || kind == Kind.REGION;
    }

    public CellSet cells() {
        return cells;
    }

    public int cell(int slot) {
        return cellAt[slot];
    }

    /** The slot of one of this house's own cells. */
    public int slot(int cell) {
        return slotOf[cell];
    }

    /** The cells in the slots whose bits are set. */
    public CellSet cellsAt(int slots) {
        long[] words = new long[4];
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            int cell = cellAt[Integer.numberOfTrailingZeros(rest)];
            words[cell >> 6] |= 1L << cell;
        }
        return new CellSet(words[0], words[1], words[2], words[3]);
    }

    /** The mask of the slots that hold any of these cells. */
    public int slotsOf(CellSet some) {
        int slots = 0;
        CellSet own = some.and(cells);
        for (int cell = own.first(); cell >= 0; cell = own.after(cell)) {
            slots |= 1 << slotOf[cell];
        }
        return slots;
    }

    @Override
    public String toString() {
        return kind + " " + (number + 1);
    }

    /** What the digits of one house add up to, on a grid of a size. */
    public static int total(int size) {
        return size * (size + 1) / 2;
    }

    public static int total(List<House> houses) {
        return houses.size() * total(houses.get(0).cellAt.length);
    }
}
