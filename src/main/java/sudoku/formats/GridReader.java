package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Position;

/** Reads the cells of a grid, and with them what Simple Sudoku writes after one: the moves made, or the state and its pencil marks. */
final class GridReader {
    private static final Pattern MOVE =
            Pattern.compile("I([0-7][0-9]|80)([1-9])|E([0-7][0-9]|80)[0-9]{2}([1-9]+)", Pattern.CASE_INSENSITIVE);

    private GridReader() {}

    /** The lines of the grid itself have been taken. */
    static Position read(List<String> cells, TextLines lines, FormatAids aids) throws IOException, FormatException {
        int size = Symbols.sizeFor(cells.size());
        if (Rows.arePencilled(cells) && !RegionMaps.isMap(cells)) {
            return SukakuFormat.of(PencilMarks.read(cells), aids);
        }
        Position first = Position.start(Symbols.classic(Symbols.grid(cells)));
        List<String> rows = gridAhead(lines, size, 0);
        Position state = first;
        if (!rows.isEmpty()
                && !Rows.arePencilled(rows)
                && Rows.arePencilled(gridAhead(lines, size, size))
                && Symbols.isPartOf(first.digits(), Symbols.grid(rows))) {
            state = new Position(first.puzzle(), Symbols.grid(Rows.read(lines, size)), List.of());
            rows = gridAhead(lines, size, 0);
        }
        Optional<Position> pencilled = Rows.arePencilled(rows) ? PencilMarks.over(state, rows) : Optional.empty();
        if (pencilled.isPresent()) {
            Rows.read(lines, size);
        }
        return pencilled.isPresent() ? pencilled.get() : size == 9 ? replay(lines, state) : state;
    }

    /** The cells of the grid that begins after some rows, without taking any line. None if no whole grid is there. */
    private static List<String> gridAhead(TextLines lines, int size, int rowsBefore)
            throws IOException, FormatException {
        List<String> cells = new ArrayList<>();
        int fillers = 0;
        for (int index = 0; cells.size() < (rowsBefore + size) * size; index++) {
            String line = Tidy.line(lines.ready() ? lines.peek(index).orElse("?") : "?")
                    .strip();
            fillers = Rows.isFiller(line) ? fillers + 1 : 0;
            List<String> row = fillers > 0 ? List.of() : Rows.cells(line).orElse(List.of());
            if (fillers > Rows.MOST_FILLERS || (fillers == 0 && row.size() != size)) {
                return List.of();
            }
            cells.addAll(row);
        }
        return cells.subList(rowsBefore * size, cells.size());
    }

    private static Position replay(TextLines lines, Position start) throws IOException, FormatException {
        Position position = start;
        for (int index = 0;
                index < Rows.MOST_FILLERS && lines.ready() && lines.peek(index).isPresent();
                index++) {
            String line = Tidy.line(lines.peek(index).orElseThrow()).strip();
            Matcher move = MOVE.matcher(line);
            if (move.matches()) {
                int cell = Integer.parseInt(move.group(move.group(1) == null ? 3 : 1));
                if (!start.puzzle().isGiven(cell)) {
                    position = position.after(
                            move.group(1) == null
                                    ? Conclusions.remove(move.group(4)
                                            .chars()
                                            .mapToObj(digit -> new Candidate(cell, digit - '0'))
                                            .toList())
                                    : Conclusions.place(new Candidate(cell, Integer.parseInt(move.group(2)))));
                }
                lines.skip(index + 1);
                index = -1;
            } else if (!Rows.isFiller(line)) {
                break;
            }
        }
        return position;
    }
}
