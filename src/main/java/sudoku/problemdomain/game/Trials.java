package sudoku.problemdomain.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import sudoku.problemdomain.grid.CellSet;

/** Reads trials from a history, in which one is the moves between a mark that begins it and one that ends it. */
public final class Trials {
    private Trials() {}

    /** The index of the move that began the trial which is still open. */
    public static OptionalInt open(History history) {
        for (int index = history.cursor() - 1;
                index >= 0 && !history.moves().get(index).source().endsTrial();
                index--) {
            if (history.moves().get(index).source() == Move.Source.TRIAL) {
                return OptionalInt.of(index);
            }
        }
        return OptionalInt.empty();
    }

    /** The cells whose digits belong to the open trial. */
    public static CellSet cells(History history) {
        Board board = history.board();
        Board before = history.at(open(history).orElse(history.cursor())).board();
        return board.where(content -> content.digit() != 0)
                .filter(cell -> board.get(cell).digit() != before.get(cell).digit());
    }

    /** The moves done, without the trials that were taken back. They make the same board. */
    public static List<Move> standing(History history) {
        List<Move> standing = new ArrayList<>();
        int trial = 0;
        for (Move move : history.done()) {
            trial = move.source() == Move.Source.TRIAL ? standing.size() : trial;
            standing.add(move);
            if (move.source() == Move.Source.TAKE_BACK) {
                standing.subList(trial, standing.size()).clear();
            }
        }
        return standing;
    }

    /** The indices of the moves whose digits were only tried: none of them stood when its trial was kept or the game won. */
    public static Set<Integer> onlyTried(History history) {
        Set<Integer> tried = new HashSet<>();
        Map<Integer, Integer> lastPlacing = new HashMap<>();
        boolean trying = false;
        for (int index = 0; index < history.cursor(); index++) {
            Move move = history.moves().get(index);
            if (move.source() == Move.Source.KEEP) {
                tried.removeAll(lastPlacing.values());
            }
            trying = move.source() == Move.Source.TRIAL
                    || (trying && !move.source().endsTrial());
            if (!trying) {
                lastPlacing.clear();
            }
            for (Move.Change change : trying ? move.changes() : List.<Move.Change>of()) {
                if (change.placesDigit()) {
                    tried.add(index);
                    lastPlacing.put(change.cell(), index);
                } else if (change.after().digit() == 0) {
                    lastPlacing.remove(change.cell());
                }
            }
        }
        tried.removeAll(lastPlacing.values());
        return tried;
    }
}
