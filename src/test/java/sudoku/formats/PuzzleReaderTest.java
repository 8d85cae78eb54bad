package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.Budget;
import sudoku.problemdomain.Position;
import sudoku.testing.Puzzles;
import sudoku.wording.Wording;

class PuzzleReaderTest {
    private static final String LINE = Puzzles.EASY;
    private static final String ROWS = LINE.replaceAll("(.{9})", "$1\n");

    static Stream<String> spellings() {
        return Stream.of(
                LINE,
                LINE.replace('.', '0'),
                "  " + LINE + " \r\n",
                "\uFEFF" + LINE,
                LINE + " # 12 March",
                "0a1b2c3d4e5f " + LINE + "  2.3",
                "# a comment\n" + LINE,
                LINE.replace("...", "\u2026"),
                LINE.replace('1', '\uFF11'),
                Base64Format.write(Puzzles.of(LINE).givens()),
                ROWS,
                "Grid 01\r" + ROWS.replace('\n', '\r'),
                ROWS.replaceAll("(.)", "$1\u00a0"),
                ROWS.replaceAll("(...)(...)(...)", "$1|$2|$3").replaceAll("((?:.*\n){3})", "$1---+---+---\n"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aPuzzleReadsTheSameHoweverItIsWritten(String text) throws FormatException {
        try (PuzzleReader reader = PuzzleReader.ofText(text)) {
            assertThat(reader.next()).contains(Position.start(Puzzles.of(LINE)));
            assertThat(reader.next()).isEmpty();
        }
    }

    static Stream<Arguments> nearMisses() {
        return Stream.of(
                Arguments.of(LINE.substring(1), "There are 80 cells"),
                Arguments.of("Title\n" + LINE + "1", "Line 2: There are 82 cells"),
                Arguments.of(LINE.substring(0, 16) + "?" + LINE.substring(17), "\"?\" in row 2, column 8"),
                Arguments.of("A" + LINE.substring(1), "\"A\" in row 1, column 1 is not a digit of a 9x9"),
                Arguments.of(ROWS.substring(0, 20) + ROWS.substring(21), "Line 3: This row has 8 cells"),
                Arguments.of(ROWS.substring(0, 80), "ends after 8 of its 9 rows"),
                Arguments.of("good morning", "No puzzle was found"),
                Arguments.of("", "No puzzle was found"));
    }

    @ParameterizedTest
    @MethodSource("nearMisses")
    void whatIsNearlyAPuzzleIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> PuzzleReader.ofText(text).next())
                .isInstanceOfSatisfying(
                        FormatException.class,
                        fault -> assertThat(Wording.text(fault.reason())).contains(cause));
    }

    @Test
    void aPositionSurvivesAHodokuLine() throws FormatException {
        for (Position position : SudokuSolver.path(Position.start(Puzzles.of(Puzzles.HARD)), Budget.STANDARD)
                .positions()) {
            assertThat(PuzzleReader.ofText(HodokuFormat.write(position)).next()).contains(position);
        }
    }
}
