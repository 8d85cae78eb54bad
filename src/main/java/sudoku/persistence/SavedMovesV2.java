package sudoku.persistence;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.text.Ids;

/**
 * Moves in format version 2. Only what a move toggles is stored, since what was there before follows from the moves before it.
 * Each array of bytes is a {@link NumberColumn}.
 *
 * @param sources the ids of the {@link Move.Source}s in use
 * @param layers the ids of the {@link CellLayer}s in use
 * @param heads for each move, its number of changes times the number of sources, plus its source's index
 * @param times for each move, the milliseconds on the clock since the one before
 * @param cells for each change, its cell
 * @param toggles for each change, its toggles and then 0. A toggle is an item times the number of layers, plus its layer's index.
 *     Items count from 1, and those that go come first
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedMovesV2(String[] sources, String[] layers, byte[] heads, byte[] times, byte[] cells, byte[] toggles)
        implements Serializable {
    static SavedMovesV2 of(List<Move> moves) {
        List<Move.Change> changes =
                moves.stream().flatMap(move -> move.changes().stream()).toList();
        List<Move.Source> sources = moves.stream().map(Move::source).distinct().toList();
        List<CellLayer> layers = Stream.of(CellLayer.values())
                .filter(layer -> changes.stream().anyMatch(change -> layer.toggles(change).length > 0))
                .toList();
        return new SavedMovesV2(
                sources.stream().map(Ids::of).toArray(String[]::new),
                layers.stream().map(Ids::of).toArray(String[]::new),
                NumberColumn.pack(moves.stream()
                        .mapToLong(move ->
                                (long) move.changes().size() * sources.size() + sources.indexOf(move.source()))),
                NumberColumn.pack(IntStream.range(0, moves.size())
                        .mapToLong(index -> moves.get(index).time().toMillis()
                                - (index == 0 ? 0 : moves.get(index - 1).time().toMillis()))),
                NumberColumn.pack(changes.stream().mapToLong(Move.Change::cell)),
                NumberColumn.pack(toggles(changes, layers)));
    }

    /** A board as the one move that makes it from an empty one. */
    static Move making(Board board, Duration time) {
        return new Move(
                Move.Source.CHECKPOINT, time, Board.empty(board.cells().size()).changesTo(board));
    }

    /** Moves that follow one another. */
    List<Move> toHistory() {
        return toMoves(true);
    }

    /** Moves that each start from an empty board. */
    List<Move> toSeparateMoves() {
        return toMoves(false);
    }

    private List<Move> toMoves(boolean following) {
        List<Move.Source> known = Stream.of(sources)
                .map(id -> UnknownIdException.require(Move.Source.class, id))
                .toList();
        List<CellLayer> used = Stream.of(layers)
                .map(id -> UnknownIdException.require(CellLayer.class, id))
                .toList();
        PrimitiveIterator.OfLong time = NumberColumn.unpack(times);
        PrimitiveIterator.OfLong cell = NumberColumn.unpack(cells);
        PrimitiveIterator.OfLong toggle = NumberColumn.unpack(toggles);
        Map<Integer, CellContent> board = new HashMap<>();
        List<Move> moves = new ArrayList<>();
        long millis = 0;
        for (PrimitiveIterator.OfLong head = NumberColumn.unpack(heads); head.hasNext(); ) {
            long next = head.nextLong();
            List<Move.Change> changes = new ArrayList<>();
            while (changes.size() < next / known.size()) {
                int at = Math.toIntExact(cell.nextLong());
                CellContent before = following ? board.getOrDefault(at, CellContent.EMPTY) : CellContent.EMPTY;
                CellContent after = before;
                for (long code = toggle.nextLong(); code != 0; code = toggle.nextLong()) {
                    after = used.get((int) (code % used.size())).toggled(after, Math.toIntExact(code / used.size()));
                }
                board.put(at, after);
                changes.add(new Move.Change(at, before, after));
            }
            millis += time.nextLong();
            moves.add(new Move(known.get((int) (next % known.size())), Duration.ofMillis(millis), changes));
        }
        return moves;
    }

    private static LongStream toggles(List<Move.Change> changes, List<CellLayer> layers) {
        LongStream.Builder codes = LongStream.builder();
        for (Move.Change change : changes) {
            for (int index = 0; index < layers.size(); index++) {
                for (int item : layers.get(index).toggles(change)) {
                    codes.add((long) item * layers.size() + index);
                }
            }
            codes.add(0);
        }
        return codes.build();
    }
}
