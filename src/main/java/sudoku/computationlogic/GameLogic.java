package sudoku.computationlogic;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Checkpoint;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;

/**
 * The rules of play. Each takes a game and returns the next, as one undoable move, or the very same game if there is
 * nothing to do. A game that is over takes no new move but a restart.
 */
public final class GameLogic {
    private GameLogic() {}

    /** Puts a digit in the cells, or takes it out if they all have it. */
    public static SudokuGame enter(SudokuGame game, CellSet cells, int digit, boolean tidy) {
        if (!game.geometry().allDigits().contains(digit)) {
            return game;
        }
        CellSet editable = editable(game, cells);
        boolean allHaveIt = all(game, editable, content -> content.digit() == digit);
        Board board = allHaveIt ? Entries.takeOut(game, editable) : Entries.put(game, editable, cell -> digit, tidy);
        SudokuGame next = play(game, Move.Source.PLAYER, board);
        int wrong = game.rated()
                .solution()
                .filter(solution -> game.win().isEmpty())
                .map(solution -> wrongEntries(next, solution)
                        .and(next.digits().differences(game.digits()))
                        .size())
                .orElse(0);
        return wrong == 0 ? next : next.withMistakes(game.mistakes() + wrong);
    }

    /** Adds a note to the empty ones among the cells, or takes it from them if they all have it. */
    public static SudokuGame toggleNote(SudokuGame game, CellSet cells, int digit) {
        return togglePencilled(game, cells, digit, CellContent::notes, CellContent::withNotes);
    }

    public static SudokuGame toggleCorner(SudokuGame game, CellSet cells, int digit) {
        return togglePencilled(game, cells, digit, CellContent::corners, CellContent::withCorners);
    }

    /** Colors the cells, givens too, or clears them if they all have that color. Color 0 clears. */
    public static SudokuGame paint(SudokuGame game, CellSet cells, int color) {
        if (color > CellContent.COLORS) {
            return game;
        }
        int painted = all(game, cells, content -> content.color() == color) ? 0 : color;
        return play(game, Move.Source.PLAYER, game.board().update(cells, content -> content.withColor(painted)));
    }

    /** Takes off the top layer that any of the cells has: digits, then notes and corner marks, then color. */
    public static SudokuGame erase(SudokuGame game, CellSet cells) {
        if (!all(game, cells, content -> content.digit() == 0)) {
            return play(game, Move.Source.PLAYER, Entries.takeOut(game, cells));
        }
        if (!all(game, cells, content -> content.pencilled().isEmpty())) {
            return play(
                    game,
                    Move.Source.PLAYER,
                    game.board().update(cells, content -> content.withoutPencilled(content.pencilled())));
        }
        return paint(game, cells, 0);
    }

    /** Notes every digit that the rules and accepted hints allow, in the empty ones among the cells. */
    public static SudokuGame fillNotes(SudokuGame game, CellSet cells) {
        List<DigitSet> allowed = allowed(game);
        Board board = game.board();
        return play(
                game,
                Move.Source.FILL,
                board.updateEach(
                        empty(game, cells),
                        cell -> board.get(cell)
                                .withNotes(
                                        allowed.get(cell).minus(board.get(cell).ruledOut()))));
    }

    /** Takes out every note and corner mark that a placed digit or a clue forbids. */
    public static SudokuGame tidyNotes(SudokuGame game) {
        List<DigitSet> allowed = allowed(game);
        DigitSet all = game.geometry().allDigits();
        Board board = game.board();
        return play(
                game,
                Move.Source.PLAYER,
                board.updateEach(
                        game.digits().cellsWith(0),
                        cell -> board.get(cell).withoutPencilled(all.minus(allowed.get(cell)))));
    }

    /** Puts the solution's digits in the cells, as help taken. */
    public static SudokuGame reveal(SudokuGame game, CellSet cells, Grid solution, boolean tidy) {
        CellSet wanted =
                editable(game, cells).filter(cell -> game.board().get(cell).digit() != solution.get(cell));
        if (wanted.isEmpty() || game.state().isOver()) {
            return game;
        }
        SudokuGame helped = game;
        for (int revealed = 0; revealed < wanted.size(); revealed++) {
            helped = helped.withHelp(Help.Kind.REVEAL);
        }
        return play(helped, Move.Source.REVEAL, Entries.put(game, wanted, solution::get, tidy));
    }

