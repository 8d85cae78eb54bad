package sudoku.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.GameSummary;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.SaveFailure;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.storage.StoredList;
import sudoku.problemdomain.text.Message;
import sudoku.testing.Puzzles;

/** The store on a thread that runs one task at a time, when the test says so. */
class WriteOrderTest {
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private final SudokuGame fresh = Puzzles.game(Puzzles.HARD);
    private final SudokuGame noted = GameLogic.fillNotes(fresh, fresh.geometry().allCells());

    @TempDir
    private Path folder;

    @Test
    void theGameInPlayIsWrittenBeforeAllThatWasWaiting() {
        LocalStorageImpl storage = new LocalStorageImpl(folder, tasks::add);
        List<Integer> filesAtEachWrite = new ArrayList<>();
        List<Boolean> onDisk = new ArrayList<>();
        storage.listen(failure -> {
            onDisk.add(storage.isOnDisk(noted.id()));
            filesAtEachWrite.add(folder.resolve("games").toFile().list().length);
        });
        for (int number = 0; number < 20; number++) {
            storage.shelveGame(noted.withId(new UUID(7, number)));
        }
        storage.saveGame(noted);
        assertThat(storage.isOnDisk(noted.id())).isFalse();
        tasks.remove().run();

        assertThat(onDisk).first().isEqualTo(true);
        assertThat(filesAtEachWrite).startsWith(1).endsWith(21);
        assertThat(StoredGames.last(folder)).isEqualTo(noted);
    }

    @Test
    void theGameInPlayIsWrittenBeforeReadsThatWereWaiting() {
        LocalStorageImpl storage = new LocalStorageImpl(folder, tasks::add);
        List<Boolean> onDisk = new ArrayList<>();
        storage.openGame(new UUID(7, 7), loaded -> onDisk.add(storage.isOnDisk(noted.id())));
        storage.saveGame(noted);
        tasks.remove().run();

        assertThat(onDisk).containsExactly(true);
    }

    @Test
    void aLaterWriteDoesNotOvertakeARead() {
        Draft stored = Draft.of(fresh.puzzle(), "stored");
        new LocalStorageImpl(folder, Runnable::run).saveDraft(stored);
        LocalStorageImpl storage = new LocalStorageImpl(folder, tasks::add);
        List<Loaded<Draft>> read = new ArrayList<>();
        storage.shelveGame(noted);
        storage.loadDraft(read::add);
        storage.saveDraft(Draft.blank(9));
        runAll();

        assertThat(read).containsExactly(Loaded.of(stored));
    }

    @Test
    void eachReadSeesTheLastWriteBeforeIt() {
        WriteQueue queue = new WriteQueue(tasks::add);
        List<String> done = new ArrayList<>();
        queue.put(1, Stored.DRAFT, () -> done.add("replaced"));
        queue.put(1, Stored.DRAFT, () -> done.add("first"));
        queue.execute(() -> done.add("read"));
        queue.put(1, Stored.DRAFT, () -> done.add("second"));
        queue.execute(() -> done.add("read"));
        runAll();

        assertThat(done).containsExactly("first", "read", "second", "read");
    }

    @Test
    void anOlderVersionNeverLandsOnANewerOne() {
        WriteQueue queue = new WriteQueue(tasks::add);
        List<String> done = new ArrayList<>();
        queue.prefer(1);
        queue.put(1, Stored.GAME, () -> done.add("old game"));
        queue.put(2, Stored.DRAFT, () -> {
            done.add("old draft");
            throw new IOException();
        });
        queue.execute(() -> done.add("read"));
        queue.put(1, Stored.GAME, () -> done.add("new game"));
        queue.put(2, Stored.DRAFT, () -> done.add("new draft"));
        runAll();
        queue.retry();
        runAll();

        assertThat(done).containsExactly("new game", "old draft", "read", "new draft");
    }

    @Test
    void aListThatALaterOneOvertookIsStillAnswered() throws IOException {
        Files.createDirectories(folder.resolve("games"));
        for (int number = 0; number < 100; number++) {
            SudokuGame game = noted.withId(new UUID(7, number));
            Files.write(folder.resolve("games/" + game.id() + ".game"), Codec.GAME.encode(game, List.of()));
        }
        LocalStorageImpl storage = new LocalStorageImpl(folder, tasks::add);
        List<StoredList<GameSummary>> first = new ArrayList<>();
        storage.listGames(first::add);
        storage.listGames(second -> {});
        runAll();

        assertThat(first)
                .filteredOn(StoredList::complete)
                .singleElement()
                .matches(all -> all.items().size() == 100);
    }

    @Test
    void everyReadIsAnsweredWhenNothingCanBeRead() throws IOException {
        // Some JDKs call a path below a file missing and others unreadable, so here a folder stands where each file
        // belongs.
        for (String file : List.of("games/%s.game", "collections/%s.collection", "draft", "progress", "settings")) {
            Files.createDirectories(folder.resolve(file.formatted(fresh.id())));
        }
        LocalStorageImpl blocked = new LocalStorageImpl(folder, Runnable::run);
        LocalStorageImpl storage = new LocalStorageImpl(Files.createFile(folder.resolve("a file")), Runnable::run);
        List<Loaded<?>> answers = new ArrayList<>();
        blocked.openGame(fresh.id(), answers::add);
        blocked.openCollection(fresh.id(), answers::add);
        blocked.loadDraft(answers::add);
        blocked.loadProgress(answers::add);
        blocked.loadSettings(answers::add);
        blocked.close();
        storage.openLastGame(answers::add);
        storage.listGames(listed -> answers.addAll(listed.troubles()));
        storage.listResults(listed -> answers.addAll(listed.troubles()));
        storage.listCollections(listed -> answers.addAll(listed.troubles()));

        assertThat(answers)
                .hasSize(9)
                .allSatisfy(
                        answer -> assertThat(answer.trouble()).containsInstanceOf(Loaded.Trouble.Inaccessible.class));
    }

    @Test
    void aFaultOfOursIsLoggedAndToldAndHoldsUpNoOtherWrite() throws InterruptedException {
        List<Object> heard = new ArrayList<>();
        RuntimeException odd = new IllegalStateException("odd");
        WriteQueue queue = new WriteQueue(tasks::add);
        queue.listen(heard::add);
        queue.put(1, Stored.DRAFT, () -> {
            throw odd;
        });
        queue.put(2, Stored.GAME, () -> heard.add("written"));
        Thread storage = new Thread(tasks.remove());
        storage.setUncaughtExceptionHandler((thread, fault) -> heard.add(fault));
        storage.start();
        storage.join();

        Optional<SaveFailure> failure = Optional.of(new SaveFailure(Stored.DRAFT, Message.of("disk.fault")));
        assertThat(heard).containsExactly(odd, failure, "written", failure);
    }

    @Test
    void aReadThatRunsOutOfMemoryIsAnswered() {
        assertThat(Attempts.load(() -> {
                    throw new OutOfMemoryError("Java heap space");
                }))
                .isEqualTo(Attempts.inaccessible(Message.of("disk.memory")));
    }

    private void runAll() {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }
}
