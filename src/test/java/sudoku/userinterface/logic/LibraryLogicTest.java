package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleWriter;
import sudoku.persistence.StoredGames;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.testing.Aids;
import sudoku.testing.Puzzles;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Tile;
import sudoku.userinterface.logic.library.LibraryLogic;

class LibraryLogicTest extends PresenterTest {

    private final Recorder<LibraryState> view = new Recorder<>(LibraryState.class);
    private LibraryLogic library;

    @BeforeEach
    void winOneAndBeginAnother() {
        rig.finish(easy);
        rig.paste(Puzzles.HARD);
        rig.enter(0, 1);
        library = open();
    }

    @Test
    void aFilteredTileOpensItsOwnGame() {
        assertThat(view.state().tiles()).hasSize(2);
        library.onFilter(LibraryState.Filter.SOLVED);
        library.onResume(0);

        assertThat(rig.digits()).isEqualTo(Puzzles.solution(easy));
    }

    @Test
    void deletingTheGameInPlayCanBeUndoneBackIntoPlay() {
        SudokuGame playing = rig.control.game();
        library.onDelete(playing.id());
        rig.work();
        assertThat(view.state().tiles()).extracting(Tile::id).hasSize(1).doesNotContain(playing.id());
        library.onUndo();

        assertThat(rig.control.game()).isEqualTo(playing);
    }

    @Test
    void aNameShowsOnTheTile() {
        library.onRename(rig.control.game().id(), "Sunday");

        assertThat(view.state().tiles()).extracting(Tile::name).contains("Sunday");
    }

    @Test
    void anImportOfBegunPuzzlesIsOneFileAndEachOpensWithItsWork() throws FormatException {
        PuzzleWriter writer = new PuzzleWriter(Format.OPENSUDOKU);
        List<String> lines = new ArrayList<>(writer.header());
        for (int cell : easy.digits().cellsWith(0)) {
            Grid digits = easy.digits().with(cell, Puzzles.solution(easy).get(cell));
            lines.add(writer.write(
                    PortablePuzzle.of(new Position(easy.puzzle(), digits, List.of())),
                    lines.equals(writer.header()),
                    Aids.USUAL));
        }
        lines.addAll(writer.footer());
        rig.paste(String.join("\n", lines));
        assertThat(folder.resolve("games").toFile().list((directory, name) -> name.endsWith(".game")))
                .hasSize(2);
        killAndRestart();
        library = open();
        library.onPart(LibraryState.Part.COLLECTIONS);
        library.onResume(0);
        assertThat(rig.collection.state().puzzles())
                .hasSize(easy.digits().cellsWith(0).size());
        rig.browser.onPlay();
        rig.work();

        assertThat(rig.digits()).isEqualTo(easy.digits().with(empty, right));
    }

    @Test
    void undoingADeletionLeavesAloneWhatANewerVersionHasStoredSince() throws IOException {
        UUID id = importAndDelete();
        Path file = folder.resolve("collections/" + id + ".collection");
        byte[] newer = StoredGames.emptyFile(999);
        Files.write(file, newer);

        library.onUndo();

        assertThat(file).hasBinaryContent(newer);
        assertThat(rig.warning()).contains(file.toString());
        assertThat(rig.frame.saveFailure()).isEmpty();
        assertThat(view.state().canUndo()).as("the deleted one is not lost").isTrue();
    }

    @Test
    void undoingADeletionKeepsTheWorkThatWasImportedSince() {
        UUID id = importAndDelete();
        rig.storage.saveCollection(
                rig.browsed.get(0).withBegun(Map.of(1, rig.control.game().board())));

        library.onUndo();

        List<PuzzleCollection> stored = new ArrayList<>();
        rig.storage.openCollection(id, loaded -> stored.add(loaded.value().orElseThrow()));
        assertThat(stored.get(0).name()).isEqualTo("Sunday");
        assertThat(stored.get(0).begun()).containsOnlyKeys(1);
    }

    private UUID importAndDelete() {
        rig.paste(Puzzles.EASY + "\n" + Puzzles.HARD);
        UUID id = rig.browsed.get(0).id();
        library.onPart(LibraryState.Part.COLLECTIONS);
        library.onRename(id, "Sunday");
        library.onDelete(id);
        return id;
    }

    private LibraryLogic open() {
        return rig.openLibrary(view);
    }
}
