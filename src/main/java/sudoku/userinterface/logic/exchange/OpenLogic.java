package sudoku.userinterface.logic.exchange;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatAids;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.pictures.Signature;
import sudoku.printing.PdfAttachment;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.storage.GarbledNames;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Services;

/** Turns pasted text, a file or a launch argument into a game or a collection, or says why it is neither. */
public final class OpenLogic {
    /** Where what has been read goes. */
    public interface Destinations {
        void play(SudokuGame game);

        /** Takes a puzzle that cannot be played as it is, if the player wants to see why. */
        void examine(PortablePuzzle puzzle);

        void browse(PuzzleCollection collection);

        /** Takes a picture or a PDF. */
        void scan(File file);
    }

    private interface Source {
        PuzzleReader open(FormatAids aids) throws FormatException;
    }

    private final Services services;
    private final Host host;
    private final Destinations destinations;
    private final Job reading;

    public OpenLogic(Services services, Host host, Destinations destinations) {
        this.services = services;
        this.host = host;
        this.destinations = destinations;
        reading = new Job(services);
    }

    public void openText(String text) {
        open(aids -> PuzzleReader.ofText(text, aids), "", Optional.empty());
    }

    public void openFile(Path file) {
        openArgument(file.toAbsolutePath().toString(), InputStream.nullInputStream());
    }

    public void openArgument(String argument, InputStream standardInput) {
        String name =
                argument.contains("\n") ? "" : new File(argument).getName().replaceFirst("\\.[^.]*$", "");
        open(
                aids -> PuzzleReader.open(argument, standardInput, PuzzleReader.LARGEST_FILE, aids),
                name,
                Optional.of(new File(argument)));
    }

    private void open(Source source, String name, Optional<File> file) {
        AtomicInteger count = new AtomicInteger();
        reading.start(
                budget -> file.flatMap(chosen -> readPicture(chosen, name, count, budget))
                        .orElseGet(() -> read(source, name, count, budget)),
                Runnable::run);
        host.await(
                reading,
                () -> count.get() > 1
                        ? Message.of("open.reading", Term.count(count.get()))
                        : Message.of("open.opening"),
                () -> count.get() <= 1);
    }

    /** Empty if the file is no picture. A PDF of ours is read from what it carries, and any other picture is scanned. */
    private Optional<Runnable> readPicture(File file, String name, AtomicInteger count, Budget budget) {
        return Signature.of(file).map(kind -> {
            Optional<String> attached = kind == Signature.PDF ? PdfAttachment.in(file) : Optional.empty();
            return attached.map(text -> read(aids -> PuzzleReader.ofText(text, aids), name, count, budget))
                    .orElse(() -> destinations.scan(file));
        });
    }

    /** Does the slow part, and returns what is left to do on the presenters' thread. */
    private Runnable read(Source source, String name, AtomicInteger count, Budget budget) {
        try (PuzzleReader reader = source.open(services.aids(budget))) {
            PortablePuzzle first = reader.next().orElseThrow();
            PuzzleCollection.Builder all = new PuzzleCollection.Builder();

            for (Optional<PortablePuzzle> next = Optional.of(first);
                    next.isPresent() && !budget.isCancelled();
                    next = reader.next()) {

                all.add(next.get());
                count.incrementAndGet();
            }
            if (all.size() <= 1) {
                return one(first, budget);
            }
            PuzzleCollection collection = all.build(name, services.now());
            return () -> store(collection);
        } catch (FormatException e) {
            return () -> host.warn(Message.of("open.unreadable", GarbledNames.explained(e.reason())));
        }
    }

    private Runnable one(PortablePuzzle portable, Budget budget) {
        Puzzle puzzle = portable.puzzle();
        Verdict verdict = SudokuSolver.solve(puzzle, budget);
        if (!(verdict instanceof Verdict.Unique unique)) {
            Message why = refusal(puzzle, verdict);
            return () -> host.warn(why, new Offer(Message.of("offer.examine"), () -> destinations.examine(portable)));
        } else if (puzzle.givens().isFull()) {
            return () -> host.warn(Message.of("open.full"));
        }
        RatedPuzzle rated = SudokuSolver.readyToPlay(puzzle, unique.solution(), budget);
        return () -> destinations.play(GameLogic.adopt(services.newGame(rated, new Origin.Imported()), portable));
    }

    /** If it was read before, it keeps the name that it may have been given since, and takes the file's newer work. */
    public void store(PuzzleCollection read) {
        services.storage().openCollection(read.id(), services.onUi(stored -> {
            LoadWarnings.of(stored, Stored.COLLECTION).ifPresent(host::warn);
            PuzzleCollection collection =
                    stored.value().map(known -> known.withBegun(read.begun())).orElse(read);
            if (!stored.isLeftAlone()
                    && (stored.value().isEmpty() || !read.begun().isEmpty())) {
                services.storage().saveCollection(collection);
            }
            destinations.browse(collection);
            if (stored.value().isPresent() && !read.begun().isEmpty()) {
                host.warn(Message.of("open.kept"));
            }
        }));
    }

    private static Message refusal(Puzzle puzzle, Verdict verdict) {
        for (int cell : puzzle.conflicts(puzzle.givens())) {
            int digit = puzzle.givens().get(cell);
            CellSet copies =
                    puzzle.givens().cellsWith(digit).and(puzzle.geometry().peers(cell));
            if (!copies.isEmpty()) {
                return Message.of(
                        "open.repeat", Term.digit(digit), Term.cells(puzzle.geometry(), copies.with(cell), Role.PLAIN));
            }
        }
        return Message.of(
                verdict instanceof Verdict.Multiple
                        ? "open.several"
                        : verdict instanceof Verdict.None ? "open.none" : "open.unknown");
    }
}
