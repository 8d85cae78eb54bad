package sudoku.pictures;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A small convolutional net that looks at one cell. Three layers each take 3x3 windows and keep the strongest of every
 * four; two dense ones follow. {@code NetTrainer}, among the tests, makes its weights.
 */
final class DigitNet {
    static final int SIDE = 32;

    /** The outputs begin with a blank, and the digits 1 to 16 whether they are written as numbers or as letters. */
    static final int ZERO = 17;

    /** A digit on its side, or on its head. */
    static final int TURNED = 18;

    static final int CLASSES = 19;

    /** These two are judged apart from the classes. */
    static final int BY_HAND = 19;

    /** A cage, a line or a shape in the cell. */
    static final int DECORATED = 20;

    /** The planes that go into each convolution, and come out of the last. */
    static final List<Integer> PLANES = List.of(1, 16, 32, 48);

    static final int CONVOLUTIONS = 3;
    private static final int HIDDEN = 96;
    private static final int FEATURES = 48 * 4 * 4;

    /** For each layer and each of its outputs, the weights of the inputs and then the bias. */
    final float[][][] weights = {
        new float[16][9 + 1],
        new float[32][16 * 9 + 1],
        new float[48][32 * 9 + 1],
        new float[HIDDEN][FEATURES + 1],
        new float[DECORATED + 1][HIDDEN + 1]
    };

    static DigitNet load() {
        DigitNet net = new DigitNet();
        try (InputStream stored = Objects.requireNonNull(DigitNet.class.getResourceAsStream("digits.bin"))) {
            FloatBuffer floats = ByteBuffer.wrap(stored.readAllBytes()).asFloatBuffer();
            Stream.of(net.weights).flatMap(Stream::of).forEach(floats::get);
            return net;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The room for one look at a time. It keeps what each layer made, which training needs. */
    final class Pass {
        /** Each plane has a border of zeros. */
        final float[][][] planes = new float[CONVOLUTIONS + 1][][];

        /** For each pixel of a plane, where in the planes before it the window began that won. */
        final int[][][] winners = new int[CONVOLUTIONS + 1][][];

        final float[] features = new float[FEATURES];
        final float[] hidden = new float[HIDDEN];
        private final float[][] shifted = new float[9][SIDE * (SIDE + 2)];
        private final float[][] sums = new float[48][SIDE * (SIDE + 2)];

        Pass() {
            for (int layer = 0; layer <= CONVOLUTIONS; layer++) {
                int pitch = (SIDE >> layer) + 2;
                planes[layer] = new float[PLANES.get(layer)][pitch * pitch + 2];
                winners[layer] = new int[PLANES.get(layer)][pitch * pitch];
            }
        }

        /** The chance of each class, and then of each of the two other things. */
        float[] look(float[] view) {
            for (int y = 0; y < SIDE; y++) {
                System.arraycopy(view, y * SIDE, planes[0][0], (y + 1) * (SIDE + 2) + 1, SIDE);
            }
            for (int layer = 0; layer < CONVOLUTIONS; layer++) {
                convolve(layer);
                pool(layer);
            }
            for (int feature = 0; feature < FEATURES; feature++) {
                features[feature] = planes[CONVOLUTIONS][feature / 16][pixelOf(feature)];
            }
            for (int unit = 0; unit < HIDDEN; unit++) {
                hidden[unit] = Math.max(0, weighted(weights[CONVOLUTIONS][unit], features));
            }
            return chances();
        }

        /** Where in its last plane a feature lies. */
        static int pixelOf(int feature) {
            return (feature % 16 / 4 + 1) * 6 + feature % 4 + 1;
        }

        /** Copies that are shifted by each place of the window let the compiler use vector instructions. */
        private void convolve(int layer) {
            int pitch = (SIDE >> layer) + 2;
            int length = pitch * (pitch - 2);
            float[][] filters = weights[layer];
            for (int out = 0; out < filters.length; out++) {
                Arrays.fill(sums[out], 0, length, filters[out][filters[out].length - 1]);
            }
            for (int in = 0; in < planes[layer].length; in++) {
                for (int tap = 0; tap < 9; tap++) {
                    System.arraycopy(planes[layer][in], tap / 3 * pitch + tap % 3, shifted[tap], 0, length);
                }
                for (int out = 0; out < filters.length; out++) {
                    for (int tap = 0; tap < 9; tap += 3) {
                        addRow(sums[out], length, tap, filters[out], 9 * in + tap);
                    }
                }
            }
        }

        private void addRow(float[] sum, int length, int tap, float[] filter, int from) {
            float[] left = shifted[tap];
            float[] middle = shifted[tap + 1];
            float[] right = shifted[tap + 2];
            float first = filter[from];
            float second = filter[from + 1];
            float third = filter[from + 2];
            for (int pixel = 0; pixel < length; pixel++) {
                sum[pixel] += first * left[pixel] + second * middle[pixel] + third * right[pixel];
            }
        }

        private void pool(int layer) {
            int pitch = (SIDE >> layer) + 2;
            int side = SIDE >> (layer + 1);
            for (int out = 0; out < weights[layer].length; out++) {
                float[] sum = sums[out];
                for (int y = 0; y < side; y++) {
                    for (int x = 0; x < side; x++) {
                        int corner = 2 * y * pitch + 2 * x;
                        int upper = sum[corner] >= sum[corner + 1] ? corner : corner + 1;
                        int lower =
                                sum[corner + pitch] >= sum[corner + pitch + 1] ? corner + pitch : corner + pitch + 1;
                        int best = sum[upper] >= sum[lower] ? upper : lower;
                        int pixel = (y + 1) * (side + 2) + x + 1;
                        planes[layer + 1][out][pixel] = sum[best] > 0 ? sum[best] : 0;
                        winners[layer + 1][out][pixel] = best;
                    }
                }
            }
        }

        private float[] chances() {
            float[] chances = new float[DECORATED + 1];
            float highest = Float.NEGATIVE_INFINITY;
            for (int output = 0; output < chances.length; output++) {
                chances[output] = weighted(weights[CONVOLUTIONS + 1][output], hidden);
                highest = output < CLASSES ? Math.max(highest, chances[output]) : highest;
            }
            float total = 0;
            for (int output = 0; output < CLASSES; output++) {
                chances[output] = (float) StrictMath.exp(chances[output] - highest);
                total += chances[output];
            }
            for (int output = 0; output < chances.length; output++) {
                chances[output] =
                        output < CLASSES ? chances[output] / total : 1 / (1 + (float) StrictMath.exp(-chances[output]));
            }
            return chances;
        }

        private static float weighted(float[] row, float[] inputs) {
            float even = row[inputs.length];
            float odd = 0;
            for (int input = 0; input < inputs.length; input += 2) {
                even += row[input] * inputs[input];
                odd += row[input + 1] * inputs[input + 1];
            }
            return even + odd;
        }
    }
}
