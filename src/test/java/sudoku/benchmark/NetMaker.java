package sudoku.benchmark;

import java.awt.FontFormatException;
import java.io.IOException;
import java.nio.file.Path;
import sudoku.pictures.NetTrainer;

/** Runs {@link NetTrainer}, which lives beside the net that it trains. */
public final class NetMaker {
    private NetMaker() {}

    public static void main(String[] arguments) throws IOException, FontFormatException {
        NetTrainer.run(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
    }
}
