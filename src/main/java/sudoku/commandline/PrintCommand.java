package sudoku.commandline;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FileKind;
import sudoku.formats.FormatException;
import sudoku.formats.OutputFile;
import sudoku.formats.PuzzleWriter;
import sudoku.printing.BookEntry;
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
    private @Nullable Integer perPage;

    @Option(names = "--paper", paramLabel = "SIZE")
    private PageSetup.Paper paper = PageSetup.Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT));

    @Option(names = "--solutions")
    private boolean solutions;

    @Option(names = "--title", paramLabel = "TEXT")
    private String title = "";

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
                List<BookEntry> entries = new ArrayList<>();
                inputs.each(
                        terminal,
                        output,
                        () -> {},
                        (number, portable) -> entries.add(entry(entries.size() + 1, portable, output)));
                int most = Objects.requireNonNullElse(perPage, PageSetup.usualPerPage(entries.size()));
                try (PdfBook book = new PdfBook(new PageSetup(most, paper, solutions), title, terminal.wording())) {
                    book.drawAll(entries, Budget.standard());
                    book.attach(PuzzleWriter.attachment(
                            entries.stream().map(BookEntry::shown).toList()));
                    book.write(out);
                    book.unprintable().ifPresent(terminal::complain);
                    return true;
                }
            });
            return output.status();
        } catch (FormatException e) {
            return terminal.refuse(e);
        }
    }

    private static BookEntry entry(int number, PortablePuzzle portable, Output output) {
        RatedPuzzle rated = SudokuSolver.assess(portable.puzzle(), Budget.standard());
        output.print(new Answer(List.of(), rated.solution().isEmpty()));
        return new BookEntry(number, portable, rated);
    }
}
