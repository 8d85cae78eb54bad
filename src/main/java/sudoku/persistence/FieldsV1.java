package sudoku.persistence;

import java.nio.IntBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Rules;

/** Turns the flat arrays of format version 1 into the parts of version 2. */
final class FieldsV1 {
    private FieldsV1() {}

    /**
     * From the size; 1 or 0 for the falling diagonal, and for the rising one; each cell's block; then for each cage its sum, the
     * number of its cells, and the cells.
     */
    static SavedLayoutV2 layout(int[] numbers) {
        IntBuffer flat = IntBuffer.wrap(numbers);
        int size = flat.get();
        List<Clue> clues = new ArrayList<>();
        for (Clue diagonal : Rules.DIAGONALS) {
            if (flat.get() == 1) {
                clues.add(diagonal);
            }
        }
        List<Integer> blocks =
                Stream.generate(flat::get).limit((long) size * size).toList();
        while (flat.hasRemaining()) {
            List<Integer> sum = List.of(flat.get());
            clues.add(new Clue(
                    Rules.CAGE, Stream.generate(flat::get).limit(flat.get()).toList(), sum));
        }
        return SavedLayoutV2.of(new Layout(size, blocks, clues));
    }

    static SavedMovesV2 moves(String[] sources, long[] millis, int[] sizes, int[] changes) {
        IntBuffer flat = IntBuffer.wrap(changes);
        List<Move> moves = new ArrayList<>();
        for (int index = 0; index < sources.length; index++) {
            List<Move.Change> its = new ArrayList<>();
            while (its.size() < sizes[index]) {
                its.add(new Move.Change(flat.get(), content(flat), content(flat)));
            }
            moves.add(new Move(
                    UnknownIdException.require(Move.Source.class, sources[index]),
                    Duration.ofMillis(millis[index]),
                    its));
        }
        return SavedMovesV2.of(moves);
    }

    static SavedMovesV2 checkpoints(int cellCount, long[] times, int[] boards) {
        IntBuffer flat = IntBuffer.wrap(boards);
        List<Move> checkpoints = new ArrayList<>();
        for (int index = 0; index < times.length; index += 2) {
            Board board = new Board(
                    Stream.generate(() -> content(flat)).limit(cellCount).toList());
            checkpoints.add(SavedMovesV2.making(board, Duration.ofMillis(times[index + 1])));
        }
        return SavedMovesV2.of(checkpoints);
    }

    static void putWin(Facts facts, long[] times, String[] help) {
        if (times.length > 0) {
            putHelp(facts.put("win.when", times[0]).put("win.time", times[1]), "win.help.", help);
        }
    }

    static void putHelp(Facts facts, String prefix, String[] counts) {
        Facts.of(counts).takeAll("").forEach((kind, count) -> facts.put(prefix + kind, count));
    }

    private static CellContent content(IntBuffer flat) {
        CellContent content = CellContent.EMPTY
                .withDigit(flat.get())
                .withNotes(new DigitSet(flat.get()))
                .withCorners(new DigitSet(flat.get()));
        int color = Objects.checkIndex(flat.get(), CellContent.COLORS + 1);
        return content.withColors(color == 0 ? DigitSet.NONE : DigitSet.of(color))
                .withRuledOut(new DigitSet(flat.get()));
    }
}
