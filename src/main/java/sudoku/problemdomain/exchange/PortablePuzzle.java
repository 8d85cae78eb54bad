package sudoku.problemdomain.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;

/**
 * A puzzle as it passes between programs.
 *
 * @param pencil the notes and corner marks that came with it, if any did
 * @param name its title or comment, or ""
 */
public record PortablePuzzle(Position position, Optional<Board> pencil, String name, Preface preface) {
    public PortablePuzzle(Position position, Optional<Board> pencil, String name) {
        this(position, pencil, name, Preface.NONE);
    }

    /** A game's puzzle as it was set, with none of the player's work. */
    public static PortablePuzzle unplayed(SudokuGame game) {
        return of(game.puzzle()).named(game.name()).withPreface(game.preface());
    }

    public static PortablePuzzle of(Puzzle puzzle) {
        return of(Position.start(puzzle));
    }

    public static PortablePuzzle of(Position position) {
        return new PortablePuzzle(position, Optional.empty(), "");
    }

    /** A puzzle with what {@link #work} gave. */
    static PortablePuzzle of(Puzzle puzzle, Board work) {
        CellSet all = puzzle.geometry().allCells();
        List<Candidate> removed = all.stream()
                .boxed()
                .flatMap(cell -> work.get(cell).ruledOut().stream().mapToObj(digit -> new Candidate(cell, digit)))
                .toList();
        Board pencil = work.update(
                all, content -> CellContent.EMPTY.withNotes(content.notes()).withCorners(content.corners()));
        return new PortablePuzzle(
                new Position(puzzle, work.over(puzzle.givens()), removed),
                Optional.of(pencil).filter(some -> !some.equals(Board.empty(puzzle.geometry()))),
                "");
    }

    /** Its entries, pencil marks and removed candidates as one board. */
    Board work() {
        List<CellContent> cells = new ArrayList<>(
                pencil.orElseGet(() -> Board.empty(puzzle().geometry())).cells());
        for (int cell : position.digits().differences(puzzle().givens())) {
            cells.set(cell, cells.get(cell).withDigit(position.digits().get(cell)));
        }
        for (Candidate gone : position.removed()) {
            CellContent content = cells.get(gone.cell());
            cells.set(gone.cell(), content.withRuledOut(content.ruledOut().with(gone.digit())));
        }
        return new Board(cells);
    }

    public Puzzle puzzle() {
        return position.puzzle();
    }

    public PortablePuzzle named(String value) {
        return new PortablePuzzle(position, pencil, value, preface);
    }

    public PortablePuzzle withPreface(Preface value) {
        return new PortablePuzzle(position, pencil, name, value);
    }

    /** Whether someone has worked on it. */
    public boolean isBegun() {
        return pencil.isPresent() || !position.equals(Position.start(puzzle()));
    }

    /** Its pencil marks. Removed candidates count as full notes that lack them. */
    public Picture picture() {
        return pencil.map(marks -> new Picture(puzzle(), position.digits(), marks))
                .orElseGet(() ->
                        position.removed().isEmpty() ? Picture.of(puzzle(), position.digits()) : Picture.of(position));
    }
}
