package sudoku.drawing;

import java.util.Comparator;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;

/**
 * Where a cell's notes sit: each digit always in the same spot, 1 at the top left. Points are within one cell.
 *
 * @param caged whether notes must keep clear of cage outlines, and of the strip at the top where a sum may be
 */
public record NoteLayout(int size, boolean caged) {
    public static NoteLayout of(Layout layout) {
        return new NoteLayout(layout.size(), layout.rules().stream().anyMatch(rule -> rule.look() == Look.OUTLINE));
    }

    /** The room that one note has, across and down. */
    public double pitch() {
        return Math.min(width(), height()) / columns();
    }

    /** The room that a row of notes has. */
    public double width() {
        return caged ? 0.78 : 0.88;
    }

    public Point middle() {
        return at(0.5, 0.5);
    }

    public Point spot(int digit) {
        int rows = (size + columns() - 1) / columns();
        return at(((digit - 1) % columns() + 0.5) / columns(), (Math.floorDiv(digit - 1, columns()) + 0.5) / rows);
    }

    /** The digit whose spot is nearest. */
    public int digitAt(Point point) {
        return IntStream.rangeClosed(1, size)
                .boxed()
                .min(Comparator.comparingDouble(digit -> new Segment(spot(digit), point).length()))
                .orElseThrow();
    }

    /** The spot of the nth of so many corner marks: along the top, then along the bottom, with the corners taken first. */
    public Point corner(int index, int count) {
        int onTop = Math.max(2, (count + 1) / 2);
        boolean top = index < onTop;
        int inRow = top ? onTop : Math.max(2, count - onTop);
        double edge = 0.5 / columns();
        return at(edge + (1 - 2 * edge) * (top ? index : index - onTop) / (inRow - 1), top ? edge : 1 - edge);
    }

    private int columns() {
        return (int) Math.ceil(Math.sqrt(size));
    }

    private double height() {
        return caged ? 0.64 : 0.88;
    }

    private Point at(double across, double down) {
        return new Point((1 - width()) / 2 + across * width(), (caged ? 0.265 : 0.06) + down * height());
    }
}
