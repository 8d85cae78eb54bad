package sudoku.commandline;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import picocli.CommandLine.Parameters;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatAids;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.pictures.Signature;
import sudoku.printing.PdfAttachment;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Verdict;

/** The {@code INPUT...} of a subcommand. Puzzles count from 1 across all of them. */
final class Inputs {
    /** Answers one puzzle, on any thread. */
    interface Question {
        Answer ask(long number, Position position);
    }

    /** Does something with one puzzle. */
    interface Visitor {
        void visit(long number, PortablePuzzle portable) throws FormatException;
    }

    @Parameters(arity = "1..*", paramLabel = "INPUT", descriptionKey = "inputs")
    private List<String> inputs = new ArrayList<>();

    /** What a reader had to find out of a puzzle, for as long as the puzzle is in hand. */
    private final Map<Puzzle, Verdict> known = Collections.synchronizedMap(new WeakHashMap<>());

    /** Searches only if reading the puzzle has not done so. */
    Verdict verdict(Puzzle puzzle) {
        Verdict found = known.isEmpty() ? null : known.get(puzzle);
        return found != null ? found : SudokuSolver.solve(puzzle, Budget.standard());
    }

    /** Whether a file is one of the inputs, under whatever name. */
    boolean include(Path file) {
        return inputs.stream().anyMatch(input -> {
            try {
                return Files.isSameFile(file, Path.of(input));
            } catch (IOException | InvalidPathException notAFile) {
                return false;
            }
        });
    }

    /** Prints the answers in the order of their puzzles, and returns the exit status. */
    int answer(Terminal terminal, int threads, Question question) {
        try (Output output = new Output(terminal, 0);
                Pipeline<Answer> pipeline = new Pipeline<>(threads, output::print)) {
            Runnable catchUp = () -> {
                pipeline.drain();
                output.flush();
            };
            try {
                each(
                        terminal,
                        output,
                        catchUp,
                        (number, portable) -> pipeline.submit(() -> question.ask(number, portable.position())));
            } finally {
                pipeline.drain();
            }
            return output.status();
        } catch (FormatException e) {
            return terminal.refuse(e);
        }
    }

    /** {@code beforeWaiting} runs when no input is at hand: whoever feeds us may be waiting for an answer before sending more. */
    void each(Terminal terminal, Output output, Runnable beforeWaiting, Visitor visitor) throws FormatException {
        long count = 0;
        FormatAids aids = new FormatAids(
                puzzle -> {
                    Verdict verdict = verdict(puzzle);
                    known.put(puzzle, verdict);
                    return verdict;
                },
                terminal.aids().wording());
        for (String input : inputs) {
            Optional<Signature> picture = Signature.of(new File(input));
            Optional<String> attached =
                    picture.filter(Signature.PDF::equals).flatMap(pdf -> PdfAttachment.in(new File(input)));
            if (picture.isPresent() && attached.isEmpty()) {
                for (PortablePuzzle read : new Scans(terminal).puzzlesIn(input)) {
                    visitor.visit(++count, read);
                }
                continue;
            }
            try (PuzzleReader reader = attached.isPresent()
                    ? PuzzleReader.ofText(attached.get(), aids)
                    : PuzzleReader.open(input, terminal.in(), Long.MAX_VALUE, aids)) {
                for (Optional<PortablePuzzle> next = reader.next();
                        next.isPresent() && output.isWanted();
                        next = reader.next()) {
                    visitor.visit(++count, next.get());
                    if (!reader.ready()) {
                        beforeWaiting.run();
                    }
                }
            }
        }
    }
}
