package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.testing.Aids;
import sudoku.testing.English;
import sudoku.testing.Puzzles;

/** Grids as programs, documents and mail hold them. */
class EverydayFilesTest {
    private static final String LINE = Puzzles.EASY;
    private static final String ZEROS = LINE.replace('.', '0');
    private static final String SOLUTION = LineFormat.write(Puzzles.solution(Puzzles.game(LINE)));
    private static final String ROWS = rows(LINE, "", "", "\n");
    private static final String BARS = rows(LINE.replace('.', ' '), "| ", " | ", " |\n");
    private static final String ARRAY = array(ZEROS);
    private static final String RULE = "|---".repeat(9) + "|\n";
    private static final String REGIONS =
            "111122333" + "111222333" + "112222333" + "444555666".repeat(3) + "777888999".repeat(3);
    private static final String CAGES = IntStream.range(0, 81)
            .mapToObj(cell -> (cell / 3 + 1) + (cell % 9 == 8 ? "\n" : " "))
            .collect(Collectors.joining());

    static Stream<String> json() {
        return Stream.of(
                "{\"board\":" + ARRAY + "}",
                "{\"size\":9,\"grid\":" + ARRAY + "}",
                "{\"cells\":[" + String.join(",", ZEROS.split("")) + "]}",
                "{\"solution\":" + array(SOLUTION) + ",\"puzzle\":" + ARRAY + "}",
                "{\"full\":\"" + SOLUTION + "\",\"start\":\"" + LINE + "\"}",
                "{\n\"data\":[{\"id\":\"550e8400-e29b-41d4-a716-446655440000\",\"at\":\"2024-01-05 12:00:00\",\"size\":[3,3],\n\"q\":\""
                        + ZEROS + "\"}]}",
                "{\"text\":\"" + ROWS.replace("\n", "\\n") + "\",\"from\":\"https://example.org/a\"}",
                "{\"rows\":[" + rows(LINE, "\"", "", "\",") + "],\"rating\":NaN,\"cages\":[]}",
                "{\"board\":" + ARRAY.replace("0", "null") + "}",
                "{" + labelled(rows(ZEROS, "[", ",", "],\n"), "\"r%d\":") + "\"level\":1}",
                "[" + ARRAY + "," + array(SOLUTION) + "]",
                "[\"" + LINE.replace('.', ' ') + "\"]",
                "[" + rows(LINE.replace('.', ' '), "\"", "", "\",\n") + "]",
                ARRAY.replace("0", "-1"),
                ARRAY.replace("0", "NaN"),
                ARRAY.replaceAll("([0-9])", "$1.0"),
                ARRAY.replaceAll("([\\[,])", "$1\n  ").replace("]", "\n]"));
    }

    static Stream<String> code() {
        return Stream.of(
                "import numpy\n\ngrid = [\n" + rows(ZEROS, "    [", ", ", "],  # a row\n") + "]\nprint(grid[0])",
                "board = " + ARRAY.replace("0", "None") + "\nsolution = " + array(SOLUTION),
                "p = {'givens': " + ARRAY + ", 'level': 3}",
                "int main(void)\n{\n  int g[9][9] = {" + rows(ZEROS, "{", ",", "},\n") + "};\n}",
                "int g[81] = {\n" + rows(ZEROS, "", ",", ",\n") + "};",
                "char[][] b = {\n" + rows(LINE, "new char[] {'", "','", "'},\n") + "};",
                "let b = vec![" + rows(ZEROS, "vec![", ", ", "], ") + "];",
                "(" + rows(ZEROS, "(", " ", ")\n") + ")",
                "[" + rows(ZEROS, " [", ". ", ".]\n") + "]",
                "solved = " + array(SOLUTION) + "\nboard = " + ARRAY,
                "[puzzle]\ngrid = " + ARRAY,
                "p = \"\"\"" + ROWS.strip() + "\"\"\"",
                "M = [" + rows(ZEROS, "", " ", ";\n") + "]",
                "String s =\n" + rows(LINE, "  \"", "", "\" +\n") + "\"\";",
                rows(ZEROS, "[", ", ", "]\n"),
                rows(LINE, "// ", " ", "\n"),
                "grid:\n" + rows(ZEROS, "  - [", ", ", "]\n") + "level: easy",
                "grid:\n" + rows(ZEROS, "- - ", "\n  - ", "\n"),
                "grid:\n" + rows(LINE, "  - ", "", "\n"),
                rows(LINE.replace('.', ' '), "", " & ", " \\\\ \\hline\n"));
    }

