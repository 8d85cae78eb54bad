package sudoku.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.testing.Aids;
import sudoku.testing.English;
import sudoku.testing.Puzzles;

class EncodingTest {
    private static final String ROWS = Puzzles.EASY.replaceAll("(.{9})", "$1\r\n");
    private static final String DOTTED = ROWS.replace('.', '·');
    private static final String SMALL = "1234341221434021";
    private static final String PREAMBLE = "# These are the puzzles of the week\n".repeat(Encoding.SAMPLE / 30);
    private static final PortablePuzzle EASY = PortablePuzzle.of(Puzzles.of(Puzzles.EASY));

    @ParameterizedTest
    @ValueSource(
            strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM", "windows-1252"})
    void anyEncodingReadsTheSame(String name) throws FormatException {
        Charset charset = Charset.forName(name);
        for (String title : List.of("Müller", "Café de l’été, 5 €", "É", "The puzzle of the day")) {
            assertThat(read((title + "\r\n" + ROWS).getBytes(charset))).containsExactly(EASY.named(title));
        }
        assertThat(read(DOTTED.getBytes(charset))).containsExactly(EASY);
        assertThat(read((ROWS + "\r\n" + DOTTED).getBytes(charset))).containsExactly(EASY, EASY);
        assertThat(read(SMALL.getBytes(charset))).isEqualTo(PuzzleReaderTest.read(SMALL));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsNoPartOfTheText(String charset) throws FormatException {
        assertThat(read(("\uFEFF# 数独\n" + ROWS).getBytes(Charset.forName(charset))))
                .containsExactly(EASY.named("数独"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aTableWithTabsNeedsNoByteOrderMark(String charset) throws FormatException {
        String sparse = ".".repeat(16 * 15) + "123456789ABCDEFG";
        for (String cells :
                List.of(Puzzles.EASY, LineFormat.write(Puzzles.solution(Puzzles.game(Puzzles.EASY))), sparse)) {
            int size = (int) Math.sqrt(cells.length());
            for (String end : List.of("\n", "\r\n", "\r")) {
                String table = cells.replaceAll("(.{" + size + "})", "$1" + end)
                        .replaceAll("(.)(?=.)", "$1\t")
                        .replace(".", "");
                assertThat(read(table.getBytes(Charset.forName(charset)))).isEqualTo(PuzzleReaderTest.read(cells));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF"})
    void strayBytesDoNotSpoilUtf8(String mark) throws FormatException {
        byte[] stray = "# déjà vu\n".getBytes(ISO_8859_1);
        byte[] named = (mark + "Müller\n" + ROWS).getBytes(UTF_8);
        byte[] spaced = ROWS.replaceFirst("(...)", "$1\u00A0").getBytes(UTF_8);

        assertThat(read(joined(named, stray))).containsExactly(EASY.named("Müller"));
        assertThat(read(joined(stray, spaced)))
                .extracting(PortablePuzzle::puzzle)
                .containsExactly(EASY.puzzle());
    }

    @Test
    void aFileThatBeginsAsUtf8MayGoOnInWindows1252() throws FormatException {
        assertThat(read(("ï»¿" + ROWS + "Café\n" + ROWS).getBytes(ISO_8859_1)))
                .containsExactly(EASY, EASY.named("Café"));
    }

    @Test
    void utf8ThatFirstShowsAfterTheSampleIsStillUtf8() throws FormatException {
        assertThat(read((PREAMBLE + "Müller\n" + DOTTED).getBytes(UTF_8))).containsExactly(EASY.named("Müller"));
    }

    @Test
    void theSampleMayEndAnywhere() throws FormatException {
        String game = "数独\n" + ROWS + "\nI009\n";
        for (int inside = 0; inside < game.length() + 4; inside++) {
            assertThat(read(("\n".repeat(Encoding.SAMPLE - inside) + game).getBytes(UTF_8)))
                    .isEqualTo(PuzzleReaderTest.read(game));
        }
    }

    @Test
    void aGridThatCannotBeDecodedIsRefusedAndNotSkipped() {
        assertThatThrownBy(() -> read((ROWS + PREAMBLE + DOTTED).getBytes(ISO_8859_1)))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        fault ->
                                assertThat(English.WORDING.text(fault.reason())).contains("Save the file as UTF-8"));
    }

    @ParameterizedTest
    @ValueSource(strings = {Puzzles.EASY + "\n", "[\"" + Puzzles.EASY + "\"]\n"})
    void oneLineIsAnsweredWithoutWaitingForMore(String line) throws FormatException {
        InputStream silence = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("It waited for more input");
            }
        };
        InputStream pipe = new SequenceInputStream(new ByteArrayInputStream(line.getBytes(UTF_8)), silence);

        assertThat(PuzzleReader.open("-", pipe, Long.MAX_VALUE, Aids.USUAL).next())
                .contains(EASY);
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    private static List<PortablePuzzle> read(byte[] bytes) throws FormatException {
        List<PortablePuzzle> found = new ArrayList<>();
        try (PuzzleReader reader =
                PuzzleReader.open("-", new ByteArrayInputStream(bytes), Long.MAX_VALUE, Aids.USUAL)) {
            for (Optional<PortablePuzzle> next = reader.next(); next.isPresent(); next = reader.next()) {
                found.add(next.get());
            }
        }
        return found;
    }
}
