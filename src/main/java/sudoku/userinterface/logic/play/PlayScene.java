package sudoku.userinterface.logic.play;

import java.util.Optional;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.CellState;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** All that decides how the game's screen looks. */
record PlayScene(SudokuGame game, PlayState.Phase phase, Selection selection, InputMode pencil, Page page) {
    PlayState state(Settings settings, PlayState.Saving saving, boolean rating) {
        boolean playing = phase == PlayState.Phase.PLAYING;

        return new PlayState(
                phase,
                rating && game.name().isEmpty()
                        ? Message.of("level.rating")
                        : GameTexts.title(game.name(), GameResult.of(game)),
                GameTexts.subtitle(game),
                saving,
                Optional.of(game.elapsed()).filter(time -> settings.has(Settings.Option.SHOW_TIMER)),
                phase == PlayState.Phase.PAUSED
                        ? BoardState.blank(game.geometry(), selection.cursor())
                        : board(settings),
                KeypadState.of(pencil.mode(), GameLogic.remaining(game.digits()), pencil.armed()),
                playing && game.history().canUndo(),
                playing && game.history().canRedo(),
                page.card());
    }

    /** The entries that the settings ask to have shown as wrong although they break no rule. */
    static CellSet shownWrong(SudokuGame game, Settings settings) {
        return game.rated()
                .solution()
                .filter(solution -> settings.mistakes() == Settings.Mistakes.SOLUTION)
                .map(solution -> GameLogic.wrongEntries(game, solution))
                .orElse(CellSet.NONE);
    }

    private BoardState board(Settings settings) {
        if (page.picture().isPresent()) {
            return new BoardPainter(page.picture().get())
                    .cursor(selection.cursor())
                    .explain(page.marks())
                    .paint();
        }
        Grid digits = game.digits();
        boolean playing = phase == PlayState.Phase.PLAYING;
        // With full notes the player's own are the candidates, and can be worked on while the hint is read.
        Board board = page.candidates()
                .filter(position -> !Coach.hasFullNotes(game))
                .map(position -> game.board()
                        .updateEach(
                                digits.cellsWith(0),
                                cell -> game.board()
                                        .get(cell)
                                        .withNotes(position.candidates(cell))
                                        .withCorners(DigitSet.NONE)))
                .orElse(game.board());
        CellSet repeats = settings.mistakes() == Settings.Mistakes.OFF
                ? CellSet.NONE
                : game.puzzle().conflicts(digits);
        return new BoardPainter(new Picture(game.puzzle(), digits, board))
                .select(playing ? selection : selection.cleared(), playing ? pencil.digit() : 0, settings)
                .flag(CellState.Flag.MISTAKE, repeats.or(shownWrong(game, settings)))
                .explain(page.marks())
                .paint();
    }
}
