package sudoku.computationlogic;

import java.util.Comparator;
import java.util.function.Predicate;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.Scribble;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.rules.Cage;

/** The moves that draw on notes and cages. Drawing the same again takes it away. */
public final class Scribbling {
    private static final Comparator<Candidate> READING =
            Comparator.comparingInt(Candidate::cell).thenComparingInt(Candidate::digit);

    private Scribbling() {}

    /** Colors a digit in those of some cells that have it pencilled in. */
    public static SudokuGame dot(SudokuGame game, CellSet cells, Scribble.Dot dot) {
        CellSet holding = cells.filter(cell -> isPencilled(game, new Candidate(cell, dot.digit())));
        return toggle(game, holding, dot, old -> old instanceof Scribble.Dot other && other.digit() == dot.digit());
    }

    /** Joins two notes, in place of any link that they had. */
    public static SudokuGame link(SudokuGame game, Candidate one, Candidate other, boolean strong) {
        if (READING.compare(one, other) > 0) {
            return link(game, other, one, strong);
        }
        return one.equals(other) || !isPencilled(game, one) || !isPencilled(game, other)
                ? game
                : toggle(
                        game,
                        CellSet.of(one.cell()),
                        new Scribble.Link(one.digit(), other, strong),
                        new Scribble.Link(one.digit(), other, !strong)::equals);
    }

    public static SudokuGame strike(SudokuGame game, Cage cage, DigitSet combination) {
        return toggle(game, CellSet.of(cage.cells().first()), new Scribble.Strike(combination), other -> false);
    }

    public static boolean isStruck(Board board, Cage cage, DigitSet combination) {
        return board.get(cage.cells().first()).scribbles().contains(new Scribble.Strike(combination));
    }

    /** Takes the dots off some cells, and the links that end in them. */
    public static SudokuGame erase(SudokuGame game, CellSet cells) {
        return Moves.play(game, Move.Source.DRAWING, erased(game, cells));
    }

    /** Takes away all dots, links and colors. Struck combinations are conclusions, and stay. */
    public static SudokuGame clear(SudokuGame game) {
        CellSet all = game.geometry().allCells();
        return Moves.play(
                game, Move.Source.DRAWING, erased(game, all).update(all, content -> content.withColors(DigitSet.NONE)));
    }

    public static boolean isPencilled(SudokuGame game, Candidate note) {
        CellContent content = game.board().get(note.cell());
        return content.digit() == 0 && content.pencilled().contains(note.digit());
    }

    private static Board erased(SudokuGame game, CellSet cells) {
        Board board = game.board();
        return board.updateEach(
                game.geometry().allCells(),
                cell -> board.get(cell)
                        .without(scribble -> scribble instanceof Scribble.Link link
                                ? cells.contains(cell)
                                        || cells.contains(link.to().cell())
                                : scribble instanceof Scribble.Dot && cells.contains(cell)));
    }

    private static SudokuGame toggle(SudokuGame game, CellSet cells, Scribble scribble, Predicate<Scribble> replaced) {
        Board board = game.board();
        boolean allHaveIt =
                cells.stream().allMatch(cell -> board.get(cell).scribbles().contains(scribble));
        return Moves.play(
                game,
                Move.Source.DRAWING,
                board.update(
                        cells,
                        content -> allHaveIt
                                ? content.without(scribble::equals)
                                : content.without(replaced).with(scribble)));
    }
}
