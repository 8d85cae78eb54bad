package sudoku.userinterface.view;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.text.Ids;

/** Holds every pairing of text and ground that the style sheets make to WCAG AA. */
class ThemeTest {
    private static final String CELL_GROUNDS =
            "surface tint-1 tint-2 tint-3 tint-4 tint-5 same selected base-tint cover-tint both-tint color-1 color-2 color-3 color-4 color-5 color-6 color-7 color-8 color-9"
                    + " parity thermometer palindrome renban-core";
    private static final String LEVEL_GROUNDS = "surface page hover accent-tint";
    private static final Map<String, String> GROUNDS = Map.ofEntries(
            entry(
                    "text",
                    CELL_GROUNDS
                            + " page hover warning-tint bad-tint good-tint renban whispers stated-whispers bead region-sum diagonal arrow"),
            entry("black", "white"),
            entry("entry", CELL_GROUNDS),
            entry("note", CELL_GROUNDS),
            entry("trial", CELL_GROUNDS),
            entry("on-paint", "paint-1 paint-2 paint-3 paint-4"),
            entry("muted", "surface page hover well accent-tint"),
            entry("accent", "surface page raised accent-tint"),
            entry("on-accent", "accent-fill"),
            entry("on-mark", "base cover third fourth fifth good"),
            entry("bad", "surface bad-tint"),
            entry("good", "surface good-tint"),
            entry("cover", "surface"),
            entry("streak", "surface hover"),
            entry("on-streak", "streak"),
            entry("easy", LEVEL_GROUNDS),
            entry("medium", LEVEL_GROUNDS),
            entry("hard", LEVEL_GROUNDS),
            entry("expert", LEVEL_GROUNDS),
            entry("master", LEVEL_GROUNDS));

    @ParameterizedTest
    @EnumSource(value = Settings.Theme.class, mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void textStandsOutFromItsGround(Settings.Theme theme) throws IOException {
        Map<String, Integer> colors = colors(theme);
        GROUNDS.forEach((ink, grounds) -> assertThat(grounds.split(" ")).allSatisfy(ground -> {
            double ratio = (luminance(colors.get(ink)) + 0.05) / (luminance(colors.get(ground)) + 0.05);
            assertThat(Math.max(ratio, 1 / ratio)).as("%s on %s", ink, ground).isGreaterThanOrEqualTo(4.5);
        }));
    }

    @ParameterizedTest
    @EnumSource(value = Settings.Theme.class, mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void noColorOfThePaletteIsNearAHighlight(Settings.Theme theme) throws IOException {
        Map<String, Integer> colors = colors(theme);
        for (String highlight : List.of("surface", "same", "selected", "bad-tint")) {
            assertThat(IntStream.rangeClosed(1, CellContent.COLORS))
                    .allSatisfy(color -> assertThat(distance(colors.get("color-" + color), colors.get(highlight)))
                            .as("color %d and %s", color, highlight)
                            .isGreaterThan(32));
        }
    }

    private static double distance(int one, int other) {
        return Math.sqrt(IntStream.of(0, 8, 16)
                .map(shift -> (one >> shift & 0xff) - (other >> shift & 0xff))
                .map(gap -> gap * gap)
                .sum());
    }

    private static Map<String, Integer> colors(Settings.Theme theme) throws IOException {
        try (InputStream css = ThemeTest.class.getResourceAsStream("shell/" + Ids.of(theme) + ".css")) {
            return Pattern.compile("-sudoku-([\\w-]+): #(\\w{6})")
                    .matcher(new String(css.readAllBytes(), StandardCharsets.UTF_8))
                    .results()
                    .collect(Collectors.toMap(token -> token.group(1), token -> Integer.parseInt(token.group(2), 16)));
        }
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8 & 0xff) + 0.0722 * linear(rgb & 0xff);
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
