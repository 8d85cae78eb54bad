package sudoku.userinterface.logic.play;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.Filter;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.grid.Candidate;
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
import sudoku.userinterface.ToolsState;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** All that decides how the game's screen looks. */
record PlayScene(
        SudokuGame game,
        PlayState.Phase phase,
        Selection selection,
        InputMode input,
        Optional<Candidate> anchor,
        Optional<Page> open) {
    PlayState state(Settings settings, PlayState.Saving saving, boolean rating, Panel panel, Message subtitle) {
        boolean playing = phase == PlayState.Phase.PLAYING;

        return new PlayState(
                phase,
                game.rated()
                        .level()
                        .filter(level -> game.name().isEmpty() && !(game.origin() instanceof Origin.FirstSteps)),
                rating && game.name().isEmpty()
                        ? Message.of("level.rating")
                        : GameTexts.title(game.name(), GameResult.of(game)),
                input.digit() == 0 ? subtitle : Message.of("game.armed", Term.digit(input.digit())),
                saving,
                Optional.of(game.elapsed()).filter(time -> settings.has(Settings.Option.SHOW_TIMER)),
                phase == PlayState.Phase.PAUSED
                        ? BoardState.blank(game.geometry(), selection.cursor())
                        : board(settings, panel instanceof Panel.Resting resting ? resting.tools() : Optional.empty()),
                KeypadState.of(input.mode(), game.digits().remaining(), input.armed()),
                (playing || phase == PlayState.Phase.GIVEN_UP) && game.history().canUndo(),
                playing && game.history().canRedo(),
                game.state().isOver(),
                playing ? trial() : Optional.empty(),
                panel);
    }

    private Optional<Message> trial() {
        int count = Trials.cells(game.history()).size();
        return Trials.open(game.history()).isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of(count == 0 ? "trial.empty" : "trial", Term.count(count)));
    }

    private BoardState board(Settings settings, Optional<ToolsState> tools) {
        List<Mark> marks = open.map(Page::marks).orElse(List.of());
        Optional<Picture> other = open.flatMap(Page::picture);
        if (other.isPresent()) {
            return new BoardPainter(other.get())
                    .styled(settings)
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
                .select(playing ? selection : selection.cleared(), playing ? input.digit() : 0, settings)
                .flag(CellState.Flag.MISTAKE, repeats.or(ShownMistakes.cells(game, settings)))
                .flag(CellState.Flag.TRIAL, playing ? Trials.cells(game.history()) : CellSet.NONE)
                .styled(settings)
                .anchor(anchor)
                .filter(tools.isPresent() ? game.filter() : Filter.NONE)
                .explain(tools.flatMap(ToolsState::sums).isPresent() ? CageNotes.marks(game, selection.cells()) : marks)
                .insistOnSelection(game.origin() instanceof Origin.FirstSteps)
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

    static PlayState.Saving saving(boolean onDisk, boolean failing) {
        return onDisk ? PlayState.Saving.DONE : failing ? PlayState.Saving.FAILING : PlayState.Saving.PENDING;
    }
}
