package sudoku.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Cage;

class BordersTest {
    @Test
    void aSixBySixHasOneThickUprightAndTwoThickLevels() {
        assertThat(Borders.blocks(Layout.usual(6)))
                .containsExactlyInAnyOrder(Segment.of(0, 2, 6, 2), Segment.of(0, 4, 6, 4), Segment.of(3, 0, 3, 6));
    }

    @Test
    void anOutlineClosesAroundAnInnerCorner() {
        assertThat(Borders.around(4, CellSet.of(0, 1, 4), 0.25))
                .containsExactlyInAnyOrder(
                        Segment.of(0.25, 0.25, 1.75, 0.25),
                        Segment.of(0.75, 0.75, 1.75, 0.75),
                        Segment.of(0.25, 1.75, 0.75, 1.75),
                        Segment.of(0.25, 0.25, 0.25, 1.75),
                        Segment.of(0.75, 0.75, 0.75, 1.75),
                        Segment.of(1.75, 0.25, 1.75, 0.75));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 9, 12, 16})
    void aClickOnANotesSpotFindsThatNote(int size) {
        NoteLayout layout = new NoteLayout(size, false);

        assertThat(DigitSet.upTo(size)).allMatch(digit -> layout.digitAt(layout.spot(digit)) == digit);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16})
    void noNoteReachesTheSumOfACage(int size) {
        NoteLayout layout = new NoteLayout(size, true);
        Sketch.Text sum = Looks.value(new Cage(CellSet.of(0), 45).clue(), size);

        assertThat(DigitSet.upTo(size))
                .allMatch(digit -> layout.spot(digit).y() - layout.pitch() / 2
                        >= sum.center().y() + sum.size() / 2);
    }
}
