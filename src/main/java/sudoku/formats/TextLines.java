package sudoku.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The lines of a text, counted, with a bound on their length so that no input can exhaust memory. */
final class TextLines implements Closeable {
    private static final int LONGEST = 1 << 20;

    private final Reader reader;
    private final char[] buffer = new char[8192];
    private int next;
    private int end;
    private boolean afterReturn;
    private long number;

    TextLines(Reader reader) {
        this.reader = reader;
    }

    /** Decodes UTF-16 where a byte-order mark announces it, and otherwise UTF-8. */
    static TextLines of(InputStream bytes) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(bytes);
        int first = stream.read();
        if (first >= 0) {
            stream.unread(first);
        }
        return new TextLines(
                new InputStreamReader(stream, first >= 0xFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8));
    }

    /** The number of the line last read, from 1. */
    long number() {
        return number;
    }

    /** Whether there is more to read without waiting for it. */
    boolean ready() throws IOException {
        return end - next > 1 || reader.ready();
    }

    /** The next line without its end, which may be LF, CRLF or CR. */
    Optional<String> next() throws IOException, FormatException {
        StringBuilder line = new StringBuilder();
        while (fill()) {
            char character = buffer[next++];
            boolean secondHalf = afterReturn && character == '\n';
            afterReturn = character == '\r';
            if (character != '\r' && character != '\n') {
                line.append(character);
            } else if (!secondHalf) {
                number++;
                return Optional.of(line.toString());
            }
            if (line.length() > LONGEST) {
                number++;
                throw FormatException.of("input.line-too-long");
            }
        }
        number += line.isEmpty() ? 0 : 1;
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private boolean fill() throws IOException {
        if (next >= end) {
            next = 0;
            end = reader.read(buffer);
        }
        return end > 0;
    }
}
