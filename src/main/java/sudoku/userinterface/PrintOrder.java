package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;

/**
 * What the player has asked to have printed.
 *
 * @param batches a booklet's new puzzles, in order
 */
public record PrintOrder(Source source, String title, List<Batch> batches, PageSetup setup) {
    /** Of a booklet's puzzles. */
    public static final int MOST = 500;

    public enum Source {
        /** The screen's puzzle or collection, with only its givens. */
        BLANK,
        /** The game with its entries and notes. */
        PLAYED,
        BOOKLET
    }

    /** So many new puzzles of one kind and level. */
    public record Batch(int count, GridKind kind, Level level) {}

    public int total() {
        return batches.stream().mapToInt(Batch::count).sum();
    }

    /** Whether the other has the same puzzles, however it puts them on paper. */
    public boolean hasPuzzlesOf(PrintOrder other) {
        return source == other.source && batches.equals(other.batches);
    }
}
