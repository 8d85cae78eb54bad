package sudoku.problemdomain;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps games and settings. No call blocks: requests are carried out in order on the store's own thread, which is also
 * where the callbacks run.
 */
public interface IStorage {
    /**
     * The listener hears, after each round of writing, why it failed, or nothing if all is on disk. What could not be
     * written is kept, and tried again with the next write or {@link #retry}.
     */
    void listen(Consumer<Optional<String>> listener);

    /** Opens the game last played and keeps other windows out of it. */
    void openLastGame(Consumer<Loaded<SudokuGame>> then);

    /** Stores the game being played: the one that this window keeps others out of, and that the next start opens. */
    void saveGame(SudokuGame game);

    void loadSettings(Consumer<Loaded<Settings>> then);

    void saveSettings(Settings settings);

    void retry();
}