    static Stream<String> documents() {
        return Stream.of(
                BARS,
                BARS.replaceAll(" ?\\| ?(?=.)", "|").replace(" ", ""),
                BARS.replaceFirst("\n", "\n" + RULE),
                "|   ".repeat(9) + "|\n" + RULE + BARS,
                "| A | B | C | D | E | F | G | H | I |\n" + RULE.replace("---", ":-:")
                        + BARS.replaceAll("([1-9])", "**$1**"),
                "|1|2|3|4|5|6|7|8|9|\n" + RULE.replace("---", "-") + BARS,
                "| |1|2|3|4|5|6|7|8|9|\n|---" + RULE + labelled(BARS, "| %d "),
                BARS.replaceAll("((?:\\| . ){3})", "|$1").replace("|\n", "||\n"),
                rows(LINE.replace('.', ' '), "", " ", "\n").replaceAll("(.{5}) (.{5}) (.{5})", "| $1 | $2 | $3 |"),
                ROWS.replace('.', ' '),
                rows(ZEROS, "", ".000e+00 ", ".000e+00\n"),
                rows(LINE, ",", ",", ",\n").replace(".", ""),
                "Too hard :(\n" + rows(LINE, "", ",", "\n").replace(".", ""),
                rows(LINE.replace('.', '-'), "", " ", "\n"),
                rows(ZEROS, "", " ", "\n").replace("0", "-1"),
                rows(ZEROS, "", ".0 ", ".0\n"),
                rows(ZEROS, "", ",", "\n").replace("0", "-1"),
                "On Monday, Ann <ann@example.org> wrote:\n" + rows(LINE, "> > ", " ", "\n>\n") + "Thanks!",
                BARS.replaceAll("(?m)^", "> "),
                "<https://example.org/sudoku>\n" + ROWS,
                "https://sudokupad.app/abc123\n" + ROWS,
                LINE + "\nAlso at https://sudokupad.app/abc123 and https://example.org/ctc-puzzles",
                ",0,1,2,3,4,5,6,7,8\n" + labelled(rows(ZEROS, "", ",", "\n"), "%3$d,"),
                "Sunday;;\n;;;;;;;;;;\n;A;B;C;D;E;F;G;H;I;\n"
                        + labelled(rows(LINE, "", ";", ";\n").replace(".", ""), "%d;"),
                labelled(rows(LINE, "", "\t", "\n").replace(".", ""), "r%d\t"),
                "   1 2 3 4 5 6 7 8 9\n" + labelled(rows(LINE, "", " ", "\n"), "%2$c  "),
                "   A B C D E F G H I\n" + labelled(rows(LINE, "| ", " ", " |\n"), "%d "),
                labelled(ROWS, "Row %d: "),
                "123456789\n" + labelled(ROWS, "%2$c ") + "123456789",
                rows(LINE.replace('.', ' '), "", " ", "\n")
                        .replaceAll("(.{5}) (.{5}) (.{5})", "$1 | $2 | $3")
                        .replaceAll(" +\n", "\n"),
                ROWS + "Answer\n" + rows(SOLUTION, "", "", "\n") + "Again\n" + rows(SOLUTION, "", " ", "\n"),
                ROWS + "Naked quad {1,2,3,4} in row 1\n".repeat(4) + "r1c12<>45\n".repeat(9),
                "#" + "*".repeat(40) + "\n" + ROWS,
                shared(LINE),
                "Try this: " + shared(LINE));
    }

