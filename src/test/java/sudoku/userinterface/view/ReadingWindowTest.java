package sudoku.userinterface.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Path;
import javafx.scene.text.TextFlow;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.PuzzleBank;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.testing.Puzzles;

/** Reading in the smallest window. */
class ReadingWindowTest extends WindowTest {
    @BeforeEach
    void shrink() {
        reopenWith(storage -> storage.saveSettings(
                Settings.DEFAULT.with(new Settings.Window(760, 520, false)).with(Settings.Option.MOTION, false)));
    }

    @Test
    void aReasonThatScrollsIsSetOffFromItsConclusionAndCanBeReadToItsEnd() {
        SudokuGame game =
                Puzzles.game(PuzzleBank.puzzles(Technique.CELL_FORCING_CHAIN).get(0));
        while (Coach.advise(game, Approach.USUAL, Budget.standard()) instanceof Advice.Next next
                && !next.step().technique().isForcing()) {
            game = Coach.follow(game, next, true);
        }
        reopenOn(game.withTime(game.elapsed(), TODAY));
        press(KeyCode.H);
        await(() -> shows("#choice-more"));
        assertThat(shows(".passage-fold")).isFalse();
        press(KeyCode.H);
        press(KeyCode.H);

        assertThat(shows(".passage-fold")).isTrue();
        for (int page = 0; page < 20 && text("#read-on").equals("Read on"); page++) {
            assertOnlyWholeLinesShow();
            click("#read-on");
        }
        assertThat(text("#read-on")).isEqualTo("Back to the top");
    }

    private void assertOnlyWholeLinesShow() {
        VBox body = find(".scroll-pane .card-body");
        Bounds shown = onFx(() -> body.getClip().getLayoutBounds());
        List<Bounds> letters = onFx(() -> body.getChildren().stream()
                .filter(TextFlow.class::isInstance)
                .map(TextFlow.class::cast)
                .flatMap(flow -> IntStream.range(0, 200)
                        .mapToObj(
                                index -> flow.localToParent(new Path(flow.caretShape(index, true)).getLayoutBounds())))
                .toList());

        assertThat(letters)
                .noneMatch(letter -> letter.getMinY() + 3 < shown.getMaxY() && letter.getMaxY() - 3 > shown.getMaxY());
    }

    private Bounds place(String query) {
        Node node = find(query);
        return onFx(() -> node.localToScene(node.getLayoutBounds()));
    }
}
