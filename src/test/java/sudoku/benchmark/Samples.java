package sudoku.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measurements of one thing. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    void add(double value) {
        values.add(value);
    }

    /** Adds how long a task takes, in milliseconds. */
    void time(Runnable task) {
        long start = System.nanoTime();
        task.run();
        add((System.nanoTime() - start) / 1e6);
    }

    double median() {
        return percentile(50);
    }

    double percentile(int percent) {
        return values.stream().sorted().toList().get((values.size() - 1) * percent / 100);
    }

    static void report(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
