package sudoku.commandline;

import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class Threads {
    private static final int MOST = 256;

    @Option(names = "--threads", paramLabel = "N", converter = Converters.Positive.class)
    private int count = Runtime.getRuntime().availableProcessors();

    <T> Pipeline<T> pipeline(Consumer<T> sink) {
        return new Pipeline<>(Math.min(count, MOST), sink);
    }
}
