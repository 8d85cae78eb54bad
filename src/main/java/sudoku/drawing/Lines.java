package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;

/** The clues that run through the middles of cells. */
final class Lines {
    private static final double BULB = 0.39;
    private static final double RING = 0.41;
    private static final int RING_STEPS = 24;

    /** A line that ends on another of its kind stops this far short, or the two would read as one. */
    private static final double SHORT = 0.32;

    private final Layout layout;

    Lines(Layout layout) {
        this.layout = layout;
    }

    /** The branches of a fork are clues of their own, whose stems cover each other. */
    List<Sketch.Shape> thermometer(Clue clue) {
        List<Point> points = middles(clue.cells());
        return List.of(new Sketch.Disc(points.get(0), BULB, Ink.THERMOMETER), new Sketch.Path(points, Ink.THERMOMETER));
    }

    /** One line in each ink. */
    List<Sketch.Shape> plain(Clue clue, Ink... inks) {
        return Stream.of(inks)
                .<Sketch.Shape>map(ink -> new Sketch.Path(apart(clue), ink))
                .toList();
    }

    /** A row of beads runs along it. */
    List<Sketch.Shape> whispers(Clue clue) {
        Sketch.Path line =
                new Sketch.Path(middles(clue.cells()), clue.values().isEmpty() ? Ink.WHISPERS : Ink.STATED_WHISPERS);
        List<Sketch.Shape> shapes = new ArrayList<>(List.of(line));
        for (Segment step : line.segments()) {
            long beads = 2 * Math.round(2 * step.length());
            for (int bead = 0; bead < beads; bead++) {
                shapes.add(new Sketch.Disc(step.at((bead + 0.5) * step.length() / beads), 0.036, Ink.BEAD));
            }
        }
        return shapes;
    }

    /** It has a bar across each end. */
    List<Sketch.Shape> barred(Clue clue) {
        List<Point> points = apart(clue);
        List<Sketch.Shape> shapes = new ArrayList<>(List.of(new Sketch.Path(points, Ink.REGION_SUM)));
        for (Segment end : List.of(start(points), end(points))) {
            shapes.add(new Sketch.Path(
                    List.of(end.beside(end.from(), 0.22), end.beside(end.from(), -0.22)), Ink.REGION_SUM));
        }
        return shapes;
    }

    List<Sketch.Shape> between(Clue clue) {
        List<Point> points = middles(clue.cells());
        Point first = points.get(0);
        Point last = points.get(points.size() - 1);
        return List.of(
                ring(first, first, Ink.HAIRLINE),
                ring(last, last, Ink.HAIRLINE),
                new Sketch.Path(trimmed(points, RING, RING), Ink.HAIRLINE));
    }

    List<Sketch.Shape> arrow(Clue clue) {
        List<Point> all = middles(clue.cells());
        List<Point> pill =
                all.subList(0, clue.values().isEmpty() ? 1 : clue.values().get(0));
        List<Point> shaft = new ArrayList<>(all.subList(pill.size(), all.size()));
        shaft.add(0, pill.get(clue.values().isEmpty() ? 0 : clue.values().get(1)));
        Segment axis = new Segment(pill.get(0), pill.get(pill.size() - 1));
        boolean straight = pill.size() < 3 || new Segment(axis.at(axis.length() / 2), pill.get(1)).length() < 0.01;
        List<Segment> parts = straight ? List.of(axis) : new Sketch.Path(pill, Ink.ARROW).segments();
        List<Sketch.Shape> shapes = new ArrayList<>();
        parts.forEach(part -> shapes.add(ring(part.from(), part.to(), Ink.ARROW)));
        // A shaft that slants along a pill's side is inside it for longer than the radius.
        double inside = RING;
        while (inside < 0.8 && isWithin(parts, start(shaft).at(inside))) {
            inside += 0.01;
        }
        List<Point> points = trimmed(shaft, inside, 0.08);
        shapes.add(new Sketch.Path(points, Ink.ARROW));
        shapes.add(head(end(points), 0.17, Ink.ARROW));
        return shapes;
    }

    /** Two barbs at the start of a segment, which lean along it. */
    static Sketch.Path head(Segment back, double length, Ink ink) {
        Point neck = back.at(length);
        return new Sketch.Path(
                List.of(back.beside(neck, 0.8 * length), back.from(), back.beside(neck, -0.8 * length)), ink);
    }

    private static boolean isWithin(List<Segment> pill, Point point) {
        return pill.stream().anyMatch(part -> part.distance(point) < RING - 0.001);
    }

    /** A line around two points, which is a circle if they are one. */
    private static Sketch.Path ring(Point from, Point to, Ink ink) {
        double facing = Math.atan2(to.y() - from.y(), to.x() - from.x());
        List<Point> points = new ArrayList<>();
        for (int half = 0; half < 2; half++) {
            for (int step = 0; step <= RING_STEPS; step++) {
                double angle = facing + Math.PI * (half - 0.5 + (double) step / RING_STEPS);
                points.add((half == 0 ? to : from).plus(RING * Math.cos(angle), RING * Math.sin(angle)));
            }
        }
        points.add(points.get(0));
        return new Sketch.Path(points, ink);
    }

    private List<Point> apart(Clue clue) {
        List<Integer> cells = clue.cells();
        CellSet others = layout.cluesOf(clue.rule()).stream()
                .filter(other -> !other.equals(clue))
                .map(Clue::cellSet)
                .reduce(CellSet.NONE, CellSet::or);
        return trimmed(
                middles(cells),
                others.contains(cells.get(0)) ? SHORT : 0,
                others.contains(cells.get(cells.size() - 1)) ? SHORT : 0);
    }

    private static List<Point> trimmed(List<Point> points, double first, double last) {
        List<Point> left = new ArrayList<>(points);
        left.set(0, start(points).at(first));
        left.set(left.size() - 1, end(points).at(last));
        return left;
    }

    private static Segment start(List<Point> points) {
        return new Segment(points.get(0), points.get(1));
    }

    /** The last step, backward. */
    private static Segment end(List<Point> points) {
        return new Segment(points.get(points.size() - 1), points.get(points.size() - 2));
    }

    private List<Point> middles(List<Integer> cells) {
        return cells.stream().map(cell -> Point.middle(cell, layout.size())).toList();
    }
}
