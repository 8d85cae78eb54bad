package sudoku.computationlogic;

import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Checkpoint;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Level;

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
        SudokuGame next = Moves.play(game, Move.Source.PLAYER, board);
        return Trials.open(game.history()).isPresent()
                ? next
                : Moves.countingMistakes(next, next.digits().differences(game.digits()));
    }

    /** Adds a note to the empty ones among the cells, or takes it from them if they all have it. */
    public static SudokuGame toggleNote(SudokuGame game, CellSet cells, int digit) {
        return togglePencilled(game, cells, digit, CellContent::notes, CellContent::withNotes);
    }

    public static SudokuGame toggleCorner(SudokuGame game, CellSet cells, int digit) {
        return togglePencilled(game, cells, digit, CellContent::corners, CellContent::withCorners);
    }

    /** Adds a color to the cells, givens too, or takes it from them if they all have it. Color 0 takes all away. */
    public static SudokuGame paint(SudokuGame game, CellSet cells, int color) {
        if (color > CellContent.COLORS) {
            return game;
        }
        boolean allHaveIt = all(game, cells, content -> content.colors().contains(color));
        return Moves.play(
                game,
                Move.Source.DRAWING,
                game.board()
                        .update(
                                cells,
                                content -> content.withColors(
                                        color == 0
                                                ? DigitSet.NONE
                                                : allHaveIt
                                                        ? content.colors().without(color)
                                                        : content.colors().with(color))));
    }

    /** Takes off the top layer that any of the cells has: digits, then notes and corner marks, then color. */
    public static SudokuGame erase(SudokuGame game, CellSet cells) {
        if (!all(game, cells, content -> content.digit() == 0)) {
            return Moves.play(game, Move.Source.PLAYER, Entries.takeOut(game, cells));
        }
        SudokuGame unmarked = Moves.play(
                game,
                Move.Source.PLAYER,
                game.board().update(cells, content -> content.withoutPencilled(content.pencilled())));
        // Automatic notes come straight back, and must not shield the color under them.
        return all(game, cells, content -> content.pencilled().isEmpty())
                        || unmarked.board().equals(game.board())
                ? paint(game, cells, 0)
                : unmarked;
    }

    /** Notes every digit that the rules allow and that neither the player nor a hint has removed, in the empty ones among the cells. */
    public static SudokuGame fillNotes(SudokuGame game, CellSet cells) {
        return Moves.play(game, Move.Source.FILL, Notes.filled(game, cells));
    }

    /** While they are on, every move ends by filling the notes in anew. They stay when they are switched off. */
    public static SudokuGame toggleAutomaticNotes(SudokuGame game) {
        return game.history().hasAutomaticNotes()
                ? Moves.playEvenIfUnchanged(game, Move.Source.AUTO_OFF, game.board())
                : Moves.playEvenIfUnchanged(
                        game,
                        Move.Source.AUTO_ON,
                        Notes.filled(game, game.geometry().allCells()));
    }

    /** Takes out all notes and corner marks, which also switches automatic notes off. */
    public static SudokuGame clearNotes(SudokuGame game) {
        Board bare = game.board()
                .update(game.geometry().allCells(), content -> content.withoutPencilled(content.pencilled()));
        return game.history().hasAutomaticNotes()
                ? Moves.playEvenIfUnchanged(game, Move.Source.AUTO_OFF, bare)
                : Moves.play(game, Move.Source.PLAYER, bare);
    }

    /** Takes out every note and corner mark that a placed digit or a clue forbids. */
    public static SudokuGame tidyNotes(SudokuGame game) {
        return Moves.play(game, Move.Source.TIDY, Notes.tidied(game));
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
        return Moves.play(helped, Move.Source.REVEAL, Entries.put(game, wanted, solution::get, tidy));
    }

    /** Takes out entries that a hint showed to be wrong. */
    public static SudokuGame takeOut(SudokuGame game, CellSet wrong) {
        return Moves.play(game, Move.Source.HINT, Entries.takeOut(game, wrong));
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
        return Moves.play(game, Move.Source.HINT, board);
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
        return Moves.play(game, Move.Source.HINT, board);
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
        SudokuGame adopted = Moves.record(game, Move.Source.IMPORT, board)
                .withName(portable.name())
                .withPreface(portable.preface());
        boolean ahead = !position.digits().equals(game.puzzle().givens())
                || game.puzzle().givens().filled().size() * 3 > game.geometry().cellCount() * 2;
        return ahead ? adopted.withHelp(Help.Kind.HEAD_START) : adopted;
    }

    /** Clears the board. It can be undone, so the clock and the help taken stay. */
    public static SudokuGame restart(SudokuGame game) {
        return Moves.record(game, Move.Source.RESTART, Board.empty(game.geometry()));
    }

    /** The same puzzle as a new game, with a clock of its own. What the last attempt showed of it is a head start. */
    public static SudokuGame afresh(SudokuGame game, UUID id) {
        SudokuGame fresh = SudokuGame.start(id, game.rated(), game.origin(), game.played())
                .withName(game.name())
                .withPreface(game.preface());
        return game.history().moves().isEmpty() && game.help().isNone() ? fresh : fresh.withHelp(Help.Kind.HEAD_START);
    }

    /**
     * Places the singles that finish a puzzle. That is help where they are the puzzle's whole challenge, and more than a house's worth are left.
     */
    public static SudokuGame finish(SudokuGame game, Grid solved) {
        CellSet left = game.digits().cellsWith(0);
        boolean helps = left.size() > solved.size()
                && game.rated()
                        .level()
                        .filter(level -> level.compareTo(Level.MEDIUM) > 0)
                        .isEmpty();
        return game.state().isOver()
                ? game
                : Moves.play(
                        helps ? game.withHelp(Help.Kind.FINISH) : game,
                        Move.Source.FINISH,
                        Entries.put(game, left, solved::get, false));
    }

    /** Fills in the solution, which ends the game without a win. */
    public static SudokuGame giveUp(SudokuGame game, Grid solution) {
        if (game.state().isOver()) {
            return game;
        }
        Board solved = Entries.put(game, editable(game, game.geometry().allCells()), solution::get, false);
        return Moves.record(game.withHelp(Help.Kind.SOLUTION), Move.Source.SOLUTION, solved);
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
                : Moves.play(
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
        return Moves.play(game, Move.Source.PLAYER, game.board().update(empty, content -> {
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
