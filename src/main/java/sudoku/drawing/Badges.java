package sudoku.drawing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;

/** The clues that sit on an edge or a corner. They are smaller than in print elsewhere, so as to leave every note in sight. */
final class Badges {
    private static final double DOT = 0.12;
    private static final double RIM = 0.022;
    private static final double NUMBER = 0.2;
    private static final double NUMERAL = 0.27;
    private static final double LARGEST_TEXT = 0.3;

    /** From one badge to the next on the same edge. */
    private static final double PITCH = 0.3;

    private final int size;
    private final double least;
    private final Map<Point, List<Clue>> places = new HashMap<>();

    /** Texts grow toward {@code least}, and their badges with them. */
    Badges(Layout layout, double least) {
        size = layout.size();
        this.least = Math.min(least, LARGEST_TEXT);
        for (Clue clue : layout.clues()) {
            Gesture gesture = clue.rule().gesture();
            if (gesture == Gesture.EDGE || gesture == Gesture.CORNER) {
                places.computeIfAbsent(Point.among(clue.cells(), size), place -> new ArrayList<>())
                        .add(clue);
            }
        }
    }

    /** How far from a cell's sides its notes must keep, where there are clues of a look. */
    private static double clearance(Look look) {
        return switch (look) {
            case QUADRUPLE -> 0.14;
            case WHITE_DOT, BLACK_DOT, NUMERAL, MINIMUM, MAXIMUM -> 0.11;
            default -> 0;
        };
    }

    static double clearance(Clue clue) {
        boolean stated = clue.rule().look() == Look.WHISPERS && !clue.values().isEmpty();
        return clearance(stated ? Look.NUMERAL : clue.rule().look());
    }

    /** Whether there is one at a corner, or at the middle of an edge. */
    boolean isAt(Point place) {
        return places.containsKey(place);
    }

    List<Sketch.Shape> dot(Clue clue, Ink face, Ink number) {
        Point at = place(clue);
        if (clue.values().isEmpty()) {
            return disc(at, DOT, face);
        }
        return numbered(at, clue.values().get(0).toString(), face, number);
    }

    List<Sketch.Shape> numeral(Clue clue) {
        Point at = place(clue);
        double text = Math.max(NUMERAL, least);
        return List.of(
                new Sketch.Disc(at, 0.52 * text, Ink.PAPER),
                new Sketch.Text(clue.values().get(0) == 5 ? "V" : "X", at, text, Ink.LABEL));
    }

    /** The number of a whisper line that has its own, between the first two of its cells that leave room for it. */
    List<Sketch.Shape> difference(Clue clue) {
        if (clue.values().isEmpty()) {
            return List.of();
        }
        List<Point> gaps = IntStream.range(1, clue.cells().size())
                .mapToObj(index -> Point.among(clue.cells().subList(index - 1, index + 1), size))
                .toList();
        Point at = gaps.stream().filter(gap -> !isAt(gap)).findFirst().orElseGet(() -> {
            Point gap = gaps.get(0);
            return gap.x() % 1 == 0 ? gap.plus(0, PITCH) : gap.plus(PITCH, 0);
        });
        double text = Math.max(NUMBER, least);
        return List.of(
                new Sketch.Disc(at, 0.75 * text, Ink.PAPER),
                new Sketch.Text("≥" + clue.values().get(0), at, text, Ink.LABEL));
    }

    /** Several on one corner are drawn as one, with each digit as often as any of them lists it. */
    List<Sketch.Shape> quadruple(Clue clue) {
        Point at = Point.among(clue.cells(), size);
        List<Integer> digits = new ArrayList<>();
        for (Clue each : places.getOrDefault(at, List.of())) {
            each.values().forEach(digits::remove);
            digits.addAll(each.values());
        }
        String all = symbols(digits);
        double text = Math.max(NUMBER, least);
        List<Sketch.Shape> shapes = new ArrayList<>(disc(at, 1.25 * text, Ink.PAPER));
        if (all.length() <= 2) {
            shapes.add(new Sketch.Text(String.join(" ", all.split("")), at, 1.1 * text, Ink.LABEL));
        } else {
            shapes.add(new Sketch.Text(all.substring(0, 2), at.plus(0, -0.44 * text), text, Ink.LABEL));
            shapes.add(new Sketch.Text(all.substring(2), at.plus(0, 0.44 * text), text, Ink.LABEL));
        }
        return shapes;
    }

    /** Digits as cells show them, from the lowest. */
    static String symbols(List<Integer> digits) {
        return digits.stream()
                .sorted()
                .map(digit -> String.valueOf(DigitSet.symbol(digit)))
                .collect(Collectors.joining());
    }

    private List<Sketch.Shape> numbered(Point at, String number, Ink face, Ink ink) {
        double text = Math.max(NUMBER, least);
        List<Sketch.Shape> shapes = new ArrayList<>(disc(at, 0.72 * text, face));
        shapes.add(new Sketch.Text(number, at, number.length() == 1 ? text : 1.6 * text / number.length(), ink));
        return shapes;
    }

    private static List<Sketch.Shape> disc(Point at, double radius, Ink face) {
        return List.of(new Sketch.Disc(at, radius, Ink.RIM), new Sketch.Disc(at, radius - RIM, face));
    }

    /** Those that share an edge stand side by side on it. */
    private Point place(Clue clue) {
        Point edge = Point.among(clue.cells(), size);
        List<Clue> sharing = places.getOrDefault(edge, List.of());
        double along = PITCH * (sharing.indexOf(clue) - (sharing.size() - 1) / 2.0);
        return edge.x() % 1 == 0 ? edge.plus(0, along) : edge.plus(along, 0);
    }
}
