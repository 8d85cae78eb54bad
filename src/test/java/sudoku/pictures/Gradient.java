package sudoku.pictures;

import java.util.Arrays;
import java.util.stream.Stream;

/** Adds up, over some examples, how each weight of a net would have to change. */
final class Gradient {
    final DigitNet sums = new DigitNet();
    private final DigitNet net;
    private final DigitNet.Pass pass;
    private final DigitNet.Pass errors;

    Gradient(DigitNet net) {
        this.net = net;
        pass = net.new Pass();
        errors = net.new Pass();
    }

    /** Returns whether the net had the class right. */
    boolean learn(CellPainter.Example example) {
        float[] wrong = pass.look(example.view());
        boolean right = wrong[example.label()] > 0.5;
        wrong[example.label()] -= 1;
        boolean digit = example.label() > 0 && example.label() < DigitNet.TURNED;
        wrong[DigitNet.BY_HAND] = digit ? (wrong[DigitNet.BY_HAND] - (example.byHand() ? 1 : 0)) / 2 : 0;
        wrong[DigitNet.DECORATED] = (wrong[DigitNet.DECORATED] - (example.decorated() ? 1 : 0)) / 2;
        dense(DigitNet.CONVOLUTIONS + 1, wrong, pass.hidden, errors.hidden);
        for (int unit = 0; unit < pass.hidden.length; unit++) {
            errors.hidden[unit] = pass.hidden[unit] > 0 ? errors.hidden[unit] : 0;
        }
        dense(DigitNet.CONVOLUTIONS, errors.hidden, pass.features, errors.features);
        for (int feature = 0; feature < errors.features.length; feature++) {
            errors.planes[DigitNet.CONVOLUTIONS][feature / 16][DigitNet.Pass.pixelOf(feature)] =
                    errors.features[feature];
        }
        for (int layer = DigitNet.CONVOLUTIONS - 1; layer >= 0; layer--) {
            convolution(layer);
        }
        return right;
    }

    private void dense(int layer, float[] wrong, float[] inputs, float[] back) {
        Arrays.fill(back, 0);
        for (int out = 0; out < wrong.length; out++) {
            if (wrong[out] != 0) {
                add(sums.weights[layer][out], wrong[out], inputs, inputs.length);
                add(back, wrong[out], net.weights[layer][out], inputs.length);
                sums.weights[layer][out][inputs.length] += wrong[out];
            }
        }
    }

    /** Only the windows that won, and came out above zero, had any effect. */
    private void convolution(int layer) {
        Stream.of(errors.planes[layer]).forEach(plane -> Arrays.fill(plane, 0));
        for (int out = 0; out < net.weights[layer].length; out++) {
            int[] winners = pass.winners[layer + 1][out];
            for (int pixel = 0; pixel < winners.length; pixel++) {
                if (pass.planes[layer + 1][out][pixel] > 0) {
                    window(layer, out, winners[pixel], errors.planes[layer + 1][out][pixel]);
                }
            }
        }
    }

    private void window(int layer, int out, int corner, float wrong) {
        int pitch = (DigitNet.SIDE >> layer) + 2;
        float[] filter = net.weights[layer][out];
        float[] sum = sums.weights[layer][out];
        sum[sum.length - 1] += wrong;
        for (int in = 0, tap = 0; in < pass.planes[layer].length; in++) {
            float[] plane = pass.planes[layer][in];
            float[] back = errors.planes[layer][in];
            for (int row = corner; row <= corner + 2 * pitch; row += pitch, tap += 3) {
                sum[tap] += wrong * plane[row];
                sum[tap + 1] += wrong * plane[row + 1];
                sum[tap + 2] += wrong * plane[row + 2];
                back[row] += wrong * filter[tap];
                back[row + 1] += wrong * filter[tap + 1];
                back[row + 2] += wrong * filter[tap + 2];
            }
        }
    }

    private static void add(float[] sum, float factor, float[] values, int length) {
        for (int index = 0; index < length; index++) {
            sum[index] += factor * values[index];
        }
    }
}
