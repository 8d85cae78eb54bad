package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;

/**
 * How an open collection looks.
 *
 * @param progress the share that is solved
 * @param puzzles those that the filters admit, in order. They are made on demand, so a long list costs only what is in sight
 * @param chosen none if the filters admit no puzzle
 * @param status how many show, and how far the rating has come
 */
public record CollectionState(
        Message title,
        Message solved,
        double progress,
        Arrangement arrangement,
        List<Entry> puzzles,
        Optional<Chosen> chosen,
        Message status) {
    /** Which puzzles show, and in what order. */
    public record Arrangement(Show show, Optional<Level> level, Order order) {
        public static final Arrangement PLAIN = new Arrangement(Show.ALL, Optional.empty(), Order.NUMBER);

        public Arrangement with(Show value) {
            return new Arrangement(value, level, order);
        }

        public Arrangement withLevel(Optional<Level> value) {
            return new Arrangement(show, value, order);
        }

        public Arrangement with(Order value) {
            return new Arrangement(show, level, value);
        }

        public boolean needsRatings() {
            return level.isPresent() || order == Order.EASIEST || order == Order.HARDEST;
        }
    }

    public enum Show {
        ALL,
        UNSOLVED,
        BEGUN,
        SOLVED;

        public boolean admits(GameState state) {
            return switch (this) {
                case ALL -> true;
                case UNSOLVED -> state != GameState.COMPLETE;
                case BEGUN -> state == GameState.ACTIVE;
                case SOLVED -> state == GameState.COMPLETE;
            };
        }
    }

    public enum Order {
        NUMBER,
        EASIEST,
        HARDEST,
        FEWEST_GIVENS
    }

    /**
     * A puzzle at a glance.
     *
     * @param number its place in the file, from 1
     * @param standing its state in words
     */
    public record Entry(int number, Optional<Level> level, Message difficulty, GameState state, Message standing) {}

    /**
     * The puzzle that is shown large.
     *
     * @param place where it is among those that show
     * @param facts a line each
     */
    public record Chosen(int place, Entry entry, Picture picture, List<Message> facts, boolean playable) {}
}
