package sudoku.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import sudoku.printing.Png;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.rules.Rules;
import sudoku.testing.Puzzles;

class SketchTest {

    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;

    @Test
    void digitsLieOverTheLinesAndTheLinesOverADiagonal() {
        Puzzle puzzle = new Puzzle(
                Layout.usual(4).plus(Rules.DIAGONALS).geometry(), Grid.empty(4).with(0, 1));

        assertThat(Sketch.of(Picture.of(puzzle, puzzle.givens().with(1, 2))).shapes().stream()
                        .map(Sketch.Shape::ink)
                        .distinct())
                .containsExactly(Ink.DIAGONAL, Ink.CELL, Ink.BOX, Ink.FRAME, Ink.ENTRY, Ink.GIVEN);
    }

    @Test
    void anIconOfTheFirstBoxHasNoTextFromBeyondIt() {
        Layout layout = Layout.usual(4)
                .plus(List.of(
                        new Clue(Rules.CAGE, List.of(0, 1), List.of(3)),
                        new Clue(Rules.CAGE, List.of(8, 9), List.of(7))));
        Puzzle puzzle = new Puzzle(layout.geometry(), Grid.empty(4).with(2, 4));

        assertThat(Sketch.icon(Picture.of(puzzle, puzzle.givens())).shapes())
                .filteredOn(Sketch.Text.class::isInstance)
                .map(shape -> ((Sketch.Text) shape).text())
                .containsExactly("3");
    }

    @Test
    void theBoundsMakeRoomForAShapeOutsideTheGrid() throws IOException {
        Sketch sketch = new Sketch(
                new Sketch.Bounds(new Point(-1, -1), 2),
                List.of(new Sketch.Disc(new Point(-0.5, -0.5), 0.2, Ink.GIVEN)));

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Png.of(sketch, List.of())));

        assertThat(image.getRGB(image.getWidth() / 4, image.getHeight() / 4)).isEqualTo(BLACK);
        assertThat(image.getRGB(image.getWidth() / 2, image.getHeight() / 2)).isEqualTo(WHITE);
    }

    @Test
    void regionsThatTouchHaveDifferentTintsAndBoxesHaveNone() {
        Layout layout = Puzzles.jigsaw().layout();
        List<Ink> tints = Tints.of(layout);
        int size = layout.size();

        assertThat(IntStream.range(0, size * size - size))
                .allMatch(
                        cell -> layout.blocks().get(cell).equals(layout.blocks().get(cell + size))
                                == tints.get(cell).equals(tints.get(cell + size)));
        assertThat(Tints.of(Layout.usual(size))).isEmpty();
    }
}
