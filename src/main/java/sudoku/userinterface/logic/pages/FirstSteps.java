package sudoku.userinterface.logic.pages;

import java.util.List;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;

/** The rules and the controls, taught on a real 4x4 game. What is said follows from the board, so nothing can get out of step. */
public final class FirstSteps {
    private static final Geometry SMALL = Geometry.classic(Geometry.SMALLEST);
    private static final String GIVENS = "1204" + "3000" + "0000" + "4320";

    /** The cells that a row, a column and a box each have left in turn. */
    private static final int IN_ROW = 2;

    private static final int IN_COLUMN = 8;
    private static final int IN_BOX = 5;

    /** The givens and those three. */
    private static final int FILLED_BEFORE_NOTES = GIVENS.replace("0", "").length() + 3;

    private FirstSteps() {}

    public static RatedPuzzle puzzle() {
        return SudokuSolver.assess(
                new Puzzle(SMALL, Grid.of(SMALL.size(), cell -> GIVENS.charAt(cell) - '0')), Budget.standard());
    }

    public static Page page(SudokuGame game, CardButton hint) {
        Grid digits = game.digits();
        CellSet wrong = GameLogic.wrongEntries(game, game.rated().solution().orElse(digits));
        if (!wrong.isEmpty()) {
            return page(Frame.of("first.wrong").markingCells(wrong, Role.REMOVE), 0);
        } else if (digits.get(IN_ROW) == 0) {
            return fill("first.row", SMALL.rowOf(IN_ROW), IN_ROW, 1);
        } else if (digits.get(IN_COLUMN) == 0) {
            return fill("first.column", SMALL.columnOf(IN_COLUMN), IN_COLUMN, 2);
        } else if (digits.get(IN_BOX) == 0) {
            return fill("first.box", SMALL.blockOf(IN_BOX), IN_BOX, 3);
        } else if (digits.filled().size() <= FILLED_BEFORE_NOTES
                && game.board().where(content -> content.notes().size() > 1).isEmpty()) {
            return page(Frame.of("first.notes"), 4);
        }
        return game.help().isNone() ? page(Frame.of("first.hint"), 5, hint) : page(Frame.of("first.finish"), 6, hint);
    }

    private static Page fill(String key, House house, int cell, int number) {
        return page(
                Frame.of(key, Term.house(SMALL, house, Role.BASE)).markingCells(CellSet.of(cell), Role.PLACE), number);
    }

    private static Page page(Frame frame, int number, CardButton... buttons) {
        return Page.of(
                        Card.of(
                                        number == 0 ? Card.Tone.BAD : Card.Tone.PLAIN,
                                        Message.of(frame.message().key() + ".title"),
                                        number > 1
                                                ? List.of(
                                                        Message.of(
                                                                frame.message().key() + ".praise"),
                                                        frame.message())
                                                : List.of(frame.message()),
                                        List.of(buttons))
                                .onPage(number, number == 0 ? 0 : 6),
                        frame.marks())
                .selecting();
    }
}
