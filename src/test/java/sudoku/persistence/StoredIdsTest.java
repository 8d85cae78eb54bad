package sudoku.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.testing.Puzzles;

/** What saves hold by name or by derivation. Ids may be added, but none may go or change. */
class StoredIdsTest {
    @Test
    void everyIdOfVersion1IsStillKnown() throws IOException {
        List<String> released = Files.readAllLines(Path.of("src/test/resources/saves/1-ids.txt"));
        List<Enum<?>[]> kinds =
                List.of(Technique.values(), Move.Source.values(), Help.Kind.values(), Variant.values(), Level.values());

        assertThat(released).hasSameSizeAs(kinds);
        for (int kind = 0; kind < kinds.size(); kind++) {
            assertThat(Stream.of(kinds.get(kind)).map(Ids::of))
                    .contains(released.get(kind).split(" "));
        }
    }

    @Test
    void everyIdThatVersion2AddsIsStillKnown() {
        assertThat(Rules.all())
                .extracting(Rule::id)
                .contains("cage", "diagonal-falling", "diagonal-rising")
                .doesNotHaveDuplicates();
        assertThat(CellLayer.values()).extracting(Ids::of).contains("digit", "notes", "corners", "colors", "ruled-out");
    }

    @Test
    void aDayOrAFileAlwaysGivesTheSameIds() {
        PuzzleCollection.Builder builder = new PuzzleCollection.Builder();
        builder.add(PortablePuzzle.of(Puzzles.of(Puzzles.EASY)));
        Layout layout = Layout.usual(4)
                .plus(List.of(Clue.of(Rules.RISING_DIAGONAL)))
                .plus(List.of(new Cage(CellSet.of(0, 1), 3).clue()));
        builder.add(PortablePuzzle.of(new Puzzle(layout.geometry(), Grid.empty(4))));
        PuzzleCollection collection = builder.build("Any name", Instant.EPOCH);

        assertThat(collection.id()).hasToString("85b56c58-2369-379d-989d-b80e9876a1ba");
        assertThat(collection.gameId(1)).hasToString("fbc75926-4524-376f-839a-d00978f91214");
        assertThat(DailyPuzzle.classic(LocalDate.of(2026, 3, 9), Level.HARD).gameId())
                .hasToString("822386d6-ff18-37b3-8bf3-0b822dca1dc6");
    }
}
