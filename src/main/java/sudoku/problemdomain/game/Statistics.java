package sudoku.problemdomain.game;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How some games went.
 *
 * @param wins oldest first
 */
public record Statistics(int played, List<Win> wins) {
    public static Statistics of(List<GameResult> results) {
        return new Statistics(
                results.size(),
                results.stream()
                        .flatMap(result -> result.win().stream())
                        .sorted(Comparator.comparing(Win::when))
                        .toList());
    }

    /** The times of the wins with help, or of those without, fastest first. */
    public List<Duration> times(boolean helped) {
        return wins.stream()
                .filter(win -> win.help().isNone() != helped)
                .map(Win::time)
                .sorted()
                .toList();
    }

    public Optional<Duration> best(boolean helped) {
        return times(helped).stream().findFirst();
    }

    /** The median time of all the wins. */
    public Optional<Duration> usual() {
        return median(wins);
    }

    public static Optional<Duration> median(List<Win> some) {
        List<Duration> times = some.stream().map(Win::time).sorted().toList();
        return times.isEmpty()
                ? Optional.empty()
                : Optional.of(times.get(times.size() / 2)
                        .plus(times.get((times.size() - 1) / 2))
                        .dividedBy(2));
    }

    public Set<LocalDate> days(ZoneId zone) {
        return wins.stream().map(win -> LocalDate.ofInstant(win.when(), zone)).collect(Collectors.toSet());
    }

    /** The days in a row with a win, up to today. Today does not break a streak until it is over. */
    public static int streak(Set<LocalDate> days, LocalDate today) {
        return run(days, days.contains(today) ? today : today.minusDays(1));
    }

    public int longestStreak(ZoneId zone) {
        Set<LocalDate> days = days(zone);
        return days.stream()
                .filter(day -> !days.contains(day.plusDays(1)))
                .mapToInt(last -> run(days, last))
                .max()
                .orElse(0);
    }

    private static int run(Set<LocalDate> days, LocalDate last) {
        return (int)
                Stream.iterate(last, days::contains, day -> day.minusDays(1)).count();
    }
}
