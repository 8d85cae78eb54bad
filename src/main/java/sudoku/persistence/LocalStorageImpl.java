package sudoku.persistence;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.IStorage;
import sudoku.problemdomain.Loaded;
import sudoku.problemdomain.Settings;
import sudoku.problemdomain.SudokuGame;

/** Stores games and settings as serialized records in one folder, a file for each game. */
public final class LocalStorageImpl implements IStorage {
    private static final String GAME_SUFFIX = ".game";
    private static final Pattern GAME_FILE =
            Pattern.compile("(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})\\.game(?:\\.old|\\.new)?");

    private final Path games;
    private final Path damaged;
    private final Executor thread;
    private final WriteQueue writes;
    private final GameLocks locks;
    private final SafeFile<Settings> settingsFile;
    private final SafeFile<UUID> lastGameFile;

    /** The game that {@link #saveGame} was last given. */
    private volatile @Nullable UUID playing;

    /** The game that this window last recorded as the one to open next. Storage thread only. */
    private @Nullable UUID recorded;

    /** The executor must run one task at a time, in order. */
    public LocalStorageImpl(Path folder, Executor thread) {
        this.thread = thread;
        games = folder.resolve("games");
        damaged = folder.resolve("damaged");
        writes = new WriteQueue(thread);
        locks = new GameLocks(folder.resolve("lock"));
        settingsFile = new SafeFile<>(folder.resolve("settings"), damaged, Codec.SETTINGS);
        lastGameFile = new SafeFile<>(folder.resolve("last-game"), damaged, Codec.GAME_ID);
    }

    @Override
    public void listen(Consumer<Optional<String>> listener) {
        writes.listen(listener);
    }

    @Override
    public void openLastGame(Consumer<Loaded<SudokuGame>> then) {
        thread.execute(() -> {
            Loaded<SudokuGame> last =
                    lastGameFile.read().value().map(this::open).orElseGet(Loaded::missing);
            then.accept(last.equals(Loaded.missing()) ? openNewest() : last);
        });
    }

    @Override
    public void saveGame(SudokuGame game) {
        playing = game.id();
        writes.put(game.id(), () -> write(game));
    }

    @Override
    public void loadSettings(Consumer<Loaded<Settings>> then) {
        thread.execute(() -> then.accept(settingsFile.read()));
    }

    @Override
    public void saveSettings(Settings settings) {
        writes.put(settingsFile, () -> settingsFile.write(settings));
    }

    @Override
    public void retry() {
        writes.retry();
    }

    /** Has the thread finish what is pending and free this window's games. */
    public void close() {
        writes.put(locks, locks::close);
    }

    private Loaded<SudokuGame> open(UUID id) {
        return locks.acquire(id) ? gameFile(id).read() : Loaded.failed(new Loaded.Trouble.InUse());
    }

    /** Without a record of the last game, the file written last is the best guess. */
    private Loaded<SudokuGame> openNewest() {
        if (Files.notExists(games)) {
            return Loaded.missing();
        }
        try (Stream<Path> files = Files.list(games)) {
            return files.map(Path::toFile)
                    .filter(file -> GAME_FILE.matcher(file.getName()).matches())
                    .max(Comparator.comparingLong(File::lastModified))
                    .map(file -> open(
                            UUID.fromString(GAME_FILE.matcher(file.getName()).replaceFirst("$1"))))
                    .orElseGet(Loaded::missing);
        } catch (IOException e) {
            return Loaded.failed(new Loaded.Trouble.Inaccessible(SafeFile.reason(e)));
        }
    }

    private void write(SudokuGame game) throws IOException {
        UUID id = game.id();
        if (!locks.acquire(id)) {
            throw new IOException("another window has this game open");
        }
        gameFile(id).write(game);
        if (id.equals(playing)) {
            if (!id.equals(recorded)) {
                lastGameFile.write(id);
                recorded = id;
            }
            locks.keepOnly(held -> held.equals(id) || writes.holds(held));
        }
    }

    private SafeFile<SudokuGame> gameFile(UUID id) {
        return new SafeFile<>(games.resolve(id + GAME_SUFFIX), damaged, Codec.GAME);
    }
}
