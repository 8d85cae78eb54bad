package sudoku.commandline;

import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class Threads {
    private static final int MOST = 256;

    @Option(names = "--threads", paramLabel = "N", converter = Converters.Positive.class)
    private int count = Runtime.getRuntime().availableProcessors();

    int count() {
        return Math.min(count, MOST);
    }
}
