package sudoku.problemdomain.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OneLineTest {
    @Test
    void breaksAndControlsBecomeOneSpace() {
        assertThat(OneLine.of(" a\r\n\tb\u0007\u2028c ")).isEqualTo("a b c");
    }

    @Test
    void whatWouldHideTheRestIsLeftOut() {
        assertThat(OneLine.of("a\u202Eb \u2067 c\uD83Dd\uDE00")).isEqualTo("ab cd");
    }

    @Test
    void otherScriptsAndJoinedPicturesStay() {
        String text = "数独 שלום 👩\u200D💻";
        assertThat(OneLine.of(text)).isEqualTo(text);
    }

    @Test
    void aCutSplitsNoCharacter() {
        assertThat(OneLine.of("a😀b", 2)).isEqualTo("a😀");
    }
}
