package sudoku.problemdomain.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.RuleBoards.clue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.testing.English;
import sudoku.testing.RuleBoards;
import sudoku.userinterface.logic.pages.RuleCards;

class RuleTextTest {
    private static final Clue DOT = clue(Rules.WHITE_DOT, "11 12");
    private static final Clue THERMO = clue(Rules.THERMOMETER, "21 22");

    @Test
    void itSaysWhetherAMissingDotMeansAnything() {
        assertThat(lines(DOT))
                .containsExactly("Kropki. A white dot joins digits that are one apart. Not every dot is shown.");
        assertThat(lines(DOT, Clue.of(Rules.NON_CONSECUTIVE)))
                .containsExactly(
                        "Kropki. A white dot joins digits that are one apart. With no dot between two cells, they are not one apart.");
    }

    @Test
    void everyClueIsStatedOnceAndSoIsWhatIsNotDrawn() {
        List<Clue> clues = Stream.concat(
                        RuleBoards.all().stream(),
                        Rules.all().stream()
                                .filter(rule -> rule.look() == Look.NONE)
                                .map(Clue::of))
                .toList();
        String all = String.join(" ", lines(clues.toArray(Clue[]::new)));

        assertThat(clues)
                .allSatisfy(clue -> assertThat(all)
                        .containsOnlyOnce(English.WORDING.text(
                                Rules.statement(clue, Layout.usual(9).plus(clues)))));
    }

    @Test
    void aMixIsNamedByItsVariantsWhileTheyAreFew() {
        assertThat(title(List.of(THERMO))).isEqualTo("Thermo 9×9");
        assertThat(title(List.of(THERMO, DOT, Clue.of(Rules.ANTI_KING)))).isEqualTo("Thermo + Kropki + Anti-king");
        assertThat(title(RuleBoards.LINES)).isEqualTo("8 variants");
    }

    @ParameterizedTest
    @EnumSource(value = Variant.class, mode = EnumSource.Mode.EXCLUDE, names = "CLASSIC")
    void eachSampleHasItsRuleAndKeepsIt(Variant variant) {
        Puzzle sample = RuleCards.of(variant).sample().puzzle();

        assertThat(Variant.allIn(sample.geometry())).contains(variant);
        assertThat(sample.conflicts(sample.givens())).isEmpty();
    }

    private static List<String> lines(Clue... clues) {
        return RuleText.allIn(Geometry.classic(9).plus(List.of(clues))).stream()
                .map(rule -> English.WORDING.text(rule.line()))
                .toList();
    }

    private static String title(List<Clue> clues) {
        return English.WORDING.text(GridKind.title(Geometry.classic(9).plus(clues)));
    }
}
