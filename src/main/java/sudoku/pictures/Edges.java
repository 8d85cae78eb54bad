package sudoku.pictures;

/**
 * Where a straightened picture has upright lines. An edge counts by how far it runs and not by how strong it is, so
 * the faintest rule outweighs the blackest digit.
 */
final class Edges {
    /** In grays over two pixels. */
    private static final float FAINTEST = 1.2f;

    private static final float SHORT_RUN = 0.5f;
    private static final float FULL_RUN = 0.85f;

    private Edges() {}

    /** From 0 to 1 for each pixel, judged over so many pixels up and down. */
    static Plane upright(Plane gray, int reach) {
        Plane calm = gray.blurred(0, 2);
        Plane slope = new Plane(gray.width, gray.height);
        float[] sample = new float[slope.values.length / 37];
        for (int row = 0; row < slope.values.length; row += gray.width) {
            for (int pixel = row + 1; pixel < row + gray.width - 1; pixel++) {
                slope.values[pixel] = calm.values[pixel + 1] - calm.values[pixel - 1];
            }
        }
        // A shadow's slope is broad, and a line's is not.
        Plane shade = slope.blurred(6, 0);
        for (int pixel = 0; pixel < slope.values.length; pixel++) {
            float own = slope.values[pixel];
            // Only so much of the slope is kept as lies beyond the shadow's.
            float beyond = own - shade.values[pixel];
            slope.values[pixel] = Math.max(0, Math.min(own, beyond)) + Math.min(0, Math.max(own, beyond));
        }
        for (int index = 0; index < sample.length; index++) {
            sample[index] = Math.abs(slope.values[37 * index]);
        }
        float gain = 1 / Math.max(FAINTEST, 2.5f * Plane.quantile(sample, 0.3));
        for (int pixel = 0; pixel < slope.values.length; pixel++) {
            slope.values[pixel] = clamped(slope.values[pixel] * gain, -1);
        }
        Plane run = slope.blurred(0, reach);
        for (int pixel = 0; pixel < run.values.length; pixel++) {
            run.values[pixel] = clamped((Math.abs(run.values[pixel]) - SHORT_RUN) / (FULL_RUN - SHORT_RUN), 0);
        }
        return run;
    }

    /** The most within so many pixels to either side, since a line has an edge on each. */
    static float near(Plane edges, int x, int y, int reach) {
        float most = 0;
        for (int at = Math.max(0, x - reach); at <= Math.min(x + reach, edges.width - 1); at++) {
            most = edges.get(at, y) > most ? edges.get(at, y) : most;
        }
        return most;
    }

    private static float clamped(float value, float least) {
        return Math.max(least, Math.min(value, 1));
    }
}
