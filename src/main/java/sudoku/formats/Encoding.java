package sudoku.formats;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** Asks ICU what some bytes are written in. */
final class Encoding {
    static final int SAMPLE = 1 << 16;

    /** The least in which ICU sees UTF-16 that has no byte-order mark. */
    static final int SMALLEST_SAMPLE = 4;

    /** The confidence that ICU has in UTF-16 for any bytes at all. In UTF-8 it has a little more for plain ASCII. */
    private static final int NO_EVIDENCE = 10;

    private Encoding() {}

    /**
     * ICU knows Unicode by its structure, but code pages by the words of a language. A grid has no words, so its guesses at
     * those are noise, and what is not Unicode is taken as Windows-1252.
     */
    static Charset of(byte[] sample) {
        return Stream.of(new CharsetDetector().setText(spaced(sample)).detectAll())
                .filter(match -> match.getConfidence() > NO_EVIDENCE)
                .map(CharsetMatch::getName)
                .filter(name -> name.startsWith("UTF-"))
                .findFirst()
                .map(Charset::forName)
                .orElseGet(() -> hasUtf8(sample) ? StandardCharsets.UTF_8 : Charset.forName("windows-1252"));
    }

    /** With spaces for tabs and line ends. In UTF-16, ICU takes a digit and a tab for one valid character of UTF-32. */
    private static byte[] spaced(byte[] sample) {
        return new String(sample, StandardCharsets.ISO_8859_1)
                .replaceAll("\\s", " ")
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    /**
     * ICU wants ten good characters for each stray byte, and a puzzle has few. One is enough, as it hardly ever arises by chance.
     * A byte-order mark does not count: it outlives a change of encoding.
     */
    private static boolean hasUtf8(byte[] sample) {
        return new String(sample, StandardCharsets.UTF_8)
                .chars()
                .anyMatch(character -> character > 127 && character != '\uFFFD' && character != '\uFEFF');
    }
}
