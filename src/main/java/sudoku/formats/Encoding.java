package sudoku.formats;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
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
        return Charset.forName(Stream.of(new CharsetDetector().setText(sample).detectAll())
                .filter(match -> match.getConfidence() > NO_EVIDENCE)
                .map(CharsetMatch::getName)
                .filter(name -> name.startsWith("UTF-"))
                .findFirst()
                .orElse("windows-1252"));
    }
}
