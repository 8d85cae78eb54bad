package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Rules;
import sudoku.testing.English;

class LayoutsTest {
    @ParameterizedTest
    @CsvSource({"2, A cage of that size adds up to between 3 and 7.", "4, A cage with every digit adds up to 10."})
    void aSumOutOfReachIsToldWithWhatIsInReach(int cells, String told) {
        Layout layout = Layout.usual(4)
                .plus(List.of(
                        new Clue(Rules.CAGE, IntStream.range(0, cells).boxed().toList(), List.of(9))));

        assertThat(Layouts.fault(Draft.of(layout, Grid.empty(4), ""))
                        .map(fault -> English.WORDING.text(fault.message())))
                .contains(told);
    }
}
