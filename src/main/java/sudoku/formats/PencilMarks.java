package sudoku.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;

/** Grids of candidates. They cannot tell a given from an entry, nor either from a cell with one candidate left. */
final class PencilMarks {
    static final int SUKAKU_LENGTH = 729;

    private PencilMarks() {}

    /** A lone digit counts as placed unless a peer still has it as a candidate. */
    static Position read(List<String> cells) throws FormatException {
        Geometry geometry = Geometry.classic(Symbols.sizeFor(cells.size()));
        List<DigitSet> candidates = candidates(cells);
        Grid digits = Grid.of(geometry.size(), cell -> {
            DigitSet own = candidates.get(cell);
            boolean placed = own.size() == 1
                    && (cells.get(cell).startsWith("u")
                            || geometry.peers(cell).stream()
                                    .allMatch(peer -> candidates.get(peer).size() == 1
                                            || candidates.get(peer).and(own).isEmpty()));
            return placed ? DigitSet.lowest(own.bits()) : 0;
        });
        Grid givens = digits.without(
                CellSet.where(cells.size(), cell -> cells.get(cell).startsWith("u")));
        return position(new Puzzle(geometry, givens), digits, candidates);
    }

    /** Lays candidates over a position that is known from elsewhere. Empty if they are not its candidates. */
    static Optional<Position> over(Position known, List<String> cells) throws FormatException {
        List<DigitSet> candidates = candidates(cells);
        return cells.size() == known.geometry().cellCount()
                        && known.digits().filled().stream()
                                .allMatch(cell -> candidates
                                        .get(cell)
                                        .equals(DigitSet.of(known.digits().get(cell))))
                ? Optional.of(position(known.puzzle(), known.digits(), candidates))
                : Optional.empty();
    }

    /** Nine characters a cell. The cells with one digit are taken as the givens. */
    static Position sukaku(String line) throws FormatException {
        List<DigitSet> candidates = candidates(IntStream.range(0, 81)
                .mapToObj(cell -> line.substring(9 * cell, 9 * cell + 9))
                .toList());
        Grid givens = Grid.of(
                9,
                cell -> candidates.get(cell).size() == 1
                        ? DigitSet.lowest(candidates.get(cell).bits())
                        : 0);
        return position(Symbols.classic(givens), givens, candidates);
    }

    static String write(Position position) {
        return Rows.ruled(position.geometry(), cell -> {
            DigitSet digits = position.digits().get(cell) == 0
                    ? position.candidates(cell)
                    : DigitSet.of(position.digits().get(cell));
            return digits.isEmpty()
                    ? "."
                    : digits.stream()
                            .mapToObj(digit -> String.valueOf(DigitSet.symbol(digit)))
                            .collect(Collectors.joining());
        });
    }

    static List<DigitSet> candidates(List<String> cells) throws FormatException {
        int size = Symbols.sizeFor(cells.size());
        List<DigitSet> candidates = new ArrayList<>();
        for (String cell : cells) {
            DigitSet digits = DigitSet.of(cell.chars()
                    .filter(symbol -> size > 9 || Character.isDigit(symbol))
                    .map(symbol -> DigitSet.digitOf((char) symbol))
                    .filter(digit -> digit > 0)
                    .toArray());
            if (!digits.minus(DigitSet.upTo(size)).isEmpty()) {
                throw Symbols.notADigit(cell, candidates.size(), size);
            }
            candidates.add(digits);
        }
        return candidates;
    }

    /** A cell that lists nothing has lost nothing. */
    private static Position position(Puzzle puzzle, Grid digits, List<DigitSet> candidates) {
        Position bare = new Position(puzzle, digits, List.of());
        return new Position(
                puzzle,
                digits,
                digits.cellsWith(0).stream()
                        .filter(cell -> !candidates.get(cell).isEmpty())
                        .boxed()
                        .flatMap(cell -> bare.allowed(cell).minus(candidates.get(cell)).stream()
                                .mapToObj(digit -> new Candidate(cell, digit)))
                        .toList());
    }
}
