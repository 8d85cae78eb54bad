package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;

/**
 * What a player's pencil marks rule out. It never looks at the solution, and does no search.
 *
 * <p>A digit that is missing from a cell's notes may just not have been written yet. It counts as removed once those notes
 * have been complete: they were filled in, or held every digit that the cell could, or every empty cell had notes. Two or
 * more corner marks of a digit in a box say that the digit is in one of them.
 */
final class Pencilling {
    private Pencilling() {}

    /** The cells whose notes stand for all their candidates. */
    static CellSet complete(SudokuGame game) {
        Geometry geometry = game.geometry();
        int[] digits = game.puzzle().givens().toArray();
        CellSet givens = game.puzzle().givens().filled();
        CellSet bare = geometry.allCells().minus(givens);
        CellSet noted = CellSet.NONE;
        CellSet complete = CellSet.NONE;
        for (Move move : Trials.standing(game.history())) {
            for (Move.Change change : move.changes()) {
                CellContent after = change.after();
                digits[change.cell()] = givens.contains(change.cell()) ? digits[change.cell()] : after.digit();
                noted = set(noted, change.cell(), !after.notes().isEmpty());
                bare = set(
                        bare,
                        change.cell(),
                        digits[change.cell()] == 0 && after.notes().isEmpty());
            }
            for (Move.Change change : move.changes()) {
                if (!change.after().notes().equals(change.before().notes())) {
                    boolean still = complete.contains(change.cell()) && move.source() != Move.Source.CHECKPOINT;
                    complete = set(
                            complete,
                            change.cell(),
                            still || move.source().fills() || lacksNone(geometry, digits, change));
                }
            }
            // A digit in the last bare cell does not finish the notes of the others.
            boolean wrote = move.changes().stream()
                    .anyMatch(change -> !change.after()
                            .notes()
                            .minus(change.before().notes())
                            .isEmpty());
            complete = bare.isEmpty() && wrote
                    ? noted.filter(cell -> digits[cell] == 0).or(complete.and(noted))
                    : complete.and(noted);
        }
        return complete.and(game.digits().cellsWith(0));
    }

    /** What accepted hints and complete notes rule out. */
    static List<Candidate> struck(SudokuGame game, Position bare) {
        CellSet complete = complete(game);
        List<Candidate> removed = new ArrayList<>();
        for (int cell : bare.digits().cellsWith(0)) {
            CellContent content = game.board().get(cell);
            DigitSet allowed = bare.allowed(cell);
            DigitSet kept = (complete.contains(cell) ? content.notes() : allowed).minus(content.ruledOut());
            allowed.minus(kept).forEach(digit -> removed.add(new Candidate(cell, digit)));
        }
        return removed;
    }

    /** What corner marks rule out of the rest of their box. A mark still counts under an entry, but a note outweighs it. */
    static List<Candidate> cornered(SudokuGame game, Position bare) {
        Board board = game.board();
        List<Candidate> removed = new ArrayList<>();
        for (House block :
                game.geometry().houses().stream().filter(House::isBlock).toList()) {
            for (int digit : game.geometry().allDigits()) {
                CellSet marked =
                        block.cells().filter(cell -> board.get(cell).corners().contains(digit));
                if (marked.size() > 1) {
                    removed.addAll(Candidate.in(
                            block.cells()
                                    .filter(cell -> !board.get(cell).pencilled().contains(digit)
                                            && bare.allowed(cell).contains(digit)),
                            digit));
                }
            }
        }
        return removed;
    }

    /**
     * Whether the marks show that the player has made a removal of a step: the cell has notes without that digit, or the
     * step's whole pattern is drawn in corner marks.
     */
    static boolean shows(Board board, Step step, Position position, Candidate gone) {
        CellContent content = board.get(gone.cell());
        return !content.pencilled().contains(gone.digit())
                && (!content.notes().isEmpty() || isInCorners(board, step, position));
    }

    private static boolean isInCorners(Board board, Step step, Position position) {
        return Set.of(Technique.POINTING, Technique.HIDDEN_PAIR, Technique.HIDDEN_TRIPLE)
                        .contains(step.technique())
                && step.explain(position).marks(Mark.Premise.class).stream()
                        .allMatch(premise -> premise.present()
                                .minus(board.get(premise.cell()).corners())
                                .isEmpty());
    }

    private static boolean lacksNone(Geometry geometry, int[] digits, Move.Change change) {
        DigitSet missing = geometry.allDigits()
                .minus(change.after().notes())
                .minus(change.after().ruledOut());
        Indices peers = geometry.peerList(change.cell());
        for (int index = 0; index < peers.size(); index++) {
            missing = digits[peers.get(index)] == 0 ? missing : missing.without(digits[peers.get(index)]);
        }
        return missing.isEmpty();
    }

    private static CellSet set(CellSet cells, int cell, boolean member) {
        return member ? cells.with(cell) : cells.without(cell);
    }
}
