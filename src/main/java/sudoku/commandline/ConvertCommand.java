package sudoku.commandline;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;

/** {@code sudoku convert}. */
@Command(name = "convert")
final class ConvertCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--to", paramLabel = "FORMAT", required = true, completionCandidates = Converters.FormatIds.class)
    private Format format = Format.LINE;

    @Mixin
    private Inputs inputs = new Inputs();

    ConvertCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        PuzzleWriter writer = new PuzzleWriter(format);
        try (Output output = new Output(terminal, 0)) {
            inputs.each(
                    terminal,
                    output,
                    output::flush,
                    (number, portable) -> output.print(Answer.written(writer, portable, number == 1, terminal.aids())));
            writer.footer().forEach(terminal::print);
            return Exit.DONE;
        } catch (FormatException e) {
            return terminal.refuse(e);
        }
    }
}
