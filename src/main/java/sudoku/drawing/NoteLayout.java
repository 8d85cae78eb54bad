package sudoku.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Layout;

/**
 * Where a cell's notes sit: each digit always in the same spot, 1 at the top left. Points are within one cell.
 *
 * @param caged whether notes must keep clear of cage outlines, and of the strip at the top where a sum may be
 * @param clearance how far they must keep from the sides, for dots and the like
 */
public record NoteLayout(int size, boolean caged, double clearance) {
    /** A pencil mark as it is drawn, with the width that it may take. It can be a note and a corner mark at once. */
    public record Spot(int digit, Point at, double room, boolean note, boolean corner) {
        public double distance(Point point) {
            return new Segment(at, point).length();
        }
    }

    public static NoteLayout of(Layout layout) {
        return new NoteLayout(
                layout.size(),
                Strips.areUsed(layout),
                layout.clues().stream().mapToDouble(Badges::clearance).max().orElse(0));
    }

    /** The room that one note has, across and down. */
    public double pitch() {
        return Math.min(width(), height()) / columns();
    }

    /** The room that a row of notes has. */
    public double width() {
        return 1 - 2 * Math.max(clearance, caged ? 0.11 : 0.06);
    }

    private Point middle() {
        return at(0.5, 0.5);
    }

    public Point spot(int digit) {
        int rows = (size + columns() - 1) / columns();
        return at(((digit - 1) % columns() + 0.5) / columns(), (Math.floorDiv(digit - 1, columns()) + 0.5) / rows);
    }

    /** The digit whose spot is nearest. */
    public int digitAt(Point point) {
        return nearest(spots(DigitSet.upTo(size), DigitSet.NONE, false), point)
                .orElseThrow()
                .digit();
    }

    /**
     * Where each of a cell's pencil marks is drawn. Among notes in their own places a corner mark takes its digit's place, so
     * that notes look the same in every cell.
     */
    public List<Spot> spots(DigitSet notes, DigitSet corners, boolean inRow) {
        if (!inRow && !notes.isEmpty()) {
            return notes.or(corners).stream()
                    .mapToObj(digit ->
                            new Spot(digit, spot(digit), pitch(), notes.contains(digit), corners.contains(digit)))
                    .toList();
        }
        List<Spot> spots = new ArrayList<>();
        int[] noted = notes.stream().toArray();
        int rows = corners.isEmpty() ? (noted.length + columns()) / (columns() + 1) : 1;
        for (int row = 0; row < rows; row++) {
            int first = (noted.length * row + rows - 1) / rows;
            int count = (noted.length * (row + 1) + rows - 1) / rows - first;
            double step = Math.min(0.72 * pitch(), width() / count);
            for (int index = 0; index < count; index++) {
                spots.add(new Spot(
                        noted[first + index],
                        new Point(
                                0.5 + (index - (count - 1) / 2.0) * step,
                                middle().y() + (row - (rows - 1) / 2.0) * 0.9 * pitch()),
                        step,
                        true,
                        false));
            }
        }
        int[] marked = corners.stream().toArray();
        for (int index = 0; index < marked.length; index++) {
            spots.add(new Spot(
                    marked[index],
                    corner(index, marked.length),
                    Math.min(pitch(), width() / Math.max(2, (marked.length + 1) / 2)),
                    false,
                    true));
        }
        return spots;
    }

    public static Optional<Spot> nearest(List<Spot> spots, Point point) {
        return spots.stream().min(Comparator.comparingDouble(spot -> spot.distance(point)));
    }

    /** The spot of the nth of so many corner marks: along the top, then along the bottom, with the corners taken first. */
    private Point corner(int index, int count) {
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
        return 1 - top() - Math.max(clearance, caged ? 0.095 : 0.06);
    }

    private double top() {
        return Math.max(clearance, caged ? 0.265 : 0.06);
    }

    private Point at(double across, double down) {
        return new Point((1 - width()) / 2 + across * width(), top() + down * height());
    }
}
