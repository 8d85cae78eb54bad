package sudoku.computationlogic;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.rules.CageSums;

/** Filling in notes, and what the player has taken out of them. */
final class Notes {
    private Notes() {}

    /** The board with every candidate noted in the empty ones among some cells, except those that were removed. */
    static Board filled(SudokuGame game, CellSet cells) {
        List<DigitSet> allowed = allowed(game);
        Removals removals = new Removals(game);
        Trials.standing(game.history()).forEach(removals::follow);
        Board board = game.board();
        return board.updateEach(
                cells.minus(game.digits().filled()),
                cell -> board.get(cell)
                        .withNotes(allowed.get(cell)
                                .minus(board.get(cell).ruledOut())
                                .minus(removals.removed[cell])));
    }

    /** The board without the notes and corner marks that a placed digit or a clue forbids. */
    static Board tidied(SudokuGame game) {
        List<DigitSet> allowed = allowed(game);
        DigitSet all = game.geometry().allDigits();
        Board board = game.board();
        return board.updateEach(
                game.digits().cellsWith(0), cell -> board.get(cell).withoutPencilled(all.minus(allowed.get(cell))));
    }

    /**
     * For each cell, the digits that no peer holds and that its clues have a use for. A clue that is already spoilt forbids none.
     * Which cell of a cage takes which digit is left to the player, and so is any
     * other clue while it has several open cells.
     */
    private static List<DigitSet> allowed(SudokuGame game) {
        int[] options = new Position(game.puzzle(), game.digits(), List.of()).options();
        int[] allowed = options.clone();
        for (Constraint constraint : game.geometry().constraints()) {
            if (!(constraint instanceof CageSums)
                    && constraint
                                    .cells()
                                    .asCells()
                                    .minus(game.digits().filled())
                                    .size()
                            > 1) {
                continue;
            }
            int[] supported = constraint.support(options);
            int used = Arrays.stream(supported).reduce(0, (some, more) -> some | more);
            if (Arrays.stream(supported).allMatch(digits -> digits != 0)) {
                for (int slot = 0; slot < supported.length; slot++) {
                    allowed[constraint.cells().get(slot)] &= constraint instanceof CageSums ? used : supported[slot];
                }
            }
        }
        return Arrays.stream(allowed).mapToObj(DigitSet::new).toList();
    }

    /** The notes that the player took out although no digit forbade them. A cell whose notes are all erased forgets them. */
    private static final class Removals {
        final DigitSet[] removed;
        private final Geometry geometry;
        private Grid digits;

        /** The notes that the last move wrote by hand. Taking one straight out again mends a slip, and says nothing. */
        private Set<Candidate> fresh = Set.of();

        Removals(SudokuGame game) {
            geometry = game.geometry();
            digits = game.puzzle().givens();
            removed = new DigitSet[geometry.cellCount()];
            Arrays.fill(removed, DigitSet.NONE);
        }

        void follow(Move move) {
            boolean placing = false;
            for (Move.Change change : move.changes()) {
                if (change.before().digit() != change.after().digit()) {
                    digits = digits.with(change.cell(), change.after().digit());
                    placing = true;
                }
            }
            boolean byHand = move.source() == Move.Source.PLAYER && !placing;
            Set<Candidate> written = new HashSet<>();
            for (Move.Change change : move.changes()) {
                int cell = change.cell();
                DigitSet before = move.source() == Move.Source.IMPORT
                        ? geometry.allDigits()
                        : change.before().notes();
                DigitSet after = change.after().notes();
                if (byHand) {
                    after.minus(before).minus(removed[cell]).forEach(digit -> written.add(new Candidate(cell, digit)));
                }
                for (int digit : byHand || move.source().jumps() ? before.minus(after) : DigitSet.NONE) {
                    removed[cell] = fresh.contains(new Candidate(cell, digit)) || isSeen(cell, digit)
                            ? removed[cell]
                            : removed[cell].with(digit);
                }
                removed[cell] = after.isEmpty() ? DigitSet.NONE : removed[cell].minus(after);
            }
            fresh = written;
        }

        private boolean isSeen(int cell, int digit) {
            return geometry.peers(cell).intersects(digits.cellsWith(digit));
        }
    }
}
