package sudoku.commandline;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatException;
import sudoku.pictures.PictureException;
import sudoku.pictures.PictureFile;
import sudoku.pictures.Scan;
import sudoku.pictures.Scanner;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Reads the grids of pictures for the subcommands, and says on standard error what a reading may lack. */
final class Scans {
    private final Terminal terminal;
    private final Scanner scanner = new Scanner();

    Scans(Terminal terminal) {
        this.terminal = terminal;
    }

    List<Scan> in(String name) throws PictureException {
        List<Scan> found = new ArrayList<>();
        try (PictureFile file = PictureFile.open(new File(name))) {
            for (int page = 0; page < file.pages(); page++) {
                found.addAll(scanner.scan(file.page(page, Budget.standard()), Budget.standard()));
            }
        }
        return found;
    }

    /** The grids count from 1. */
    void warn(String name, List<Scan> found) {
        for (int index = 0; index < found.size(); index++) {
            Scan scan = found.get(index);
            if (scan.decorated()) {
                terminal.complain(Message.of("command.only-digits", Term.text(name), Term.count(index + 1L)));
            } else if (!(SudokuSolver.solve(scan.puzzle(), Budget.standard()) instanceof Verdict.Unique)) {
                terminal.complain(Message.of("command.improper", Term.text(name), Term.count(index + 1L)));
            }
        }
    }

    /** As an INPUT. */
    List<PortablePuzzle> puzzlesIn(String name) throws FormatException {
        try {
            List<Scan> found = Scan.withoutSolutions(in(name));
            if (found.isEmpty()) {
                throw FormatException.because(Message.of("input.in", Term.text(name), Message.of("picture.none")));
            }
            warn(name, found);
            IntStream.range(0, found.size())
                    .filter(index -> !found.get(index).doubts().isEmpty())
                    .forEach(index -> terminal.complain(Message.of(
                            "command.doubtful",
                            Term.text(name),
                            Term.count(index + 1L),
                            Term.text(doubtful(found.get(index))))));
            return found.stream().map(Scan::portable).toList();
        } catch (PictureException e) {
            throw FormatException.because(e.reason());
        }
    }

    static String doubtful(Scan scan) {
        return Answer.cells(scan.puzzle().geometry(), scan.doubtful().stream());
    }
}
