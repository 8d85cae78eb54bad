package sudoku.userinterface;

import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.reasoning.Level;

/**
 * What the player has asked to have printed.
 *
 * @param count how many new puzzles of the level, for a booklet
 */
public record PrintOrder(Source source, int count, Level level, PageSetup setup) {
    public static final int MOST = 500;

    public enum Source {
        /** The screen's puzzle or collection, with only its givens. */
        BLANK,
        /** The game with its entries and notes. */
        PLAYED,
        BOOKLET
    }

    public PrintOrder with(Source value) {
        return new PrintOrder(value, count, level, setup);
    }

    public PrintOrder withCount(int value) {
        return new PrintOrder(source, Math.max(1, Math.min(MOST, value)), level, setup);
    }

    public PrintOrder with(Level value) {
        return new PrintOrder(source, count, value, setup);
    }

    public PrintOrder with(PageSetup value) {
        return new PrintOrder(source, count, level, value);
    }
}