    /** Takes out entries that a hint showed to be wrong. */
    public static SudokuGame takeOut(SudokuGame game, CellSet wrong) {
        return play(game, Move.Source.HINT, Entries.takeOut(game, wrong));
    }

    /** Takes a hint's step. Removals are remembered, so that it is never offered again. Cells without marks take some notes. */
    public static SudokuGame takeStep(SudokuGame game, Conclusions conclusions, List<Candidate> notes, boolean tidy) {
        Grid placed = Position.start(game.puzzle()).after(conclusions).digits();
        Board board =
                ruleOut(Entries.put(game, editable(game, placed.filled()), placed::get, tidy), conclusions.removals());
        for (Candidate note : notes) {
            if (game.board().get(note.cell()).pencilled().isEmpty()) {
                board = board.update(
                        CellSet.of(note.cell()),
                        content -> content.withNotes(content.notes().with(note.digit())));
            }
        }
        return play(game, Move.Source.HINT, board);
    }

    /** Writes in candidates that a hint showed to be wrongly missing, as notes or as corner marks. */
    public static SudokuGame restoreMarks(SudokuGame game, List<Candidate> candidates, boolean corners) {
        Board board = game.board();
        for (Candidate lost : candidates) {
            board = board.update(
                    CellSet.of(lost.cell()),
                    content -> (corners
                                    ? content.withCorners(content.corners().with(lost.digit()))
                                    : content.withNotes(content.notes().with(lost.digit())))
                            .withRuledOut(content.ruledOut().without(lost.digit())));
        }
        return play(game, Move.Source.HINT, board);
    }

    /**
     * Brings a new game to a position read from outside. Removed candidates come in as full notes that lack them, not as
     * accepted hints, since nothing vouches for them.
     */
    public static SudokuGame adopt(SudokuGame game, PortablePuzzle portable) {
        Position position = portable.position();
        Board marks = portable.picture().board();
        Board board = game.board()
                .updateEach(
                        editable(game, game.geometry().allCells()),
                        cell -> CellContent.EMPTY
                                .withDigit(position.digits().get(cell))
                                .withNotes(marks.get(cell).notes())
                                .withCorners(marks.get(cell).corners()));
        SudokuGame adopted = record(game, Move.Source.IMPORT, board).withName(portable.name());
        boolean ahead = !position.digits().equals(game.puzzle().givens())
                || game.puzzle().givens().filled().size() * 3 > game.geometry().cellCount() * 2;
        return ahead ? adopted.withHelp(Help.Kind.HEAD_START) : adopted;
    }

    /** Clears the board. It can be undone, so the clock and the help taken stay. */
    public static SudokuGame restart(SudokuGame game) {
        return record(game, Move.Source.RESTART, Board.empty(game.geometry()));
    }

    /** Fills in the solution, which ends the game without a win. */
    public static SudokuGame giveUp(SudokuGame game, Grid solution) {
        if (game.state().isOver()) {
            return game;
        }
        Board solved = Entries.put(game, editable(game, game.geometry().allCells()), solution::get, false);
        return record(game.withHelp(Help.Kind.SOLUTION), Move.Source.SOLUTION, solved);
    }

    /** Keeps the board and the time under the date on which the game was last played. */
    public static SudokuGame keepCheckpoint(SudokuGame game) {
        Checkpoint kept = new Checkpoint(game.played(), game.elapsed(), game.board());
        return game.state().isOver() || game.checkpoints().contains(kept)
                ? game
                : game.withCheckpoints(Stream.concat(game.checkpoints().stream(), Stream.of(kept))
                        .toList());
    }

    /** Brings back a checkpoint's board and time. A time that was set back cannot be compared with others, so it is help. */
    public static SudokuGame returnTo(SudokuGame game, Checkpoint checkpoint) {
        return game.state().isOver()
                ? game
                : play(
                        game.withTime(checkpoint.time(), game.played()).withHelp(Help.Kind.CHECKPOINT),
                        Move.Source.CHECKPOINT,
                        checkpoint.board());
    }

