package sudoku.userinterface.logic;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.computationlogic.Coach;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.Advice;
import sudoku.problemdomain.Board;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Help;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.SudokuGame;
import sudoku.problemdomain.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;

/** The help that a player can ask for, and how far the open hint has been read. */
final class Coaching {

    private final Table table;
    private final Job thinking;
    private List<Page> pages = List.of();
    private int page;
    private Advice advice = new Advice.Stuck();

    /** The board on which the last hint was taken. Looking at that hint again is no further help. */
    private Optional<Board> hinted = Optional.empty();

    Coaching(Table table, Job thinking) {
        this.table = table;
        this.thinking = thinking;
    }

    Optional<Page> page() {
        return pages.isEmpty() ? Optional.empty() : Optional.of(pages.get(page));
    }

    boolean isOpen() {
        return !pages.isEmpty() || thinking.isRunning();
    }

    void close() {
        thinking.cancel();
        pages = List.of();
    }

    /** Closes what the new board has outdated. A step stays while the player pencils, until its work is done by hand. */
    void onBoardChanged(SudokuGame game) {
        boolean stillUseful =
                advice instanceof Advice.Next next && !thinking.isRunning() && Coach.stillApplies(next, game);
        if (!stillUseful) {
            close();
        }
    }

    void choose(Choice choice) {
        SudokuGame game = table.game();
        switch (choice) {
            case HINT -> hint();
            case CHECK -> check();
            case REVEAL -> reveal();
            case GIVE_UP -> withSolution(solution -> table.commit(GameLogic.giveUp(table.game(), solution)));
            case MORE -> turnTo(page + 1);
            case BACK -> turnTo(page - 1);
            case PLACE, REMOVE, TAKE_OUT, RESTORE_NOTES -> follow(GameLogic.follow(game, advice, table.tidiesNotes()));
            case GO_BACK ->
                follow(
                        advice instanceof Advice.WrongEntries wrong
                                ? GameLogic.undoToBefore(game, wrong.cells())
                                : game);
            default -> follow(game);
        }
    }

    /** Asks for a hint or, if one is open, does what its first button would. */
    private void hint() {
        if (thinking.isRunning()) {
            return;
        }
        if (!pages.isEmpty() && !(advice instanceof Advice.Stuck)) {
            choose(pages.get(page).card().choices().get(0));
            return;
        }
        SudokuGame game = table.game();
        int near = table.selection().cursor();
        thinking.start(budget -> Coach.advise(game, near, budget), found -> {
            open(found, HintPages.of(found, game.geometry()));
            boolean fresh = !hinted.equals(Optional.of(game.board())) && !(found instanceof Advice.Stuck);
            hinted = Optional.of(game.board());
            table.commit(fresh ? table.game().withHelp(Help.Kind.HINT) : table.game());
        });
    }

    private void check() {
        withSolution(solution -> {
            SudokuGame game = table.game();
            Message allRight = Message.of(
                    "check.right", Term.count(game.digits().cellsWith(0).size()));
            Coach.mistake(game, solution)
                    .ifPresentOrElse(
                            found -> open(found, HintPages.of(found, game.geometry())),
                            () -> open(
                                    new Advice.Stuck(),
                                    List.of(Page.of(Card.of(Card.Tone.GOOD, allRight, Choice.CLOSE, Choice.HINT)))));
            table.commit(game.withHelp(Help.Kind.CHECK));
        });
    }

    private void reveal() {
        CellSet selected = table.selection().cells();
        CellSet empty = table.game().digits().cellsWith(0);
        // Where the card itself offers to reveal a cell, any empty one will do.
        boolean offered = page().filter(open -> open.card().choices().contains(Choice.REVEAL))
                .isPresent();
        CellSet cells =
                offered && !selected.intersects(empty) && !empty.isEmpty() ? CellSet.of(empty.first()) : selected;
        withSolution(solution -> {
            SudokuGame next = GameLogic.reveal(table.game(), cells, solution, table.tidiesNotes());
            if (next.equals(table.game())) {
                boolean entries = !cells.minus(next.puzzle().givens().filled()).isEmpty();
                Card card =
                        Card.of(Card.Tone.PLAIN, Message.of(entries ? "reveal.right" : "reveal.nothing"), Choice.CLOSE);
                open(new Advice.Stuck(), List.of(Page.of(card)));
                next = entries ? next.withHelp(Help.Kind.CHECK) : next;
            }
            table.commit(next);
        });
    }

    /** At once if the solution is known, so that the next key finds the work done. */
    private void withSolution(Consumer<Grid> then) {
        SudokuGame game = table.game();
        close();
        game.rated()
                .solution()
                .ifPresentOrElse(
                        then,
                        () -> thinking.start(budget -> Coach.solution(game, budget), found -> found.ifPresent(then)));
    }

    private void open(Advice found, List<Page> telling) {
        advice = found;
        pages = telling;
        page = 0;
    }

    private void turnTo(int wanted) {
        page = Math.max(0, Math.min(wanted, pages.size() - 1));
        table.commit(table.game());
    }

    private void follow(SudokuGame next) {
        close();
        table.commit(next);
    }
}
