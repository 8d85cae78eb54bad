package sudoku.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.testing.RuleSamples;

/** Every rule, and what a setter says of a puzzle, comes back from each kind of file. */
class SavedRulesTest {
    private static final Preface PREFACE = new Preface("Zoë = 数独", "First line.\n\na=b {0} <b>", true);

    @ParameterizedTest
    @MethodSource("sudoku.testing.RuleSamples#puzzles")
    void aGameAndADraftKeepTheirRules(Puzzle puzzle) throws IOException {
        SudokuGame game = SudokuGame.start(
                        new UUID(1, 2),
                        new RatedPuzzle(puzzle, Optional.empty(), Optional.empty()),
                        new Origin.Imported(),
                        Instant.EPOCH)
                .withName("Title")
                .withPreface(PREFACE);
        Draft draft = Draft.of(puzzle, "Title");

        assertThat(saved(Codec.GAME, game)).isEqualTo(game);
        assertThat(saved(Codec.RESULT, GameResult.of(game))).isEqualTo(GameResult.of(game));
        assertThat(saved(Codec.DRAFT, draft)).isEqualTo(draft);
    }

    @Test
    void aCollectionKeepsEachPuzzlesRulesAndWords() throws IOException {
        List<PortablePuzzle> puzzles = new ArrayList<>();
        for (Puzzle puzzle : RuleSamples.puzzles()) {
            puzzles.add(PortablePuzzle.of(puzzle)
                    .named("No. " + puzzles.size())
                    .withPreface(List.of(Preface.NONE, PREFACE, new Preface("", "Only " + puzzles.size(), false))
                            .get(puzzles.size() % 3)));
        }
        PuzzleCollection.Builder builder = new PuzzleCollection.Builder();
        puzzles.forEach(builder::add);

        PuzzleCollection back =
                saved(Codec.COLLECTION, builder.build("", Instant.EPOCH).withName("Renamed"));

        assertThat(IntStream.range(0, back.size()).mapToObj(back::get)).containsExactlyElementsOf(puzzles);
    }

    private static <T> T saved(Codec<T, ?> codec, T value) throws IOException {
        Codec.Decoded.Whole<T> whole = (Codec.Decoded.Whole<T>)
                codec.decode(Envelope.open(codec.encode(value, List.of())).orElseThrow());
        assertThat(whole.unknown()).isEmpty();
        return whole.value();
    }
}
