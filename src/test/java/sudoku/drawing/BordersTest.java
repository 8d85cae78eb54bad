package sudoku.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
        NoteLayout layout = new NoteLayout(size, false, 0);

        assertThat(DigitSet.upTo(size)).allMatch(digit -> layout.digitAt(layout.spot(digit)) == digit);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16})
    void notesKeepTheirPlacesBesideCornerMarks(int size) {
        NoteLayout layout = new NoteLayout(size, false, 0);

        assertThat(layout.spots(DigitSet.of(1, 4), DigitSet.of(2, 4), false))
                .hasSize(3)
                .allMatch(spot -> spot.at().equals(layout.spot(spot.digit())));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16})
    void notesInRowsStayInTheCellAndApart(int size) {
        for (int count = 1; count <= size; count++) {
            List<NoteLayout.Spot> spots =
                    new NoteLayout(size, false, 0).spots(DigitSet.upTo(count), DigitSet.NONE, true);

            assertThat(spots).hasSize(count).allSatisfy(spot -> {
                assertThat(List.of(spot.at().x(), spot.at().y())).allMatch(share -> share > 0.1 && share < 0.9);
                assertThat(spots)
                        .filteredOn(other -> other.distance(spot.at()) < 0.99 * spot.room())
                        .containsExactly(spot);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16})
    void noNoteReachesTheSumOfACage(int size) {
        NoteLayout layout = new NoteLayout(size, true, 0);
        Sketch.Text sum =
                (Sketch.Text) Looks.of(Layout.usual(size).plus(List.of(new Cage(CellSet.of(0), 45).clue())), 0)
                        .get(0);

        assertThat(DigitSet.upTo(size))
                .allMatch(digit -> layout.spot(digit).y() - layout.pitch() / 2
                        >= sum.center().y() + sum.size() / 2);
    }
}
