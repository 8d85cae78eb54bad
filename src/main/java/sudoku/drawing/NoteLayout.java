package sudoku.drawing;

import java.util.Comparator;
import java.util.stream.IntStream;

/** Where a cell's notes sit: each digit always in the same spot, 1 at the top left. Points are within one cell. */
public record NoteLayout(int size) {
    private static final double MARGIN = 0.06;

    public int columns() {
        return (int) Math.ceil(Math.sqrt(size));
    }

    /** The room that one note has, across and down. */
    public double pitch() {
        return (1 - 2 * MARGIN) / columns();
    }

    public Point spot(int digit) {
        int rows = (size + columns() - 1) / columns();
        int row = (digit - 1) / columns();
        int column = (digit - 1) % columns();
        return new Point(MARGIN + (column + 0.5) * pitch(), MARGIN + (row + 0.5) * (1 - 2 * MARGIN) / rows);
    }

    /** The digit whose spot is nearest. */
    public int digitAt(Point point) {
        return IntStream.rangeClosed(1, size)
                .boxed()
                .min(Comparator.comparingDouble(digit ->
                        Math.hypot(spot(digit).x() - point.x(), spot(digit).y() - point.y())))
                .orElseThrow();
    }

    /** The spot of the nth of so many corner marks: along the top, then along the bottom, with the corners taken first. */
    public Point corner(int index, int count) {
        int onTop = Math.max(2, (count + 1) / 2);
        boolean top = index < onTop;
        int inRow = top ? onTop : Math.max(2, count - onTop);
        double edge = MARGIN + pitch() / 2;
        return new Point(edge + (1 - 2 * edge) * (top ? index : index - onTop) / (inRow - 1), top ? edge : 1 - edge);
    }
}
