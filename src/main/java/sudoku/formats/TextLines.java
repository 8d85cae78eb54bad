package sudoku.formats;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines of a text, counted and tidied, with a look ahead. Their length is bounded so that no input can exhaust memory. */
final class TextLines implements Closeable {
    static final int LONGEST = 1 << 20;

    private final Reader reader;
    private final long mostCharacters;
    private final char[] buffer = new char[1 << 14];
    private final List<String> ahead = new ArrayList<>();
    private int next;
    private int end;
    private boolean afterReturn;
    private long characters;
    private long number;
    private String last = "";

    TextLines(Reader reader, long mostCharacters) {
        this.reader = reader;
        this.mostCharacters = mostCharacters;
    }

    /** Decodes UTF-16 where a byte-order mark or a zero byte shows it, and otherwise UTF-8. */
    static TextLines of(InputStream bytes, long mostCharacters) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(bytes, 2);
        byte[] start = stream.readNBytes(2);
        stream.unread(start);
        Charset charset = StandardCharsets.UTF_8;
        if (start.length == 2 && ((start[0] & 0xFE) == 0xFE || start[0] == 0 || start[1] == 0)) {
            charset = start[0] != 0 && start[1] == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16;
        }
        return new TextLines(new InputStreamReader(stream, charset), mostCharacters);
    }

    /** The number of the line last taken, from 1. */
    long number() {
        return number;
    }

    /** The line last taken. */
    String last() {
        return last;
    }

    /** Whether there is more to read without waiting for it. */
    boolean ready() throws IOException {
        return !ahead.isEmpty() || end - next > 1 || reader.ready();
    }

    /** A line that has not been taken yet; 0 is the next. */
    Optional<String> peek(int index) throws IOException, FormatException {
        while (ahead.size() <= index) {
            Optional<String> line = read();
            if (line.isEmpty()) {
                return line;
            }
            ahead.add(line.get());
        }
        return Optional.of(ahead.get(index));
    }

    Optional<String> next() throws IOException, FormatException {
        Optional<String> line = ahead.isEmpty() ? read() : Optional.of(ahead.remove(0));
        number += line.isPresent() ? 1 : 0;
        last = line.orElse(last);
        return line;
    }

    void skip(int count) throws IOException, FormatException {
        for (int skipped = 0; skipped < count; skipped++) {
            next();
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** A line may end in LF, CRLF or CR. */
    private Optional<String> read() throws IOException, FormatException {
        StringBuilder line = new StringBuilder();
        while (fill()) {
            next += afterReturn && buffer[next] == '\n' ? 1 : 0;
            afterReturn = false;
            int start = next;
            while (next < end && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            line.append(buffer, start, next - start);
            if (line.length() > LONGEST) {
                throw FormatException.of("input.line-too-long").onLine(number + ahead.size() + 1);
            } else if (next < end) {
                afterReturn = buffer[next++] == '\r';
                return Optional.of(line.toString());
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }

    private boolean fill() throws IOException, FormatException {
        if (next >= end) {
            next = 0;
            end = reader.read(buffer);
            characters += Math.max(0, end);
            if (characters > mostCharacters) {
                throw FormatException.tooLarge();
            }
        }
        return end > 0;
    }
}
