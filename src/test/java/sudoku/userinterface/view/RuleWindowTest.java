package sudoku.userinterface.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.grid.Clue;
import sudoku.testing.Puzzles;
import sudoku.testing.RuleBoards;
import sudoku.userinterface.CellState;

class RuleWindowTest extends WindowTest {
    @Test
    void withAMarginClicksFindTheirCellsAndPausingMovesNothing() {
        play(RuleBoards.MARKS);
        Bounds board = onScene(find(".board"));
        Bounds first = onScene(cell(0));
        assertThat(first.getMinX() - board.getMinX()).isGreaterThan(first.getWidth() / 2);
        assertThat(board.getMaxY() - onScene(cell(80)).getMaxY()).isGreaterThan(first.getWidth() / 2);

        for (int cell : List.of(0, 8, 40, 80)) {
            click(cell(cell));
            assertThat(cell(cell).state().flags()).contains(CellState.Flag.SELECTED);
        }
        press(KeyCode.P);
        assertThat(onScene(cell(0))).isEqualTo(first);
        assertThat(onScene(find(".curtain")).getMinX()).isBetween(first.getMinX(), first.getMinX() + 3);
        assertThat(shows(".ink-label")).isFalse();
    }

    @Test
    void aBrokenRuleIsMarkedAndKeysDoNotDrawTheRulesAgain() {
        play(RuleBoards.LINES);
        int bulb = RuleBoards.cell("23");
        Image before = underlay(bulb);

        click(cell(bulb));
        type(7);

        assertThat(cell(bulb).state().flags()).contains(CellState.Flag.MISTAKE);
        assertThat(underlay(bulb)).isSameAs(before);
    }

    @Test
    void linesTakeTheColorsOfANewTheme() {
        play(RuleBoards.LINES);
        assertThat(bulbColor().getBrightness()).isGreaterThan(0.7);

        press(KeyCode.SHORTCUT, KeyCode.COMMA);
        click("#theme-dark");

        await(() -> bulbColor().getBrightness() < 0.4);
    }

    @Test
    void aCellNamesItsClues() {
        play(RuleBoards.all());

        assertThat(spoken("13"))
                .contains(
                        "Cell 2 of 5 on the thermometer that starts at row 2, column 3.",
                        "Beside the white dot at",
                        "Clone of row 2, column 8.",
                        "In the sandwich of 9");
        assertThat(spoken("55")).contains("Given candidates 1, 5 and 9.", "lists 2, 3, 4 and 5.");
        assertThat(spoken("76")).contains("It is marked 4.");
        assertThat(spoken("18")).contains("In the pill of the arrow");
    }

    private void play(List<Clue> clues) {
        reopenOn(Puzzles.game(RuleBoards.puzzle(clues)).withTime(Duration.ZERO, TODAY));
    }

    private String spoken(String place) {
        return onFx(() -> (String) cell(RuleBoards.cell(place)).queryAccessibleAttribute(AccessibleAttribute.TEXT));
    }

    private Color bulbColor() {
        Image image = underlay(RuleBoards.cell("23"));
        return image.getPixelReader().getColor((int) (image.getWidth() * 2.5 / 9), (int) (image.getHeight() * 1.5 / 9));
    }

    private Image underlay(int cell) {
        return onFx(() -> ((ImageView) cell(cell).lookup(".image-view")).getImage());
    }

    private static Bounds onScene(Node node) {
        return onFx(() -> node.localToScene(node.getLayoutBounds()));
    }
}
