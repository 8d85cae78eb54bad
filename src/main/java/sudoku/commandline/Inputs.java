package sudoku.commandline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.Position;

/** The {@code INPUT...} of a subcommand, and the loop that answers each of their puzzles in order. */
final class Inputs {
    /** Answers one puzzle; {@code number} counts from 1 across all inputs. */
    interface Question {
        Answer ask(long number, Position position);
    }

    @Parameters(arity = "1..*", paramLabel = "INPUT", descriptionKey = "inputs")
    private List<String> inputs = new ArrayList<>();

    @Mixin
    private Threads threads = new Threads();

    int answer(Terminal terminal, Question question) {
        try (Output output = new Output(terminal, 0);
                Pipeline<Answer> pipeline = threads.pipeline(output::print)) {
            return feed(terminal, output, pipeline, question);
        }
    }

    /** For a question that prints as it goes, and so cannot share the output with another thread. */
    int answerOneByOne(Terminal terminal, Question question) {
        try (Output output = new Output(terminal, 0);
                Pipeline<Answer> pipeline = new Pipeline<>(1, output::print)) {
            return feed(terminal, output, pipeline, question);
        }
    }

    private int feed(Terminal terminal, Output output, Pipeline<Answer> pipeline, Question question) {
        long count = 0;
        for (String input : inputs) {
            try (PuzzleReader reader = PuzzleReader.open(input, terminal.in())) {
                for (Optional<Position> next = reader.next();
                        next.isPresent() && output.isWanted();
                        next = reader.next()) {
                    long number = ++count;
                    Position position = next.get();
                    pipeline.submit(() -> question.ask(number, position));
                    if (!reader.ready()) {
                        // Whoever feeds us may be waiting for this answer before it sends the next puzzle.
                        pipeline.drain();
                        output.flush();
                    }
                }
            } catch (FormatException e) {
                pipeline.drain();
                terminal.complain(e.reason());
                return Exit.REFUSED;
            }
        }
        pipeline.drain();
        return output.status();
    }
}
