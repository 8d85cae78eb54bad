package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;

/** The clues that write in the strip at the top of a cell, which notes then leave free: cages, given candidates and tags. */
final class Strips {
    /** How far inside its cells an outline runs, and how much further if it shares some with another. */
    private static final double INSET = 0.075;

    private static final double NESTED = 0.045;

    /** The usual size of an outline's value. */
    private static final double VALUE = 0.21;

    private static final double SMALL = 0.19;
    private static final double LARGEST_SMALL = 0.3;

    /** The width of a digit, as a share of its font's size. */
    private static final double ADVANCE = 0.63;

    /** How far a text keeps from the side of its cell, and from a corner with a badge. */
    private static final double SIDE = 0.055;

    private static final double PAST_BADGE = 0.27;

    private final Layout layout;
    private final Badges badges;
    private final double least;
    private final Map<Integer, String> tags;

    /** Texts grow toward {@code least}. */
    Strips(Layout layout, Badges badges, double least) {
        this.layout = layout;
        this.badges = badges;
        this.least = least;
        tags = Tags.of(layout);
    }

    static boolean areUsed(Layout layout) {
        return layout.rules().stream().anyMatch(rule -> rule.look() == Look.OUTLINE || rule.look() == Look.CANDIDATES)
                || !Tags.of(layout).isEmpty();
    }

    /** An outline's value, at the left of its first cell or, if a badge is in the way, further along. */
    private Sketch.Text value(Clue clue) {
        String text = clue.values().stream().map(String::valueOf).collect(Collectors.joining(" "));
        Point corner = Point.corner(clue.cellSet().first(), layout.size());
        double zoom = Math.max(1, least / VALUE);
        double width = ADVANCE * VALUE * zoom * text.length();
        double left = !badges.isAt(corner) ? SIDE : badges.isAt(corner.plus(0.5, 0)) ? 1 - SIDE - width : PAST_BADGE;
        return new Sketch.Text(text, corner.plus(left + width / 2, INSET * (1 + zoom)), VALUE * zoom, Ink.SUM);
    }

    /** It has a gap for its value. */
    List<Sketch.Shape> outline(Clue clue) {
        boolean nested = clue.values().isEmpty()
                && layout.clues().stream()
                        .takeWhile(other -> !other.equals(clue))
                        .anyMatch(other -> other.rule().look() == Look.OUTLINE
                                && other.cellSet().intersects(clue.cellSet()));
        List<Segment> edges = Borders.around(layout.size(), clue.cellSet(), nested ? INSET + NESTED : INSET);
        if (clue.values().isEmpty()) {
            return edges.stream()
                    .<Sketch.Shape>map(edge -> Sketch.Path.of(edge, Ink.CAGE))
                    .toList();
        }
        Sketch.Text value = value(clue);
        Point corner = Point.corner(clue.cellSet().first(), layout.size()).plus(INSET, INSET);
        List<Sketch.Shape> shapes = new ArrayList<>(List.of(value));
        for (Segment edge : edges) {
            double gap = edge.from().y() == edge.to().y() ? right(value) - corner.x() + INSET / 4 : value.size();
            boolean first = new Segment(edge.from(), corner).length() < INSET / 2;
            if (!first || gap < edge.length()) {
                shapes.add(Sketch.Path.of(first ? new Segment(edge.at(gap), edge.to()) : edge, Ink.CAGE));
            }
        }
        return shapes;
    }

    /** They stand on a band, so as not to pass for notes, and share the strip with any sum or tag. */
    List<Sketch.Shape> candidates(Clue clue) {
        int cell = clue.cells().get(0);
        Point corner = Point.corner(cell, layout.size());
        double left = layout.clues().stream()
                .filter(other -> other.rule().look() == Look.OUTLINE
                        && !other.values().isEmpty()
                        && other.cellSet().first() == cell)
                .mapToDouble(cage -> right(value(cage)) - corner.x())
                .filter(end -> end < 0.6)
                .reduce(badges.isAt(corner) ? PAST_BADGE : SIDE, Math::max);
        double end = 1
                - rightSide(corner)
                - ADVANCE * small() * tags.getOrDefault(cell, "").length();
        String digits = Badges.symbols(clue.values());
        double text = Math.min(small(), Math.max(0.2, end - left) / ADVANCE / digits.length());
        double height = SIDE + small();
        return List.of(
                new Sketch.Area(List.of(Sketch.Area.box(corner, 1, height)), Ink.SHADE),
                new Sketch.Text(digits, corner.plus((left + end) / 2, height / 2 + 0.01), text, Ink.LABEL));
    }

    /** At the right. */
    List<Sketch.Shape> tags() {
        List<Sketch.Shape> shapes = new ArrayList<>();
        tags.forEach((cell, tag) -> {
            Point corner = Point.corner(cell, layout.size());
            double text = Math.min(small(), 0.8 / ADVANCE / tag.length());
            double middle = 1 - rightSide(corner) - 0.04 - ADVANCE * text * tag.length() / 2;
            shapes.add(new Sketch.Text(tag, corner.plus(middle, INSET + text / 2), text, Ink.LABEL));
        });
        return shapes;
    }

    private double small() {
        return Math.max(SMALL, Math.min(least, LARGEST_SMALL));
    }

    private double rightSide(Point corner) {
        return badges.isAt(corner.plus(1, 0)) ? PAST_BADGE : SIDE;
    }

    private static double right(Sketch.Text text) {
        return text.center().x() + ADVANCE * text.size() * text.text().length() / 2;
    }
}
