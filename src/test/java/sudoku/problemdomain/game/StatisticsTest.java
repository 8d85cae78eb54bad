package sudoku.problemdomain.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 10);

    @Test
    void winsWithHelpAreKeptApart() {
        Statistics figures = new Statistics(
                5,
                List.of(
                        win(0, 100, false),
                        win(0, 10, true),
                        win(0, 400, false),
                        win(0, 200, false),
                        win(0, 900, false)));

        assertThat(figures.best(false)).contains(Duration.ofSeconds(100));
        assertThat(figures.best(true)).contains(Duration.ofSeconds(10));
        assertThat(figures.usual()).contains(Duration.ofSeconds(200));
    }

    @ParameterizedTest
    @CsvSource({"0 0 1 2 4, 3", "1 2, 2", "2 3, 0"})
    void aStreakLastsUntilAWholeDayHasNoWin(String daysAgo, int streak) {
        List<Win> wins = Stream.of(daysAgo.split(" "))
                .map(days -> win(Integer.parseInt(days), 60, false))
                .toList();

        assertThat(Statistics.streak(new Statistics(9, wins).days(ZoneOffset.UTC), TODAY))
                .isEqualTo(streak);
    }

    @Test
    void theLongestStreakMayLieInThePast() {
        List<Win> wins =
                Stream.of(0, 4, 5, 6, 9).map(days -> win(days, 60, false)).toList();

        assertThat(new Statistics(5, wins).longestStreak(ZoneOffset.UTC)).isEqualTo(3);
    }

    private static Win win(int daysAgo, int seconds, boolean helped) {
        return new Win(
                TODAY.minusDays(daysAgo).atStartOfDay().toInstant(ZoneOffset.UTC),
                Duration.ofSeconds(seconds),
                helped ? Help.NONE.plus(Help.Kind.HINT) : Help.NONE);
    }
}
