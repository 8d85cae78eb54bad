package sudoku.pictures;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Blurs a painted cell, lights it unevenly, adds grain, and sharpens it as phones do. */
record Camera(SplittableRandom random) {
    private static final int SIDE = Ink.SIDE;

    /** The blur is in pixels. The strength is that of the ink on paper, and 0 for a screenshot. */
    float[] take(BufferedImage image, double blur, double strength) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Plane plane = new Plane(SIDE, SIDE);
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            plane.values[pixel] = pixels[pixel] & 0xFF;
        }
        if (blur > 0) {
            // A hand that shakes blurs one way more.
            double stretch = random.nextDouble(0.75, 1.33);
            plane = smoothed(smoothed(plane, blur * stretch).transposed(), blur / stretch)
                    .transposed();
        }
        double grain = strength > 0
                ? random.nextDouble(14) * strength / (1 + blur * blur / 8)
                : random.nextInt(3) == 0 ? random.nextDouble(10) : 0;
        roughen(plane, random.nextInt(12, 40), grain);
        roughen(
                plane,
                random.nextInt(2, 6),
                strength > 0 ? random.nextDouble(18) * strength / (1 + blur * blur / 8) : grain);
        if (random.nextInt(4) == 0) {
            Plane soft = plane.blurred(2, 2);
            float more = random.nextFloat(0.3f, 1.2f);
            for (int pixel = 0; pixel < pixels.length; pixel++) {
                plane.values[pixel] += more * (plane.values[pixel] - soft.values[pixel]);
            }
        }
        return plane.values;
    }

    /** Adds random values at so many places along each side, and between them a blend. */
    private void roughen(Plane plane, int places, double most) {
        Plane noise = new Plane(places, places);
        for (int index = 0; index < noise.values.length; index++) {
            noise.values[index] = (float) ((2 * random.nextDouble() - 1) * most);
        }
        double step = (double) places / SIDE;
        for (int y = 0; y < SIDE && most > 0; y++) {
            for (int x = 0; x < SIDE; x++) {
                plane.values[y * SIDE + x] += noise.at(x * step, y * step);
            }
        }
    }

    private static Plane smoothed(Plane plane, double deviation) {
        int radius = (int) Math.ceil(2.2 * deviation);
        double[] bell = IntStream.rangeClosed(-radius, radius)
                .mapToDouble(far -> StrictMath.exp(-far * far / (2 * deviation * deviation)))
                .toArray();
        double total = DoubleStream.of(bell).sum();
        Plane out = new Plane(SIDE, SIDE);
        for (int far = -radius; far <= radius; far++) {
            float weight = (float) (bell[far + radius] / total);
            for (int y = 0; y < SIDE; y++) {
                int from = Math.max(0, Math.min(y + far, SIDE - 1)) * SIDE;
                for (int x = 0; x < SIDE; x++) {
                    out.values[y * SIDE + x] += weight * plane.values[from + x];
                }
            }
        }
        return out;
    }
}
