package sudoku.pictures;

import java.awt.FontFormatException;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes the weights of {@link DigitNet} from painted cells, each of which it sees once. The same fonts and the same JDK
 * give the same file, on any number of cores.
 */
public final class NetTrainer {
    private static final int SHARES = 2;
    private static final int CELLS_A_SHARE = 32;
    private static final double RATE = 0.003;
    private static final int WARM_UP = 100;
    private static final double DECAY = 0.02;

    private final DigitNet net = new DigitNet();
    private final DigitNet momentum = new DigitNet();
    private final DigitNet variance = new DigitNet();
    private final List<Gradient> gradients =
            Stream.generate(() -> new Gradient(net)).limit(SHARES).toList();

    private NetTrainer() {}

    public static void run(Path file, int cells) throws IOException, FontFormatException {
        SplittableRandom random = new SplittableRandom(1);
        Glyphs glyphs = new Glyphs(Path.of("/usr/share/fonts"));
        NetTrainer trainer = new NetTrainer();
        trainer.scatter(random);
        trainer.train(
                Stream.generate(() -> new CellPainter(glyphs, random.split()))
                        .limit(SHARES)
                        .toList(),
                cells / (SHARES * CELLS_A_SHARE));
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (float[] row :
                    Stream.of(trainer.net.weights).flatMap(Stream::of).toList()) {
                for (float weight : row) {
                    out.writeFloat(weight);
                }
            }
        }
    }

    private void scatter(SplittableRandom random) {
        Stream.of(net.weights).flatMap(Stream::of).forEach(row -> {
            for (int input = 0; input < row.length - 1; input++) {
                row[input] = (float) (random.nextGaussian() * Math.sqrt(1.5 / row.length));
            }
        });
    }

    private void train(List<CellPainter> painters, int steps) {
        int period = steps / 10;
        long right = 0;
        for (int step = 1; step <= steps; step++) {
            right += IntStream.range(0, SHARES)
                    .parallel()
                    .mapToLong(share -> IntStream.range(0, CELLS_A_SHARE)
                            .filter(cell -> gradients
                                    .get(share)
                                    .learn(painters.get(share).next()))
                            .count())
                    .sum();
            double rate = RATE * Math.min((double) step / WARM_UP, 1 - (step - 1.0) / steps);
            double caught = Math.sqrt(1 - StrictMath.pow(0.99, step));
            for (int layer = 0; layer < net.weights.length; layer++) {
                for (int out = 0; out < net.weights[layer].length; out++) {
                    descend(layer, out, (float) (rate * caught), (float) (1 - rate * DECAY));
                }
            }
            if (step % period == 0) {
                System.out.printf(
                        Locale.ROOT,
                        "%d cells: %.2f%% right%n",
                        step * SHARES * CELLS_A_SHARE,
                        100.0 * right / period / SHARES / CELLS_A_SHARE);
                right = 0;
            }
        }
    }

    /** Adam, with the weights shrunk a little at each step. */
    private void descend(int layer, int out, float rate, float kept) {
        float[] weights = net.weights[layer][out];
        float[] mean = momentum.weights[layer][out];
        float[] square = variance.weights[layer][out];
        float[] one = gradients.get(0).sums.weights[layer][out];
        float[] other = gradients.get(1).sums.weights[layer][out];
        for (int input = 0; input < weights.length; input++) {
            // The small term keeps the means of an unused weight out of the slow subnormal numbers.
            float slope = one[input] + other[input] + 1e-12f;
            mean[input] += 0.1f * (slope - mean[input]);
            square[input] += 0.01f * (slope * slope - square[input]);
            weights[input] = kept * weights[input] - rate * mean[input] / ((float) Math.sqrt(square[input]) + 1e-5f);
        }
        Arrays.fill(one, 0);
        Arrays.fill(other, 0);
    }
}
