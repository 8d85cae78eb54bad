package sudoku.pictures;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Digits as a pen draws them: a few ways for each, through points that no two hands put in the same place. */
final class Handwriting {
    /**
     * A line for each digit, with its ways between bars. A point is two figures, across and down. A curve runs through the
     * points up to a comma, where the pen turns sharply, or a semicolon, where it is lifted.
     */
    private static final List<String> WAYS = """
            50 59 | 50 45 49 | 23 60, 60 59 | 14 70, 70 65 69 | 32 50, 50 59; 29 79 | 32 60, 60 49 | 06 60, 60 65 79
            12 30 60 82 65 19, 19 99 | 22 50 71 64 19, 19 48 98 | 12 40 71 65 38 19 07 37 69 98 | 21 60 72 46 18 39 98 | 10 80, 80 19, 19 99 | 23 21 50 72 56 29, 29 57 89 | 31 60 82 66 28 17 46 89
            11 40 71 63 34, 34 75 87 59 18 | 20 60 72 44, 44 76 68 39 18 | 10 80, 80 34, 34 74 87 59 18 | 21 50 71 44, 44 85 88 49 17 | 20 71 63 24, 24 64 86 68 19 | 12 30 61 53 35 54 86 78 39
            20 15, 15 95; 70 79 | 30 06, 06 96; 63 69 | 60 06, 06 96; 60 69 | 69 60, 60 06, 06 95 | 20 14 35 74; 80 75 69 | 50 16 37 96; 64 59 | 10 14 45 73 70, 70 79 | 40 25 16, 16 85; 62 59
            80 20, 20 14, 14 53 86 69 18 | 20 24, 24 64 87 59 18; 20 90 | 90 31 23 55 77 49 18 | 30 23 54 76 58 19; 31 90 | 31 24, 24 74 87 49 17; 30 80 | 80 40 23 44 76 68 29 17
            70 32 15 28 59 87 65 26 | 50 23 17 49 78 85 55 37 39 | 60 24 27 49 77 65 46 28 | 81 50 22 16 39 78 75 45 17 | 40 15 28 68 86 64 46 48 | 60 33 16 29 68 76 55 16
            10 80, 80 39 | 10 80, 80 49; 25 85 | 12 10, 10 80, 80 55 49 | 11 40 80, 80 64 39; 35 94 | 10 41 70, 70 59; 25 85 | 11 70 72 59 | 01 80, 80 65 69; 36 95
            71 40 21 33 66 78 49 27 45 72 71 | 50 21 33 54 72 50; 54 26 38 69 86 54 | 80 40 22 55 77 49 27 54 81 | 60 30 23 66 68 39 17 44 70 | 44 22 40 71 54 17 39 77 44 | 71 30 12 55 87 59 27 54 90
            71 40 12 24 54 71, 71 79 | 71 40 12 24 54 81, 81 76 59 18 | 70 30 13 45 72, 72 59 | 82 50 21 23 54 82, 82 86 69 28 | 73 44 12 40 71 74 69 | 61 30 13 34 62 60, 60 75 68 39 17 | 80 41 13 34 81, 81 49""".lines().toList();

    private Handwriting() {}

    /** The path of the pen, about one high and centered on the origin. */
    static Shape of(int digit, SplittableRandom random) {
        String[] ways = WAYS.get(digit - 1).split("\\|");
        double shake = random.nextDouble(0.015, 0.06);
        double[] bend = random.doubles(4, -0.35, 0.35).toArray();
        Path2D path = new Path2D.Double();
        for (String stroke : ways[random.nextInt(ways.length)].split(";")) {
            Map<String, Point2D> placed = new HashMap<>();
            for (String curve : stroke.split(",")) {
                List<Point2D> points = Stream.of(curve.trim().split(" "))
                        .map(point -> placed.computeIfAbsent(point, name -> place(name, bend, shake, random)))
                        .toList();
                through(path, points);
            }
        }
        Rectangle2D bounds = path.getBounds2D();
        return AffineTransform.getTranslateInstance(-bounds.getCenterX(), -bounds.getCenterY())
                .createTransformedShape(path);
    }

    private static Point2D place(String name, double[] bend, double shake, SplittableRandom random) {
        double x = (name.charAt(0) - '0') / 9.0 - 0.5 + shake * random.nextGaussian();
        double y = (name.charAt(1) - '0') / 9.0 - 0.5 + 0.8 * shake * random.nextGaussian();
        return new Point2D.Double(
                0.7 * (x + bend[0] * y * y + 1.5 * bend[1] * x * y), y + 1.2 * bend[2] * y * y + 0.6 * bend[3] * x);
    }

    private static void through(Path2D path, List<Point2D> points) {
        path.moveTo(points.get(0).getX(), points.get(0).getY());
        for (int index = 1; index < points.size(); index++) {
            Point2D before = points.get(Math.max(0, index - 2));
            Point2D from = points.get(index - 1);
            Point2D to = points.get(index);
            Point2D after = points.get(Math.min(points.size() - 1, index + 1));
            path.curveTo(
                    from.getX() + (to.getX() - before.getX()) / 6,
                    from.getY() + (to.getY() - before.getY()) / 6,
                    to.getX() - (after.getX() - from.getX()) / 6,
                    to.getY() - (after.getY() - from.getY()) / 6,
                    to.getX(),
                    to.getY());
        }
    }
}
