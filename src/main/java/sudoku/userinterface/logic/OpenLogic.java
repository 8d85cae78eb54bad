package sudoku.userinterface.logic;

import java.io.InputStream;
import java.util.function.Consumer;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.Budget;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Origin;
import sudoku.problemdomain.Position;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.RatedPuzzle;
import sudoku.problemdomain.Role;
import sudoku.problemdomain.SudokuGame;
import sudoku.problemdomain.Term;
import sudoku.problemdomain.Verdict;

/** Turns pasted text or a launch argument into a game, or says why it is none. */
public final class OpenLogic {
    private interface Source {
        PuzzleReader open() throws FormatException;
    }

    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Consumer<Puzzle> examine;
    private final Job reading;

    /** {@code examine} takes a puzzle that cannot be played as it is, if the player wants to see why. */
    public OpenLogic(Services services, Host host, Consumer<SudokuGame> play, Consumer<Puzzle> examine) {
        this.examine = examine;
        this.services = services;
        this.host = host;
        this.play = play;
        reading = new Job(services);
    }

    public void openText(String text) {
        open(() -> PuzzleReader.ofText(text));
    }

    public void openArgument(String argument, InputStream standardInput) {
        open(() -> PuzzleReader.open(argument, standardInput));
    }

    private void open(Source source) {
        reading.start(budget -> read(source, budget), Runnable::run);
    }

    /** Does the slow part, and returns what is left to do on the presenters' thread. */
    private Runnable read(Source source, Budget budget) {
        try (PuzzleReader reader = source.open()) {
            Position position = reader.next().orElseThrow();
            Puzzle puzzle = position.puzzle();
            Verdict verdict = SudokuSolver.solve(puzzle, budget);
            if (!(verdict instanceof Verdict.Unique)) {
                return () -> host.warn(
                        refusal(puzzle, verdict), new Offer(Message.of("offer.examine"), () -> examine.accept(puzzle)));
            } else if (puzzle.givens().isFull()) {
                return () -> host.warn(Message.of("open.full"));
            }
            RatedPuzzle rated = new RatedPuzzle(puzzle, verdict.anySolution(), SudokuSolver.rate(puzzle, budget));
            return () -> play.accept(GameLogic.adopt(services.newGame(rated, new Origin.Imported()), position));
        } catch (FormatException e) {
            return () -> host.warn(Message.of("open.unreadable", e.reason()));
        }
    }

    private static Message refusal(Puzzle puzzle, Verdict verdict) {
        CellSet clashing = puzzle.conflicts(puzzle.givens());
        if (!clashing.isEmpty()) {
            int digit = puzzle.givens().get(clashing.first());
            CellSet copies = puzzle.givens()
                    .cellsWith(digit)
                    .and(puzzle.geometry().peers(clashing.first()).with(clashing.first()));
            return Message.of("open.repeat", Term.digit(digit), Term.cells(puzzle.geometry(), copies, Role.PLAIN));
        }
        return Message.of(
                verdict instanceof Verdict.Multiple
                        ? "open.several"
                        : verdict instanceof Verdict.None ? "open.none" : "open.unknown");
    }
}
