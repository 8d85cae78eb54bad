package sudoku.userinterface.logic.play;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.pages.Page;

/** The help that a player can ask for, and how far the open hint has been read. */
final class HintSession {
    private final CurrentGame table;
    private final Job thinking;

    private Optional<Hint> hint = Optional.empty();
    private int page;

    /** Whether digits are questions about the selected cell, and not entries. It lasts until the card is closed. */
    private boolean asking;

    /** The board on which the last hint was taken. Looking at that hint again is no further help. */
    private Optional<Board> hinted = Optional.empty();

    HintSession(CurrentGame table, Job thinking) {
        this.table = table;
        this.thinking = thinking;
    }

    Optional<Page> page() {
        if (asking && hint.isEmpty() && !thinking.isSlow()) {
            Term where = Term.cells(
                    table.game().geometry(), CellSet.of(table.selection().cursor()), Role.BASE);
            return Optional.of(Page.of(Card.of(Card.Tone.PLAIN, Message.of("why.ask", where), Choice.CLOSE)));
        }
        return thinking.isSlow()
                ? Optional.of(Page.of(Card.of(Card.Tone.QUIET, Message.of("hint.thinking"), Choice.CLOSE)))
                : hint.map(open -> open.pages().get(page));
    }

    boolean isAsking() {
        return asking;
    }

    boolean isThinking() {
        return thinking.isRunning();
    }

    boolean isOpen() {
        return hint.isPresent() || asking || thinking.isRunning();
    }

    void close() {
        thinking.cancel();
        hint = Optional.empty();
        asking = false;
    }

    /** Closes what the new board has outdated. A step stays while the player pencils, until its work is done by hand. */
    void onBoardChanged(SudokuGame game) {
        // Without full notes the hint's candidates hide the player's, so it gives way.
        boolean hiding = page().flatMap(Page::candidates).isPresent() && !Coach.hasFullNotes(game);
        if (hiding
                || thinking.isRunning()
                || !(advice() instanceof Advice.Next next && Coach.stillApplies(next, game))) {
            close();
        }
    }

    /** Returns whether the digit was taken as a question. */
    boolean answer(int digit) {
        SudokuGame game = table.game();
        if (!asking) {
            return false;
        } else if (game.geometry().allDigits().contains(digit)) {
            Candidate asked = new Candidate(table.selection().cursor(), digit);
            think(budget -> HintPages.of(Coach.whyNot(game, asked, budget)), found -> open(found, Help.Kind.HINT));
            asking = true;
        }
        return true;
    }

    void choose(Choice choice) {
        SudokuGame game = table.game();
        switch (choice) {
            case HINT -> hint();
            case CHECK -> think(budget -> check(game, budget), found -> open(found, Help.Kind.CHECK));
            case REVEAL -> reveal();
            case GIVE_UP -> withSolution(solution -> table.commit(GameLogic.giveUp(table.game(), solution)));
            case WHY_NOT -> {
                close();
                asking = true;
            }
            case MORE, WHY -> turnTo(page + 1);
            case BACK -> turnTo(page - 1);
            case WALK -> hint.flatMap(Hint::walk).map(Supplier::get).ifPresent(table::browse);
            case LESSON -> technique().ifPresent(table::teach);
            case PLACE, REMOVE, TAKE_OUT, RESTORE_NOTES -> follow(Coach.follow(game, advice(), table.tidiesNotes()));
            case GO_BACK -> follow(Coach.undoToBefore(game, advice()));
            default -> follow(game);
        }
    }

    private Optional<Technique> technique() {
        return advice() instanceof Advice.Next next ? Optional.of(next.step().technique()) : Optional.empty();
    }

    private Advice advice() {
        return hint.map(Hint::advice).orElseGet(Advice.Stuck::new);
    }

    /** Asks for a hint or, if one is open, does what its first button would. */
    private void hint() {
        if (!(advice() instanceof Advice.Stuck)) {
            choose(page().orElseThrow().card().choices().get(0));
        } else if (!thinking.isRunning()) {
            SudokuGame game = table.game();
            int near = table.selection().cursor();
            think(budget -> HintPages.of(Coach.advise(game, near, budget), game, budget), found -> {
                boolean fresh = !hinted.equals(Optional.of(game.board())) && !(found.advice() instanceof Advice.Stuck);
                hinted = Optional.of(game.board());
                show(found);
                technique().filter(technique -> fresh).ifPresent(table::hinted);
                table.commit(fresh ? table.game().withHelp(Help.Kind.HINT) : table.game());
            });
        }
    }

    private static Hint check(SudokuGame game, Budget budget) {
        Message allRight =
                Message.of("check.right", Term.count(game.digits().cellsWith(0).size()));
        return Coach.solution(game, budget)
                .flatMap(solution -> Coach.mistake(game, solution))
                .map(mistake -> HintPages.of(mistake, game, budget))
                .orElseGet(() -> Hint.of(Card.of(Card.Tone.GOOD, allRight, Choice.CLOSE, Choice.HINT)));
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
                show(Hint.of(Card.of(
                        Card.Tone.PLAIN, Message.of(entries ? "reveal.right" : "reveal.nothing"), Choice.CLOSE)));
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
                        then, () -> think(budget -> Coach.solution(game, budget), found -> found.ifPresent(then)));
    }

    private <T> void think(Function<Budget, T> work, Consumer<T> done) {
        close();
        thinking.start(work, done);
    }

    private void open(Hint found, Help.Kind taken) {
        show(found);
        table.commit(table.game().withHelp(taken));
    }

    private void show(Hint found) {
        hint = Optional.of(found);
        page = 0;
    }

    private void turnTo(int wanted) {
        page = Math.max(
                0, Math.min(wanted, hint.map(open -> open.pages().size()).orElse(1) - 1));
    }

    private void follow(SudokuGame next) {
        close();
        table.commit(next);
    }
}
