package sudoku.persistence;

import java.nio.IntBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Checkpoint;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Ids;

/** Lays domain values out as the flat arrays of the saved records, and builds them again. The layouts are frozen. */
final class FieldsV1 {
    private static final List<Clue> DIAGONALS = Rules.DIAGONALS;

    private FieldsV1() {}

    static String[] ids(List<? extends Enum<?>> constants) {
        return constants.stream().map(constant -> Ids.of(constant).intern()).toArray(String[]::new);
    }

    /**
     * The size; 1 or 0 for the falling diagonal, and for the rising one; each cell's block; then for each cage its sum, the
     * number of its cells, and the cells.
     */
    static int[] flat(Layout layout) {
        IntStream.Builder flat = IntStream.builder().add(layout.size());
        DIAGONALS.forEach(diagonal -> flat.add(layout.clues().contains(diagonal) ? 1 : 0));
        layout.blocks().forEach(flat::add);
        for (Cage cage : Cage.in(layout)) {
            flat.add(cage.sum()).add(cage.cells().size());
            cage.cells().forEach(flat::add);
        }
        return flat.build().toArray();
    }

    static Layout layout(int[] numbers) {
        IntBuffer flat = IntBuffer.wrap(numbers);
        int size = flat.get();
        List<Clue> diagonals =
                DIAGONALS.stream().filter(diagonal -> flat.get() == 1).toList();
        List<Integer> blocks =
                Stream.generate(flat::get).limit((long) size * size).toList();
        List<Cage> cages = new ArrayList<>();
        while (flat.hasRemaining()) {
            int sum = flat.get();
            cages.add(new Cage(
                    CellSet.of(IntStream.generate(flat::get).limit(flat.get()).toArray()), sum));
        }
        return new Layout(size, blocks, diagonals)
                .plus(cages.stream().map(Cage::clue).toList());
    }

    static int[] changes(List<Move> moves) {
        IntStream.Builder flat = IntStream.builder();
        for (Move move : moves) {
            for (Move.Change change : move.changes()) {
                flat.add(change.cell());
                numbers(change.before()).forEach(flat);
                numbers(change.after()).forEach(flat);
            }
        }
        return flat.build().toArray();
    }

    static List<Move> moves(String[] sources, long[] millis, int[] sizes, int[] changes) {
        IntBuffer flat = IntBuffer.wrap(changes);
        List<Move> moves = new ArrayList<>();
        for (int index = 0; index < sources.length; index++) {
            List<Move.Change> its = new ArrayList<>();
            while (its.size() < sizes[index]) {
                its.add(new Move.Change(flat.get(), content(flat), content(flat)));
            }
            moves.add(new Move(constant(Move.Source.class, sources[index]), Duration.ofMillis(millis[index]), its));
        }
        if (flat.hasRemaining()) {
            throw new IllegalArgumentException("There are changes that belong to no move");
        }
        return moves;
    }

    static IntStream numbers(CellContent content) {
        return IntStream.of(
                content.digit(),
                content.notes().bits(),
                content.corners().bits(),
                content.color(),
                content.ruledOut().bits());
    }

    static List<Checkpoint> checkpoints(Puzzle puzzle, long[] times, int[] boards) {
        IntBuffer flat = IntBuffer.wrap(boards);
        List<Checkpoint> checkpoints = new ArrayList<>();
        for (int index = 0; index < times.length; index += 2) {
            Board board = new Board(Stream.generate(() -> content(flat))
                    .limit(puzzle.geometry().cellCount())
                    .toList());
            if (!board.fits(puzzle) || times[index + 1] < 0) {
                throw new IllegalArgumentException("A checkpoint does not fit its game");
            }
            checkpoints.add(
                    new Checkpoint(Instant.ofEpochMilli(times[index]), Duration.ofMillis(times[index + 1]), board));
        }
        return checkpoints;
    }

    static String text(Origin origin) {
        if (origin instanceof Origin.Daily daily) {
            return "daily " + daily.date();
        } else if (origin instanceof Origin.Collected collected) {
            return "collected " + collected.collection() + " " + collected.index();
        }
        if (origin instanceof Origin.FirstSteps) {
            return "first-steps";
        }
        return origin instanceof Origin.Generated
                ? "generated"
                : origin instanceof Origin.Entered ? "entered" : "imported";
    }

    static Origin origin(String text) {
        List<String> words = List.of(text.split(" ", -1));
        return switch (words.get(0)) {
            case "generated" -> new Origin.Generated();
            case "entered" -> new Origin.Entered();
            case "imported" -> new Origin.Imported();
            case "collected" -> new Origin.Collected(UUID.fromString(words.get(1)), Integer.parseInt(words.get(2)));
            case "first-steps" -> new Origin.FirstSteps();
            case "daily" -> new Origin.Daily(LocalDate.parse(words.get(1)));
            default -> throw new IllegalArgumentException("No game comes from " + text);
        };
    }

    static long[] times(Optional<Win> win) {
        return win.stream()
                .flatMapToLong(won ->
                        LongStream.of(won.when().toEpochMilli(), won.time().toMillis()))
                .toArray();
    }

    static Optional<Win> win(long[] times, String[] help) {
        return times.length == 0
                ? Optional.empty()
                : Optional.of(new Win(Instant.ofEpochMilli(times[0]), Duration.ofMillis(times[1]), help(help)));
    }

    static String[] counts(Help help) {
        return help.counts().entrySet().stream()
                .map(entry -> Ids.of(entry.getKey()) + "=" + entry.getValue())
                .toArray(String[]::new);
    }

    static Help help(String[] counts) {
        Map<Help.Kind, Integer> parsed = new EnumMap<>(Help.Kind.class);
        pairs(counts).forEach((kind, count) -> parsed.put(constant(Help.Kind.class, kind), Integer.valueOf(count)));
        return new Help(parsed);
    }

    /** Reads strings of the form {@code key=value}. */
    static Map<String, String> pairs(String[] entries) {
        Map<String, String> pairs = new HashMap<>();
        for (String entry : entries) {
            int equals = entry.indexOf('=');
            pairs.put(entry.substring(0, equals), entry.substring(equals + 1));
        }
        return pairs;
    }

    static <E extends Enum<E>> E constant(Class<E> type, String id) {
        return Ids.parse(type, id).orElseThrow();
    }

    private static CellContent content(IntBuffer flat) {
        return new CellContent(
                flat.get(), new DigitSet(flat.get()), new DigitSet(flat.get()), flat.get(), new DigitSet(flat.get()));
    }
}
