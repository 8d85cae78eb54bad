package sudoku.commandline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.formats.FormatAids;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Verdict;

/** What is printed for one puzzle, and whether it makes the exit status 1. */
record Answer(List<String> lines, boolean shortfall) {
    static Answer of(Verdict verdict, List<String> lines) {
        return new Answer(lines, !(verdict instanceof Verdict.Unique));
    }

    static String word(Verdict verdict) {
        if (verdict instanceof Verdict.Unique) {
            return "unique";
        } else if (verdict instanceof Verdict.Multiple) {
            return "multiple";
        }
        return verdict instanceof Verdict.None ? "none" : "unknown";
    }

    /** A puzzle in a format, after the document's header if it is the first. */
    static Answer written(PuzzleWriter writer, PortablePuzzle portable, boolean first, FormatAids aids)
            throws FormatException {
        List<String> lines = new ArrayList<>(first ? writer.header() : List.of());
        lines.add(writer.write(portable, first, aids));
        return new Answer(lines, false);
    }

    /** Cells as scripts read them: {@code r1c5,r2c4}. */
    static String cells(Geometry geometry, IntStream cells) {
        return cells.mapToObj(geometry::coordinates)
                .map(place -> "r" + (place.row() + 1) + "c" + (place.column() + 1))
                .collect(Collectors.joining(","));
    }
}
