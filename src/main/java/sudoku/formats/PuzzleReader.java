package sudoku.formats;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Position;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.Term;

/** Streams the puzzles of one input, finding their format from their content. Input with no puzzle at all is an error. */
public final class PuzzleReader implements AutoCloseable {
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private final TextLines lines;
    private final Optional<Term> source;
    private final GridRows rows = new GridRows();
    private boolean foundAny;

    private PuzzleReader(TextLines lines, Optional<Term> source) {
        this.lines = lines;
        this.source = source;
    }

    public static PuzzleReader ofText(String text) {
        return new PuzzleReader(new TextLines(new StringReader(text)), Optional.empty());
    }

    /** Opens what was given as an argument: {@code -} for standard input, a file's path, or a puzzle's own text. */
    public static PuzzleReader open(String input, InputStream standardInput) throws FormatException {
        boolean piped = input.equals("-");
        Term name = piped ? Message.of("input.standard") : Term.text(input);
        try {
            if (piped || new File(input).exists()) {
                return new PuzzleReader(
                        TextLines.of(piped ? standardInput : Files.newInputStream(Path.of(input))), Optional.of(name));
            }
        } catch (IOException e) {
            throw unreadable(e).in(name);
        }
        // Text that holds no puzzle and looks like a path was meant as one.
        boolean pathLike = input.matches("[^:\\s]*[h-wyzH-WYZ/\\\\][^:\\s]*") && !input.matches(".*[0-9.]{9}.*");
        if (pathLike && Base64Format.find(input).isEmpty()) {
            throw FormatException.of("input.no-file").in(name);
        }
        return ofText(input);
    }

    /** The next puzzle, with any entries and removed candidates that came with it. */
    public Optional<Position> next() throws FormatException {
        try {
            Optional<Position> found = read();
            if (found.isEmpty() && !foundAny) {
                throw FormatException.of("input.no-puzzle");
            }
            foundAny = true;
            return found;
        } catch (IOException e) {
            throw named(unreadable(e));
        } catch (FormatException e) {
            throw named(e);
        }
    }

    /** Whether {@link #next} has something to go on without waiting. */
    public boolean ready() {
        try {
            return lines.ready();
        } catch (IOException e) {
            // The next read meets the same fault, and reports it.
            return false;
        }
    }

    @Override
    public void close() throws FormatException {
        try {
            lines.close();
        } catch (IOException e) {
            throw named(unreadable(e));
        }
    }

    private Optional<Position> read() throws IOException, FormatException {
        try {
            for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
                Optional<Position> found = parse(tidied(line.get()));
                if (found.isPresent()) {
                    return found;
                }
            }
            rows.requireFinished();
            return Optional.empty();
        } catch (FormatException e) {
            throw source.isEmpty() && lines.number() == 1 ? e : e.onLine(lines.number());
        }
    }

    private Optional<Position> parse(String line) throws FormatException {
        if (line.isEmpty() || line.startsWith("#") || GridRows.isRule(line)) {
            return Optional.empty();
        }
        if (rows.takes(line)) {
            return rows.add(line).map(PuzzleReader::classic);
        }
        Optional<Position> position = HodokuFormat.find(line);
        if (position.isPresent()) {
            return position;
        }
        Optional<Grid> encoded = Base64Format.find(line);
        return (encoded.isPresent() ? encoded : LineFormat.find(line)).map(PuzzleReader::classic);
    }

    /** Undoes what editors and web pages do to plain text: full-width digits, odd spaces, an ellipsis for three dots. */
    private static String tidied(String line) {
        boolean plain = line.chars().allMatch(character -> character < 128);
        return (plain
                        ? line
                        : INVISIBLE
                                .matcher(Normalizer.normalize(line, Normalizer.Form.NFKC))
                                .replaceAll(""))
                .strip();
    }

    private static Position classic(Grid givens) {
        return Position.start(new Puzzle(Geometry.classic(givens.size()), givens));
    }

    private FormatException named(FormatException fault) {
        return source.map(fault::in).orElse(fault);
    }

    private static FormatException unreadable(IOException cause) {
        return cause instanceof AccessDeniedException
                ? FormatException.of("input.denied")
                : FormatException.of("input.unreadable", Term.text(String.valueOf(cause.getMessage())));
    }
}
