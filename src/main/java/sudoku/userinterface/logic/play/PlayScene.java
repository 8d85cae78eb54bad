package sudoku.userinterface.logic.play;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.CellState;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.Panel;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** All that decides how the game's screen looks. */
record PlayScene(SudokuGame game, PlayState.Phase phase, Selection selection, InputMode pencil, Optional<Page> open) {
    PlayState state(Settings settings, PlayState.Saving saving, boolean rating, Panel panel, LocalDate today) {
        boolean playing = phase == PlayState.Phase.PLAYING;

        return new PlayState(
                phase,
                game.rated()
                        .level()
                        .filter(level -> game.name().isEmpty() && !(game.origin() instanceof Origin.FirstSteps)),
                rating && game.name().isEmpty()
                        ? Message.of("level.rating")
                        : GameTexts.title(game.name(), GameResult.of(game)),
                pencil.digit() == 0
                        ? GameTexts.subtitle(game, today)
                        : Message.of("game.armed", Term.digit(pencil.digit())),
                saving,
                Optional.of(game.elapsed()).filter(time -> settings.has(Settings.Option.SHOW_TIMER)),
                phase == PlayState.Phase.PAUSED
                        ? BoardState.blank(game.geometry(), selection.cursor())
                        : board(settings),
                KeypadState.of(pencil.mode(), GameLogic.remaining(game.digits()), pencil.armed()),
                (playing || phase == PlayState.Phase.GIVEN_UP) && game.history().canUndo(),
                playing && game.history().canRedo(),
                game.state().isOver(),
                panel);
    }

    private BoardState board(Settings settings) {
        List<Mark> marks = open.map(Page::marks).orElse(List.of());
        Optional<Picture> other = open.flatMap(Page::picture);
        if (other.isPresent()) {
            return new BoardPainter(other.get())
                    .cursor(selection.cursor())
                    .explain(marks)
                    .paint();
        }
        Grid digits = game.digits();
        boolean playing = phase == PlayState.Phase.PLAYING;

        CellSet repeats = settings.mistakes() == Settings.Mistakes.OFF
                ? CellSet.NONE
                : game.puzzle().conflicts(digits);
        return new BoardPainter(new Picture(game.puzzle(), digits, game.board()))
                .select(playing ? selection : selection.cleared(), playing ? pencil.digit() : 0, settings)
                .flag(CellState.Flag.MISTAKE, repeats.or(ShownMistakes.cells(game, settings)))
                .explain(marks)
                .paint();
    }

    static PlayState.Phase phase(SudokuGame game, boolean paused, boolean touring) {
        if (paused || touring) {
            return paused ? PlayState.Phase.PAUSED : PlayState.Phase.VIEWING;
        }
        return switch (game.state()) {
            case NEW, ACTIVE -> PlayState.Phase.PLAYING;
            case COMPLETE -> PlayState.Phase.WON;
            case GIVEN_UP -> PlayState.Phase.GIVEN_UP;
        };
    }
}
