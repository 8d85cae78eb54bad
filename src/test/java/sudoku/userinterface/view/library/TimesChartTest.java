package sudoku.userinterface.view.library;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesChartTest {
    @ParameterizedTest
    @CsvSource({"0, 15, 15", "59, 15, 75", "700, 300, 900", "898, 300, 1200", "1499, 600, 1800"})
    void theScaleLeavesRoomAboveTheSlowestWin(long slowest, int step, long top) {
        assertThat(TimesChart.Scale.holding(slowest)).isEqualTo(new TimesChart.Scale(step, top));
    }
}
