package sudoku.problemdomain;

import java.util.function.Consumer;

/**
 * Keeps games and settings. No call blocks: requests are carried out in order on the store's own thread, which is also
 * where the callbacks run.
 */
public interface IStorage {
    /** Hears how writing is going. */
    interface Listener {
        /** Everything handed over so far is on disk. */
        void onSaved();

        /** Something could not be written. The store keeps it and tries again with the next write or {@link IStorage#retry}. */
        void onSaveFailed(String reason);
    }

    void listen(Listener listener);

    /** Opens the game last played and keeps other windows out of it. */
    void openLastGame(Consumer<Loaded<SudokuGame>> then);

    /** Stores the game being played: the one that this window keeps others out of, and that the next start opens. */
    void saveGame(SudokuGame game);

    void loadSettings(Consumer<Loaded<Settings>> then);

    void saveSettings(Settings settings);

    void retry();
}
