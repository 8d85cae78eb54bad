package sudoku.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.RuleBoards.clue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import sudoku.printing.Png;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.rules.Rules;
import sudoku.testing.English;
import sudoku.testing.RuleBoards;

class LooksTest {
    private static final Layout PLAIN = Layout.usual(9);

    @Test
    void everyRuleWithALookIsDrawn() {
        List<Clue> clues = Stream.concat(RuleBoards.all().stream(), Rules.DIAGONALS.stream())
                .toList();

        assertThat(clues.stream().map(Clue::rule))
                .containsAll(Rules.all().stream()
                        .filter(rule -> rule.look() != Look.NONE)
                        .toList());
        assertThat(clues).allSatisfy(clue -> assertThat(shapes(clue)).isNotEmpty());
    }

    @Test
    void linesOverTheSameCellsDifferWithoutTheirColors() {
        assertThat(Stream.of(
                                Rules.THERMOMETER,
                                Rules.ARROW,
                                Rules.WHISPERS,
                                Rules.RENBAN,
                                Rules.REGION_SUM,
                                Rules.PALINDROME,
                                Rules.BETWEEN)
                        .map(rule -> shapes(clue(rule, "12 13 14")).stream()
                                .map(shape -> shape instanceof Sketch.Path path ? path.points() : shape.getClass())
                                .toList()))
                .doesNotHaveDuplicates();
    }

    @Test
    void noBadgeReachesANote() {
        for (Clue clue : RuleBoards.all()) {
            NoteLayout notes = NoteLayout.of(PLAIN.plus(List.of(clue)));
            for (Sketch.Shape shape : shapes(clue)) {
                if (shape instanceof Sketch.Disc disc && disc.ink().layer() == Ink.Layer.BADGES) {
                    assertThat(clue.cells())
                            .allSatisfy(cell -> assertThat(DigitSet.upTo(9)).allSatisfy(digit -> {
                                Point note = Point.corner(cell, 9)
                                        .plus(
                                                notes.spot(digit).x(),
                                                notes.spot(digit).y());
                                assertThat(new Segment(note, disc.center()).length() - disc.radius())
                                        .as("%s and the note %d", clue, digit)
                                        .isGreaterThan(0.33 * notes.pitch());
                            }));
                }
            }
        }
    }

    @Test
    void aSumMovesOutFromUnderAQuadruple() {
        Sketch.Text sum = texts(clue(Rules.CAGE, "66 67", 12), clue(Rules.QUADRUPLE, "55 56 65 66", 2)).stream()
                .filter(text -> text.ink() == Ink.SUM)
                .findFirst()
                .orElseThrow();

        assertThat(sum.center().x() - 0.63 * sum.size()).isBetween(5.25, 5.7);
    }

    @Test
    void cluesThatShareAPlaceStandApart() {
        assertThat(shapes(clue(Rules.WHITE_DOT, "18 19"), clue(Rules.BLACK_DOT, "18 19")).stream()
                        .filter(shape -> shape.ink() == Ink.RIM))
                .hasSize(2);
        List<Sketch.Text> numbers =
                texts(clue(Rules.LITTLE_KILLER, "12 21", 9), clue(Rules.SANDWICH, "13 23 33 43 53 63 73 83 93", 19));
        assertThat(new Segment(numbers.get(0).center(), numbers.get(1).center()).length())
                .isGreaterThan(numbers.get(0).size());
    }

    @Test
    void renbansThatMeetLeaveAGap() {
        assertThat(shapes(clue(Rules.RENBAN, "11 12"), clue(Rules.RENBAN, "12 13")).stream()
                        .flatMap(shape -> ((Sketch.Path) shape).points().stream()))
                .noneMatch(point -> Math.abs(point.x() - 1.5) < Ink.RENBAN.width());
    }

    @Test
    void tagsTellWhichCellsBelongTogether() {
        Map<Integer, String> tags = Tags.of(PLAIN.plus(RuleBoards.SHADES));

        assertThat(Stream.of("12", "27", "91", "13", "44", "39", "45", "38", "51", "77", "99")
                        .map(place -> tags.getOrDefault(RuleBoards.cell(place), "")))
                .containsExactly("A", "A", "A", "", "B1", "B1", "B2", "B2", "a", "b", "b");
        assertThat(Tags.of(PLAIN.plus(Rules.WINDOWS))).isEmpty();
    }

    @Test
    void theMarginIsOnlyWhereCluesStandAndHoldsThem() {
        Clue right = clue(Rules.SANDWICH, "99 98 97 96 95 94 93 92 91", 35);
        assertThat(Margin.of(List.of(right), 9)).isEqualTo(new Margin(false, false, true, false));
        assertThat(Sketch.of(PLAIN.plus(RuleBoards.LINES)).bounds())
                .isEqualTo(Sketch.of(PLAIN).bounds());

        Sketch.Bounds bounds = Sketch.of(PLAIN.plus(RuleBoards.MARKS)).bounds();
        assertThat(texts(RuleBoards.MARKS.toArray(Clue[]::new))).allSatisfy(text -> {
            Point at = bounds.scaled(text.center(), bounds.side());
            assertThat(List.of(at.x(), at.y())).allMatch(far -> Math.min(far, bounds.side() - far) > text.size() / 2);
        });
    }

    @Test
    void aPictureStatesARuleThatItCannotDraw() throws IOException {
        Puzzle knight =
                new Puzzle(PLAIN.plus(List.of(Clue.of(Rules.ANTI_KNIGHT))).geometry(), Grid.empty(9));
        BufferedImage image =
                ImageIO.read(new ByteArrayInputStream(Png.of(Picture.of(knight, knight.givens()), English.WORDING)));
        int side = image.getWidth();

        assertThat(image.getRGB(0, side, side, image.getHeight() - side, null, 0, side))
                .contains(0xFF000000);
    }

    private static List<Sketch.Shape> shapes(Clue... clues) {
        return Looks.of(PLAIN.plus(List.of(clues)), 0);
    }

    private static List<Sketch.Text> texts(Clue... clues) {
        return shapes(clues).stream()
                .filter(Sketch.Text.class::isInstance)
                .map(Sketch.Text.class::cast)
                .toList();
    }
}
