package sudoku.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.rules.Rules;

/** Grids of candidates. They cannot tell a given from an entry, nor either from a cell with one candidate left. */
final class PencilMarks {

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

    static String write(Position position) {
        List<DigitSet> listed = listed(position);
        return Rows.ruled(
                position.geometry(),
                cell -> listed.get(cell).isEmpty()
                        ? "."
                        : listed.get(cell).stream()
                                .mapToObj(digit -> String.valueOf(DigitSet.symbol(digit)))
                                .collect(Collectors.joining()));
    }

    /** Each cell's digit or candidates. Given candidates are never all left out, since a cell that lists nothing reads as free. */
    static List<DigitSet> listed(Position position) {
        List<DigitSet> listed = new ArrayList<>(
                IntStream.of(position.options()).mapToObj(DigitSet::new).toList());
        for (Clue clue : position.geometry().layout().cluesOf(Rules.CANDIDATES)) {
            int cell = clue.cells().get(0);
            DigitSet given = DigitSet.of(
                    clue.values().stream().mapToInt(Integer::intValue).toArray());
            listed.set(
                    cell,
                    listed.get(cell).and(given).isEmpty()
                            ? given
                            : listed.get(cell).and(given));
        }
        return listed;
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
    static Position position(Puzzle puzzle, Grid digits, List<DigitSet> candidates) {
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
