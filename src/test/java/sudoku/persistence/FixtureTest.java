package sudoku.persistence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.formats.SoloFormat;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.GameSummary;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.storage.Loaded;
import sudoku.testing.Golden;

/** Opens a real data folder of each format version, and damages every file of it in every place. */
class FixtureTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/saves/1");

    @TempDir
    private Path folder;

    @Test
    void version1OpensWhole() throws IOException {
        restore();

        Golden.assertMatches(
                "saves/1.txt", contents().stream().map(String::valueOf).collect(Collectors.joining("\n")));
    }

    @Test
    void noDamageGivesOtherDataOrLosesTheOriginal() throws IOException {
        restore();
        int cases = 0;
        for (Map.Entry<String, Codec<?, ?>> kind : Map.<String, Codec<?, ?>>of(
                        "game",
                        Codec.GAME,
                        "result",
                        Codec.RESULT,
                        "collection",
                        Codec.COLLECTION,
                        "settings",
                        Codec.SETTINGS,
                        "draft",
                        Codec.DRAFT,
                        "progress",
                        Codec.PROGRESS,
                        "last-game",
                        Codec.GAME_ID)
                .entrySet()) {
            byte[] good = Files.readAllBytes(files().stream()
                    .filter(file -> file.getFileName().toString().matches("(.*\\.)?" + kind.getKey()))
                    .findFirst()
                    .orElseThrow());
            for (int index = 0; index < good.length; index++) {
                byte[] flipped = good.clone();
                flipped[index] ^= (byte) (1 << index % 8);
                assertSetAside(flipped, kind.getValue());
                assertSetAside(Arrays.copyOf(good, index), kind.getValue());
                cases += 2;
            }
            ByteArrayOutputStream foreign = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(foreign)) {
                out.writeObject(new ArrayList<>(List.of("foreign")));
            }
            assertSetAside(Envelope.wrap(1, foreign.toByteArray()), kind.getValue());
            assertNewerIsKept(kind.getValue(), good);
        }
        assertThat(cases).isGreaterThan(5000);
    }

    private void assertSetAside(byte[] bytes, Codec<?, ?> codec) throws IOException {
        Loaded<?> loaded =
                new SafeFile<>(Files.write(folder.resolve("trial"), bytes), folder.resolve("damaged"), codec).read();
        Path kept = ((Loaded.Trouble.Damaged) loaded.trouble().orElseThrow()).setAside();

        assertThat(loaded.value()).isEmpty();
        assertThat(Files.readAllBytes(kept)).isEqualTo(bytes);
        Files.delete(kept);
    }

    private <T> void assertNewerIsKept(Codec<T, ?> codec, byte[] good) throws IOException {
        byte[] newer = Envelope.wrap(codec.version() + 1, good);
        SafeFile<T> file =
                new SafeFile<>(Files.write(folder.resolve("trial"), newer), folder.resolve("damaged"), codec);

        assertThat(file.read().trouble()).containsInstanceOf(Loaded.Trouble.TooNew.class);
        assertThatThrownBy(() -> file.write(
                        codec.decode(Envelope.open(good).orElseThrow()).orElseThrow()))
                .isInstanceOf(IOException.class);
        assertThat(folder.resolve("trial")).hasBinaryContent(newer);
    }

    private List<Object> contents() {
        List<Object> found = new ArrayList<>();
        LocalStorageImpl storage = new LocalStorageImpl(folder, Runnable::run);
        storage.openLastGame(last -> found.add(last.value().orElseThrow().id()));
        storage.listGames(listed -> listed.items().stream()
                .map(GameSummary::id)
                .sorted()
                .forEach(id -> storage.openGame(id, loaded -> {
                    SudokuGame game = loaded.value().orElseThrow();
                    found.add(List.of(
                            game.id(),
                            SoloFormat.write(game.puzzle()),
                            game.rated().solution(),
                            game.rated().rating(),
                            game.origin(),
                            game.name(),
                            game.state(),
                            game.elapsed(),
                            game.played(),
                            game.help(),
                            game.win(),
                            game.history().cursor()));
                    found.addAll(game.history().moves());
                    game.checkpoints()
                            .forEach(kept -> found.add(List.of(
                                    kept.when(),
                                    kept.time(),
                                    Board.empty(game.geometry()).changesTo(kept.board()))));
                })));
        storage.listResults(listed -> found.addAll(listed.items().stream()
                .sorted(Comparator.comparing(GameResult::id))
                .toList()));
        storage.listCollections(listed ->
                storage.openCollection(listed.items().get(0).id(), loaded -> {
                    PuzzleCollection all = loaded.value().orElseThrow();
                    found.add(List.of(all.id(), all.name(), all.added(), all.names()));
                    IntStream.range(0, all.size())
                            .forEach(index ->
                                    found.add(SoloFormat.write(all.get(index).puzzle())));
                }));
        storage.loadDraft(loaded ->
                loaded.value().ifPresent(draft -> found.add(List.of(draft.layout(), draft.givens(), draft.name()))));
        storage.loadProgress(found::add);
        storage.loadSettings(loaded -> loaded.value()
                .ifPresent(settings -> found.add(List.of(
                        settings.theme(),
                        settings.mistakes(),
                        new TreeSet<>(settings.options()),
                        settings.window(),
                        settings.kind(),
                        settings.level()))));
        storage.close();
        return found;
    }

    private void restore() throws IOException {
        for (Path file : files()) {
            Path copy = folder.resolve(VERSION_1.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    private static List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(VERSION_1)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
