package sudoku.pictures;

import java.util.Arrays;

/** A gray picture, or any other value for each pixel. */
final class Plane {
    final int width;
    final int height;
    final float[] values;

    Plane(int width, int height) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
    }

    float get(int x, int y) {
        return values[y * width + x];
    }

    /** Between pixels, whose centers lie at the halves. Beyond the edge, the edge goes on. */
    float at(double x, double y) {
        float across = (float) Math.max(0, Math.min(x - 0.5, width - 1.001));
        float down = (float) Math.max(0, Math.min(y - 0.5, height - 1.001));
        int index = ((int) down) * width + (int) across;
        float right = across - (int) across;
        float top = values[index] + right * (values[index + 1] - values[index]);
        float bottom = values[index + width] + right * (values[index + width + 1] - values[index + width]);
        return top + (down - (int) down) * (bottom - top);
    }

    Plane halved() {
        Plane half = new Plane(width / 2, height / 2);
        for (int y = 0; y < half.height; y++) {
            for (int x = 0, from = 2 * y * width; x < half.width; x++, from += 2) {
                half.values[y * half.width + x] =
                        (values[from] + values[from + 1] + values[from + width] + values[from + width + 1]) / 4;
            }
        }
        return half;
    }

    Plane transposed() {
        Plane turned = new Plane(/* width= */ height, /* height= */ width);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                turned.values[x * height + y] = values[y * width + x];
            }
        }
        return turned;
    }

    /** The mean over so many pixels to each side, and so many up and down. */
    Plane blurred(int across, int down) {
        Plane rows = across == 0 ? this : alongRows(across);
        return down == 0 ? rows : rows.alongColumns(down);
    }

    /** The value that a share of some values lie below. */
    static float quantile(float[] some, double share) {
        float[] sorted = some.clone();
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    private Plane alongRows(int radius) {
        Plane out = new Plane(width, height);
        float share = 1f / (2 * radius + 1);
        for (int row = 0; row < values.length; row += width) {
            float sum = 0;
            for (int x = -radius; x <= radius; x++) {
                sum += values[row + Math.max(0, Math.min(x, width - 1))];
            }
            for (int x = 0; x < width; x++) {
                out.values[row + x] = sum * share;
                sum += values[row + Math.min(x + radius + 1, width - 1)] - values[row + Math.max(x - radius, 0)];
            }
        }
        return out;
    }

    private Plane alongColumns(int radius) {
        Plane out = new Plane(width, height);
        float share = 1f / (2 * radius + 1);
        float[] sums = new float[width];
        for (int y = -radius; y <= radius; y++) {
            int row = Math.max(0, Math.min(y, height - 1)) * width;
            for (int x = 0; x < width; x++) {
                sums[x] += values[row + x];
            }
        }
        for (int y = 0; y < height; y++) {
            int entering = Math.min(y + radius + 1, height - 1) * width;
            int leaving = Math.max(y - radius, 0) * width;
            for (int x = 0; x < width; x++) {
                out.values[y * width + x] = sums[x] * share;
                sums[x] += values[entering + x] - values[leaving + x];
            }
        }
        return out;
    }
}
