package sudoku.commandline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FileKind;
import sudoku.formats.FormatException;
import sudoku.formats.OutputFile;
import sudoku.printing.PdfBook;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.text.Message;

/** {@code sudoku print}. */
@Command(name = "print")
final class PrintCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--output", paramLabel = "FILE.pdf", required = true)
    private Path file = Path.of("");

    @Option(names = "--per-page", paramLabel = "N", converter = Converters.PerPage.class)
    private int perPage = 4;

    @Option(names = "--paper", paramLabel = "SIZE")
    private PageSetup.Paper paper = PageSetup.Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT));

    @Option(names = "--solutions")
    private boolean solutions;

    @Mixin
    private Inputs inputs = new Inputs();

    PrintCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (file.toString().equals("-") || inputs.include(file)) {
            terminal.complain(Message.of("command.output-is-input"));
            return Exit.REFUSED;
        }
        try (Output output = new Output(terminal, 0)) {
            OutputFile.write(file, FileKind.PDF, out -> {
                try (PdfBook book = new PdfBook(new PageSetup(perPage, paper, solutions), "", terminal.wording())) {
                    inputs.each(terminal, output, () -> {}, (number, portable) -> add(book, portable, output));
                    book.finish(out);
                    return true;
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
            });
            return output.status();
        } catch (FormatException e) {
            return terminal.refuse(e);
        }
    }

    private static void add(PdfBook book, PortablePuzzle portable, Output output) {
        RatedPuzzle rated = SudokuSolver.assess(portable.puzzle(), Budget.standard());
        try {
            book.add(portable, rated);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        output.print(new Answer(List.of(), rated.solution().isEmpty()));
    }
}