    @ParameterizedTest
    @MethodSource({"json", "code", "documents"})
    void theGridIsFound(String text) throws FormatException {
        assertThat(PuzzleReaderTest.read(text))
                .extracting(PortablePuzzle::position)
                .containsExactly(Position.start(Puzzles.of(LINE)));
    }

    static Stream<String> pairs() {
        String other = Puzzles.HARD.replace('.', '0');
        return Stream.of(
                "{\"easy\":" + ARRAY + ",\"hard\":{\"1\":\"" + other + "\"}}",
                "{\"puzzles\":[\"" + LINE + "\",\"" + other + "\"],\"solutions\":[\"" + SOLUTION + "\"]}",
                "puzzles = ['" + LINE + "', '" + other + "']",
                rows(ZEROS, "[", ", ", "]\n") + other + " (hard)",
                "a = " + ARRAY + "\nb = " + array(other),
                BARS + "\n" + rows(other.replace('0', ' '), "|", "|", "|\n"),
                ROWS + rows(other, "", "", "\n") + "Answers\n" + rows(SOLUTION, "", "", "\n"));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void everyGridIsFound(String text) throws FormatException {
        assertThat(PuzzleReaderTest.read(text))
                .extracting(PortablePuzzle::puzzle)
                .containsExactly(Puzzles.of(LINE), Puzzles.of(Puzzles.HARD));
    }

    static Stream<String> jigsaws() {
        String letters = REGIONS.chars()
                .mapToObj(label -> Character.toString(label - '1' + 'R'))
                .collect(Collectors.joining());
        return Stream.of(
                ROWS + "\n" + rows(REGIONS, "", " ", "\n"),
                ROWS + "Regions\n" + rows(letters, "", "", "\n"),
                rows(REGIONS.replace('9', '0'), "", "", "\n") + "\n" + ROWS,
                LINE + "\n" + REGIONS,
                LINE + " " + REGIONS,
                "{\"givens\":\"" + LINE + "\",\"regions\":\"" + REGIONS + "\"}",
                "{\"givens\":" + ARRAY + ",\"regions\":" + array(REGIONS) + "}");
    }

    @ParameterizedTest
    @MethodSource("jigsaws")
    void givensAndARegionMapAreOneJigsaw(String text) throws FormatException {
        Geometry regions =
                Geometry.withBlocks(9, REGIONS.chars().map(label -> label - '1').toArray());

        assertThat(PuzzleReaderTest.read(text))
                .extracting(PortablePuzzle::puzzle)
                .containsExactly(new Puzzle(regions, Puzzles.of(LINE).givens()));
    }

    static Stream<Arguments> refusals() {
        String corners = "1.3......   1.3......\n".repeat(6);
        String middle = "1.3......".repeat(2) + "...\n";
        String samurai = corners + middle.repeat(3) + "      1.3......\n".repeat(3) + middle.repeat(3) + corners;
        return Stream.of(
                Arguments.of(samurai, "Samurai"),
                Arguments.of(middle.repeat(21).replaceAll("(.)(?=.)", "$1,"), "Samurai"),
                Arguments.of(
                        "["
                                + middle.repeat(21)
                                        .replace('.', '0')
                                        .replaceAll("(.)", "$1,")
                                        .replaceAll("(.+)", "[$1],")
                                + "]",
                        "Samurai"),
                Arguments.of(CAGES, "map of killer cages"),
                Arguments.of(CAGES.replace(' ', ','), "map of killer cages"),
                Arguments.of(
                        ROWS + "\n"
                                + rows(
                                        "aabbccdde" + "ffgghhiie" + "jjkkllmmn" + "ooppqqrrn" + "ssttuuvvw"
                                                + "xxyyzzAAw" + "BBCCDDEEF" + "GGHHIIJJF" + "KKLLMMNNN",
                                        "",
                                        "",
                                        "\n"),
                        "map of killer cages"),
                Arguments.of(rows(REGIONS, "", "", "\n"), "no grid of givens"),
                Arguments.of("{\"grid\":" + ARRAY + ",\"cages\":[[3,0,1]]}", "rules (\"cages\")"),
                Arguments.of("{\"grid\":" + ARRAY + ",\"variant\":\"diagonal\"}", "rules (\"diagonal\")"),
                Arguments.of("{\"a\":\"" + LINE + "\",\"b\":\"" + LINE.substring(1) + "\"}", "80 cells"),
                Arguments.of(
                        "{\"a\":" + ARRAY + ",\"b\":" + ARRAY.replaceFirst("\\[[0-9,]+],", "") + "}", "8 rows of 9"),
                Arguments.of("{\"size\":NaN,\"grid\":[]}", "\"NaN\""),
                Arguments.of(ARRAY.replaceFirst("0", "Infinity"), "\"Infinity\" is neither a digit"),
                Arguments.of(LINE + "\n" + rows(ZEROS, "", ";", ";checked\n"), "look like a grid"),
                Arguments.of("[\"" + LINE + "\",\"" + LINE.replaceFirst("5", "?") + "\"]", "\"?\" in row 1"),
                Arguments.of(
                        "[{\"a\":\"" + LINE + "\"},{\"a\":\"" + LINE.replaceFirst("5", "o") + "\"}]", "\"o\" in row 1"),
                Arguments.of("{\"grid\":" + ARRAY + ",\"antiking\":true}", "rules (\"antiking\")"),
                Arguments.of("{\"grid\":" + ARRAY + ",\"even\":[1,2]}", "rules (\"even\")"),
                Arguments.of("{'grid': " + ARRAY + ", 'diagonal': True}", "rules (\"diagonal\")"),
                Arguments.of("grid: " + ARRAY + "\nanti-knight: true", "rules (\"anti-knight\")"),
                Arguments.of("{\"version\":2}", "holds no puzzle"),
                Arguments.of(LINE + "\ng = " + ARRAY.replaceFirst(",[0-9]]]", "]]"), "Line 2: This row has 8 cells"),
                Arguments.of(
                        LINE + "\n" + BARS.substring(0, BARS.length() - 5),
                        "Line 9: The grid breaks off here, after 8 rows"),
                Arguments.of(LINE + "\n" + ROWS.replace('.', '?'), "\"?\" in row 1"),
                Arguments.of(LINE + "\n" + "1.3.5..\n".repeat(7), "7 rows of 7 cells"),
                Arguments.of(LINE + "\n" + "1  3\n 2\n4   5  6\n".repeat(3), "look like a grid"),
                Arguments.of("My puzzles are at https://example.org/sudoku now.", "No puzzle was found"),
                Arguments.of("Notes\nhttps://example.org/sudoku", "No puzzle was found"),
                Arguments.of("https://example.org/abc", "never goes online"),
                Arguments.of(LINE + "\nhttps://sudokupad.app/abc123\n" + LINE, "Line 2: The link only names"),
                Arguments.of(shared(LINE).substring(0, 25), "share string is cut short"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusals")
    void whatIsNearlyAGridIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> PuzzleReaderTest.read(text))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        fault ->
                                assertThat(English.WORDING.text(fault.reason())).contains(cause));
    }

    @ParameterizedTest
    @CsvSource({"xl/workbook.xml, spreadsheet workbook", "word/document.xml, archive or an office document"})
    void aZipIsNamedForWhatItIs(String entry, String cause) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(entry));
        }

        assertThatThrownBy(() -> PuzzleReader.open(
                        "-", new ByteArrayInputStream(bytes.toByteArray()), Long.MAX_VALUE, Aids.USUAL))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        fault ->
                                assertThat(English.WORDING.text(fault.reason())).contains(cause));
    }

    @ParameterizedTest
    @ValueSource(strings = {"He said \"go\"", "\"Quoted\"", "One, two;"})
    void anSdkNameIsKeptToItsEnd(String name) throws FormatException {
        PortablePuzzle named = PortablePuzzle.of(Puzzles.of(LINE)).named(name);

        assertThat(PuzzleReaderTest.read(SdkFormat.write(named))).containsExactly(named);
    }

    @Test
    void aLongListOfQuotedLinesIsReadWhole() throws FormatException {
        assertThat(PuzzleReaderTest.read(("\"" + LINE + "\"\n").repeat(50))).hasSize(50);
        assertThat(PuzzleReaderTest.read(("\"" + LINE + "\",\"" + SOLUTION + "\"\n").repeat(50)))
                .hasSize(50);
        assertThat(PuzzleReaderTest.read("[\n" + ("  \"" + LINE + "\",\n").repeat(5100) + "  \"" + LINE + "\"\n]"))
                .hasSize(5101);
    }

    @Test
    void aLinkInAnArrayCountsLikeTheLinesBesideIt() throws FormatException {
        String link =
                new PuzzleWriter(Format.SUDOKUPAD).document(PortablePuzzle.of(Puzzles.of(Puzzles.HARD)), Aids.USUAL);

        assertThat(PuzzleReaderTest.read("[\"" + LINE + "\",\"" + link + "\"]"))
                .extracting(PortablePuzzle::puzzle)
                .containsExactly(Puzzles.of(LINE), Puzzles.of(Puzzles.HARD));
    }

    @Test
    void digitsFromZeroAndAnEmptyListOfCellsChangeNothing() throws FormatException {
        String lowered = LINE.chars()
                .mapToObj(symbol -> String.valueOf(symbol == '.' ? -1 : symbol - '1'))
                .toList()
                .toString();

        assertThat(PuzzleReaderTest.read(lowered + "\n{\"puzzle\":\"" + LINE + "\",\"cells\":[]}"))
                .extracting(PortablePuzzle::puzzle)
                .containsExactly(Puzzles.of(LINE), Puzzles.of(LINE));
    }

    @Test
    void aJsonRecordsNameIsKept() throws FormatException {
        assertThat(PuzzleReaderTest.read("[{\"name\":\"Sunday\",\"board\":" + ARRAY + "}]"))
                .extracting(PortablePuzzle::name)
                .containsExactly("Sunday");
    }

    @Test
    void aShareStringMayHaveAllNineOfADigit() throws FormatException {
        String cells = SOLUTION.replaceAll("[^139]", ".");

        assertThat(PuzzleReaderTest.read(shared(cells)))
                .extracting(PortablePuzzle::puzzle)
                .containsExactly(Puzzles.of(cells));
    }

    private static String rows(String cells, String before, String between, String after) {
        return IntStream.range(0, 9)
                .mapToObj(row -> before
                        + String.join(
                                between, cells.substring(9 * row, 9 * row + 9).split(""))
                        + after)
                .collect(Collectors.joining());
    }

    private static String array(String cells) {
        return ("[" + rows(cells, "[", ",", "],") + "]").replace(",]", "]");
    }

    /** The label's arguments are the row from 1, its letter, and the row from 0. */
    private static String labelled(String rows, String label) {
        List<String> lines = rows.lines().toList();
        return IntStream.range(0, 9)
                .mapToObj(row -> String.format(Locale.ROOT, label, row + 1, 'A' + row, row) + lines.get(row) + "\n")
                .collect(Collectors.joining());
    }

    private static String shared(String cells) {
        int[] counts = new int[10];
        StringBuilder places = new StringBuilder();
        for (int digit = 0; digit < 9; digit++) {
            for (int cell = cells.indexOf('1' + digit); cell >= 0; cell = cells.indexOf('1' + digit, cell + 1)) {
                counts[digit]++;
                places.append((char) ('!' + cell / 9 + cell % 9 * 9));
            }
        }
        return IntStream.range(0, 5)
                .mapToObj(pair -> Character.toString('!' + counts[2 * pair] + 9 * counts[2 * pair + 1]))
                .collect(Collectors.joining("", "#", places.toString()));
    }
}
