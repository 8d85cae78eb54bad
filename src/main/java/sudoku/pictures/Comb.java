package sudoku.pictures;

import java.util.List;
import sudoku.problemdomain.grid.Geometry;

/**
 * Evenly spaced lines that suit an outline. They may begin and end well inside it, or a little outside, which sheds a
 * heading or a frame that hangs on to the grid.
 *
 * @param score about how many of its lines are really there, less those that it would miss
 */
record Comb(Quad quad, int size, double score) {
    private static final int SIDE = 300;
    private static final int MARGIN = 45;
    private static final int MOST_SHED = 105;

    /** A line is as likely there as not with this much edge along it. */
    private static final float EVEN = 0.35f;

    /** What moving an end by the whole side costs. */
    private static final double SHEDDING = 1.2;

    private record Span(int from, int to, double score) {}

    /** One for each size of grid. */
    static List<Comb> fitting(Pyramid picture, Quad outline) {
        Plane flat = picture.straightened(outline, SIDE, MARGIN);
        float[] columns = profile(flat);
        float[] rows = profile(flat.transposed());
        return Geometry.CLASSIC_SIZES.stream()
                .map(size -> {
                    Span across = best(columns, size);
                    Span down = best(rows, size);
                    return new Comb(
                            outline.part(share(across.from), share(down.from), share(across.to), share(down.to)),
                            size,
                            Math.min(across.score, down.score));
                })
                .toList();
    }

    private static double share(int pixel) {
        return (pixel + 0.5 - MARGIN) / SIDE;
    }

    private static float[] profile(Plane flat) {
        Plane edges = Edges.upright(flat, 13);
        Plane profile = new Plane(flat.width, 1);
        for (int y = MARGIN + 10; y < MARGIN + SIDE - 10; y += 4) {
            for (int x = 0; x < flat.width; x++) {
                profile.values[x] += Edges.near(edges, x, y, 2) * 4 / (SIDE - 20);
            }
        }
        return profile.blurred(1, 0).values;
    }

    private static Span best(float[] profile, int size) {
        Span best = new Span(MARGIN, MARGIN + SIDE, Double.NEGATIVE_INFINITY);
        for (int from = 1; from < MARGIN + MOST_SHED; from += 2) {
            for (int to = MARGIN + SIDE - MOST_SHED + 1; to < profile.length; to += 2) {
                double score = to - from < 0.6 * SIDE ? Double.NEGATIVE_INFINITY : score(profile, size, from, to);
                best = score > best.score ? new Span(from, to, score) : best;
            }
        }
        return best;
    }

    /** A border may well be missing, so it counts only for the comb. */
    private static double score(float[] profile, int size, int from, int to) {
        float pitch = (float) (to - from) / size;
        double score = 0.9 * (profile[from] + profile[to])
                - SHEDDING * (Math.abs(from - MARGIN) + Math.abs(to - MARGIN - SIDE)) / SIDE;
        for (int line = 0; line < size; line++) {
            float between = profile[(int) (from + (line + 0.5f) * pitch + 0.5f)];
            score += (line == 0 ? 0 : profile[(int) (from + line * pitch + 0.5f)] - EVEN)
                    - (between > EVEN ? between - EVEN : 0);
        }
        return score;
    }
}
