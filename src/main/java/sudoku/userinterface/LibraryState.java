package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.text.Message;

/**
 * How the library's main part looks.
 *
 * @param tiles made on demand, so that a long list costs only what is in sight
 * @param placeholder what to say if there are none
 * @param browsing whether an open collection takes the place of the tiles
 */
public record LibraryState(
        Part part, Filter filter, List<Tile> tiles, Message placeholder, boolean browsing, boolean canUndo) {
    public enum Part {
        GAMES,
        COLLECTIONS,
        STATISTICS
    }

    /** Which games show. */
    public enum Filter {
        ALL,
        OPEN,
        SOLVED,
        GIVEN_UP;

        public boolean admits(GameState state) {
            return switch (this) {
                case ALL -> true;
                case OPEN -> !state.isOver();
                case SOLVED -> state == GameState.COMPLETE;
                case GIVEN_UP -> state == GameState.GIVEN_UP;
            };
        }
    }
}
