package sudoku.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;

/**
 * The one picture of a grid, which the board, the thumbnails, PNG and PDF each paint. Lengths are in cells, from the grid's
 * top left corner.
 *
 * @param bounds the square that holds the grid and any clues outside it
 * @param shapes from the bottom up
 */
public record Sketch(Bounds bounds, List<Shape> shapes) {

    private static final double DIGIT = 0.6;
    private static final double ICON_TEXT = 0.28;

    public record Bounds(Point corner, double side) {

        /** Where a point falls if the bounds are painted as a square of some side, from that square's top left corner. */
        public Point scaled(Point point, double painted) {
            return new Point((point.x() - corner.x()) * painted / side, (point.y() - corner.y()) * painted / side);
        }
    }

    public sealed interface Shape {
        Ink ink();

        <X extends Exception> void paint(Painter<X> painter) throws X;
    }

    /** Straight lines from point to point. */
    public record Path(List<Point> points, Ink ink) implements Shape {
        static Path of(Segment segment, Ink ink) {
            return new Path(List.of(segment.from(), segment.to()), ink);
        }

        public List<Segment> segments() {
            return IntStream.range(1, points.size())
                    .mapToObj(index -> new Segment(points.get(index - 1), points.get(index)))
                    .toList();
        }

        @Override
        public <X extends Exception> void paint(Painter<X> painter) throws X {
            painter.path(this);
        }
    }

    /** A shade over one cell, by its top left corner. */
    public record Ground(Point corner, Ink ink) implements Shape {
        @Override
        public <X extends Exception> void paint(Painter<X> painter) throws X {
            painter.ground(this);
        }
    }

    /** Polygons that all run clockwise, filled as one, so that a color which lets the ground through is even. */
    public record Area(List<List<Point>> polygons, Ink ink) implements Shape {
        static List<Point> box(Point corner, double width, double height) {
            return List.of(corner, corner.plus(width, 0), corner.plus(width, height), corner.plus(0, height));
        }

        @Override
        public <X extends Exception> void paint(Painter<X> painter) throws X {
            painter.area(this);
        }
    }

    public record Disc(Point center, double radius, Ink ink) implements Shape {
        @Override
        public <X extends Exception> void paint(Painter<X> painter) throws X {
            painter.disc(this);
        }
    }

    /** Text centered on a point, in a font of this size. */
    public record Text(String text, Point center, double size, Ink ink) implements Shape {
        @Override
        public <X extends Exception> void paint(Painter<X> painter) throws X {
            painter.text(this);
        }
    }

    public Sketch {
        shapes = shapes.stream()
                .sorted(Comparator.comparing((Shape shape) -> shape.ink().layer())
                        .thenComparing(Shape::ink))
                .toList();
    }

    /** The lines and the clues, without digits. */
    public static Sketch of(Layout layout) {
        return of(layout, 0);
    }

    /** For a grid that is drawn small: the text of its clues grows to this size, in cells, as far as there is room. */
    public static Sketch of(Layout layout, double leastText) {
        int size = layout.size();
        Ink wall = layout.boxHeight().isPresent() ? Ink.BOX : Ink.REGION;
        List<Shape> shapes = new ArrayList<>();
        List<Ink> tints = Tints.of(layout);
        for (int cell = 0; cell < tints.size(); cell++) {
            shapes.add(new Ground(new Point(cell % size, Math.floorDiv(cell, size)), tints.get(cell)));
        }
        Borders.cells(size).forEach(segment -> shapes.add(Path.of(segment, Ink.CELL)));
        Borders.blocks(layout).forEach(segment -> shapes.add(Path.of(segment, wall)));
        shapes.add(frame(size));
        shapes.addAll(Looks.of(layout, leastText));
        return new Sketch(Margin.of(layout.clues(), size).bounds(size), shapes);
    }

    public static Sketch of(Picture picture) {
        return of(picture, 0);
    }

    public static Sketch of(Picture picture, double leastText) {
        Geometry geometry = picture.puzzle().geometry();
        Sketch grid = of(geometry.layout(), leastText);
        List<Shape> shapes = new ArrayList<>(grid.shapes);
        NoteLayout notes = NoteLayout.of(geometry.layout());
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            Coordinates place = geometry.coordinates(cell);
            int digit = picture.digits().get(cell);
            if (digit != 0) {
                shapes.add(digit(
                        digit,
                        place,
                        new Point(0.5, notes.caged() ? 0.55 : 0.5),
                        DIGIT,
                        picture.puzzle().isGiven(cell) ? Ink.GIVEN : Ink.ENTRY));
            }
            for (int note : digit == 0 ? picture.board().get(cell).pencilled() : DigitSet.NONE) {
                shapes.add(digit(note, place, notes.spot(note), Math.min(0.25, 0.85 * notes.pitch()), Ink.NOTE));
            }
        }
        return new Sketch(grid.bounds, shapes);
    }

    /** A rule's sample at the size of an icon. If a whole clue lies in the first four cells, only they show. */
    public static Sketch icon(Picture sample) {
        Layout layout = sample.puzzle().geometry().layout();
        CellSet corner = CellSet.of(0, 1, layout.size(), layout.size() + 1);
        if (layout.clues().stream().anyMatch(clue -> !clue.cells().isEmpty() && corner.containsAll(clue.cellSet()))) {
            List<Shape> shapes = new ArrayList<>(of(sample, ICON_TEXT).shapes);
            shapes.removeIf(shape -> shape.ink().isWall() || shape.ink() == Ink.CELL);
            // The top of a neighbor's sum would show past the frame.
            shapes.removeIf(shape -> shape instanceof Text text
                    && Math.max(text.center().x(), text.center().y()) > 2);
            Borders.cells(2).forEach(segment -> shapes.add(Path.of(segment, Ink.CELL)));
            shapes.add(frame(2));
            return new Sketch(new Bounds(new Point(0, 0), 2), shapes);
        }
        return of(sample, Margin.of(layout.clues(), layout.size()).equals(Margin.NONE) ? 0 : 1);
    }

    /** Only what lies in one layer. */
    public Sketch layer(Ink.Layer layer) {
        return new Sketch(
                bounds,
                shapes.stream().filter(shape -> shape.ink().layer() == layer).toList());
    }

    public <X extends Exception> void paint(Painter<X> painter) throws X {
        for (Shape shape : shapes) {
            shape.paint(painter);
        }
    }

    private static Path frame(int size) {
        return new Path(
                List.of(
                        new Point(0, 0),
                        new Point(size, 0),
                        new Point(size, size),
                        new Point(0, size),
                        new Point(0, 0)),
                Ink.FRAME);
    }

    private static Text digit(int digit, Coordinates place, Point spot, double size, Ink ink) {
        return new Text(
                String.valueOf(DigitSet.symbol(digit)),
                new Point(place.column() + spot.x(), place.row() + spot.y()),
                size,
                ink);
    }
}