    public static SudokuGame undo(SudokuGame game) {
        return rewind(game, game.history().cursor() - 1);
    }

    public static SudokuGame redo(SudokuGame game) {
        return rewind(game, game.history().cursor() + 1);
    }

    /** The entries that differ from a solution. */
    public static CellSet wrongEntries(SudokuGame game, Grid solution) {
        Board board = game.board();
        return board.where(content -> content.digit() != 0)
                .filter(cell -> board.get(cell).digit() != solution.get(cell));
    }

    /** How many more of each digit, from 1 up, the grid needs; negative where it has too many. */
    public static List<Integer> remaining(Grid digits) {
        return IntStream.rangeClosed(1, digits.size())
                .mapToObj(digit -> digits.size() - digits.cellsWith(digit).size())
                .toList();
    }

    /**
     * For each cell, the digits that no peer holds and that its clues have a use for. A clue that is already spoilt forbids none.
     * Where order is free, as in a cage, working out which cell takes which digit is left to the player.
     */
    private static List<DigitSet> allowed(SudokuGame game) {
        int[] options = new Position(game.puzzle(), game.digits(), List.of()).options();
        int[] allowed = options.clone();
        for (Constraint constraint : game.geometry().constraints()) {
            int[] supported = constraint.support(options);
            int used = Arrays.stream(supported).reduce(0, (some, more) -> some | more);
            if (Arrays.stream(supported).allMatch(digits -> digits != 0)) {
                for (int slot = 0; slot < supported.length; slot++) {
                    allowed[constraint.cells().get(slot)] &= constraint.ignoresOrder() ? used : supported[slot];
                }
            }
        }
        return Arrays.stream(allowed).mapToObj(DigitSet::new).toList();
    }

    private static SudokuGame togglePencilled(
            SudokuGame game,
            CellSet cells,
            int digit,
            Function<CellContent, DigitSet> read,
            BiFunction<CellContent, DigitSet, CellContent> write) {
        if (!game.geometry().allDigits().contains(digit)) {
            return game;
        }
        CellSet empty = empty(game, cells);
        boolean allHaveIt = all(game, empty, content -> read.apply(content).contains(digit));
        return play(game, Move.Source.PLAYER, game.board().update(empty, content -> {
            DigitSet marks = read.apply(content);
            return write.apply(content, allHaveIt ? marks.without(digit) : marks.with(digit));
        }));
    }

    private static Board ruleOut(Board start, List<Candidate> removals) {
        Board board = start;
        for (Candidate gone : removals) {
            board = board.update(
                    CellSet.of(gone.cell()),
                    content -> content.withoutPencilled(DigitSet.of(gone.digit()))
                            .withRuledOut(content.ruledOut().with(gone.digit())));
        }
        return board;
    }

    /** Undoes or redoes until so many moves are done. A win is final, but a look at the solution can be taken back. */
    public static SudokuGame rewind(SudokuGame game, int cursor) {
        boolean possible = cursor >= 0 && cursor <= game.history().moves().size() && game.state() != GameState.COMPLETE;
        return possible ? game.withHistory(game.history().at(cursor)) : game;
    }

    private static SudokuGame play(SudokuGame game, Move.Source source, Board board) {
        if (game.state().isOver()) {
            return game;
        }
        SudokuGame next = record(game, source, board);
        boolean firstWin = next.win().isEmpty() && next.state() == GameState.COMPLETE;
        return firstWin ? next.withWin(new Win(next.played(), next.elapsed(), next.help())) : next;
    }

    private static SudokuGame record(SudokuGame game, Move.Source source, Board board) {
        List<Move.Change> changes = game.board().changesTo(board);
        return changes.isEmpty()
                ? game
                : game.withHistory(game.history().plus(game.puzzle(), new Move(source, game.elapsed(), changes)));
    }

    private static CellSet editable(SudokuGame game, CellSet cells) {
        return cells.minus(game.puzzle().givens().filled());
    }

    private static CellSet empty(SudokuGame game, CellSet cells) {
        return cells.minus(game.digits().filled());
    }

    private static boolean all(SudokuGame game, CellSet cells, Predicate<CellContent> test) {
        return cells.stream().mapToObj(game.board()::get).allMatch(test);
    }
}
