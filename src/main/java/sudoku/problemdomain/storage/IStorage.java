package sudoku.problemdomain.storage;

import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.GameSummary;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;

/**
 * Keeps games and settings. No call blocks: requests are carried out on the store's own thread, which is also where the
 * callbacks run. The game in play is written before anything else is done; the rest goes in order. Every read is answered, and
 * every write is reported to the listener, however they went.
 */
public interface IStorage {
    /**
     * The listener hears, after each write, of the first thing that the disk still refuses, if any. What could not be
     * written is kept, and tried again with the next write or {@link #retry}.
     */
    void listen(Consumer<Optional<SaveFailure>> listener);

    /** Opens the game last played and keeps other windows out of it. */
    void openLastGame(Consumer<Loaded<SudokuGame>> then);

    /** Opens a game and keeps other windows out of it. */
    void openGame(UUID id, Consumer<Loaded<SudokuGame>> then);

    /**
     * Stores the game being played: the one that this window keeps others out of, and that the next start opens. The one
     * played before it is dropped if it was untouched.
     */
    void saveGame(SudokuGame game);

    /** Whether the disk has the last version of a game that this store was given. */
    boolean isOnDisk(UUID game);

    /** Stores a game that is not being played. */
    void shelveGame(SudokuGame game);

    /** Deletes a game, but not its result. */
    void deleteGame(UUID id);

    /** Lists the games, but for untouched ones. The listener may hear several times, of ever more, the recently saved first. */
    void listGames(Consumer<StoredList<GameSummary>> listener);

    /** Lists the results of all games ever begun, in the same way. */
    void listResults(Consumer<StoredList<GameResult>> listener);

    /** Stores a collection whole, with all that was begun in it, or not at all. */
    void saveCollection(PuzzleCollection collection);

    void openCollection(UUID id, Consumer<Loaded<PuzzleCollection>> then);

    void deleteCollection(UUID id);

    void listCollections(Consumer<StoredList<PuzzleCollection.Summary>> listener);

    void loadProgress(Consumer<Loaded<Progress>> then);

    /** Adds to the progress that is stored. */
    void addProgress(Progress more);

    void loadDraft(Consumer<Loaded<Draft>> then);

    void saveDraft(Draft draft);

    void loadSettings(Consumer<Loaded<Settings>> then);

    void saveSettings(Settings settings);

    void retry();
}
