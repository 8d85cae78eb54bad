package sudoku.userinterface.logic.play;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.History;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Cue;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Marker;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Panel;
import sudoku.userinterface.Request;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Playing;
import sudoku.userinterface.logic.PuzzleCopier;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** The presenter of the game. A move is asked of {@link GameLogic}, here or by the hand and the tools, and committed here. */
public final class ControlLogic implements IUserInterfaceContract.EventListener, ScreenLogic, Playing {
    /** How often the time alone is worth a save. */
    private static final long SAVE_SECONDS = 5;

    private final IUserInterfaceContract.View view;
    private final Services services;
    private final Host host;
    private final Classroom classroom;
    private final GameStarter starter;
    private final Stopwatch stopwatch;
    private final SidePanels panels;
    private final Job rating;

    private SudokuGame game;
    private Assistance assistance;
    private ShownMistakes mistakes;
    private Hand hand;
    private Workbench bench;
    private boolean paused;

    /** The cell that the open page has selected. The player may move away from it. */
    private OptionalInt named = OptionalInt.empty();

    public ControlLogic(
            IUserInterfaceContract.View view,
            Services services,
            Host host,
            Classroom classroom,
            GameStarter starter,
            SudokuGame first) {
        this.classroom = classroom;
        this.starter = starter;
        this.view = view;
        this.services = services;
        this.host = host;
        rating = new Job(services);
        stopwatch = new Stopwatch(services.nanos());
        panels = new SidePanels(this, services, host, classroom, starter);
        begin(first);
    }

    @Override
    public SudokuGame game() {
        return game;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Nothing of the old game stays behind: not its history, its hint or its selection. */
    @Override
    public void play(SudokuGame next) {
        services.storage().saveGame(game);
        assistance.open().close();
        host.stopAwaiting();
        begin(next);
    }

    @Override
    public void onDigit(int digit) {
        if (assistance.hints().isAsking()) {
            assistance.hints().answer(digit);
            render();
        } else if (bench.awaitsDigit()) {
            bench.onFilter(digit, true);
        } else if (isRunning()) {
            handle(() -> hand.digit(digit));
        }
    }

    @Override
    public void onMark(Mode how, int digit) {
        handle(() -> hand.mark(how, hand.selection().cells(), digit));
    }

    @Override
    public void onNoteClick(Coordinates cell, int digit) {
        handle(() -> hand.toggle(game.geometry().index(cell), digit));
    }

    @Override
    public void onErase() {
        handle(hand::erase);
    }

    @Override
    public void onUndo() {
        commit(GameLogic.undo(game));
    }

    @Override
    public void onRedo() {
        commit(GameLogic.redo(game));
    }

    @Override
    public void onFillNotes() {
        commit(GameLogic.fillNotes(game, hand.severalOrAll()));
    }

    @Override
    public void onTidyNotes() {
        commit(GameLogic.tidyNotes(game));
    }

    @Override
    public void onRestart() {
        assistance.open().close();
        commit(GameLogic.restart(game));
    }

    @Override
    public void onRequest(Request request) {
        if (!paused) {
            hand.take(Marker.NONE);
            assistance.ask(request, game.state().isOver());
            render();
        }
    }

    @Override
    public void onButton(CardButton button) {
        if (!paused) {
            button.effect().run();
            render();
        }
    }

    @Override
    public void onToggleRules() {
        host.onSettings(now -> now.toggled(Settings.Option.SHOW_RULES));
    }

    @Override
    public void onPick(int index) {
        assistance.open().tour().ifPresent(tour -> tour.pick(index));
        render();
    }

    @Override
    public void onPress(Coordinates cell, boolean add) {
        onPressNear(cell, 0, add);
    }

    @Override
    public void onPressNear(Coordinates cell, int digit, boolean add) {
        handle(
                assistance.hints().isAsking()
                        ? () -> hand.select(hand.selection().pressed(cell, add))
                        : () -> hand.press(cell, digit, add));
    }

    @Override
    public void onDoublePress(Coordinates cell) {
        handle(() -> hand.enterLoneNote(game.geometry().index(cell)));
    }

    @Override
    public IUserInterfaceContract.ToolListener tools() {
        return bench;
    }

    @Override
    public void onDrag(Coordinates cell) {
        handle(() -> hand.drag(cell));
    }

    @Override
    public void onMove(int rows, int columns, boolean extend) {
        if (assistance.open().tour().isPresent()) {
            assistance.open().tour().get().move(rows, columns);
            render();
        } else {
            handle(() -> hand.select(hand.selection().moved(rows, columns, extend)));
        }
    }

    /** Puts away one thing at a time: the hint first, then what is in hand. */
    @Override
    public void onDeselect() {
        if (assistance.open().isOpen()) {
            assistance.open().leave();
            render();
        } else {
            handle(bench.awaitsDigit() ? bench::stopAwaiting : hand::release);
        }
    }

    @Override
    public void onMode(Mode next) {
        hand.switchTo(next);
        render();
    }

    @Override
    public void onPause() {
        if (paused) {
            stopwatch.lap();
            paused = false;
            render();
        } else {
            pause();
        }
    }

    @Override
    public void onCopyGivens() {
        PuzzleCopier.copy(PortablePuzzle.unplayed(game), Format.LINE, services, host);
    }

    @Override
    public void onCopyPosition() {
        PuzzleCopier.copy(Coach.portable(game), Format.HODOKU, services, host);
    }

    @Override
    public Optional<Subject> subject() {
        return Optional.of(Subject.of("subject.game", Coach.portable(game)).from(game.origin()));
    }

    @Override
    public void onEnter() {
        stopwatch.lap();
        refresh();
    }

    /** The clock stops, since only the screen that shows is told of ticks. */
    @Override
    public void onLeave() {
        onTick();
        services.storage().saveGame(game);
    }

    @Override
    public void onMinimized() {
        pause();
    }

    private void pause() {
        if (isRunning()) {
            onLeave();
            paused = true;
            assistance.open().close();
            render();
        }
    }

    @Override
    public void onTick() {
        Duration lap = stopwatch.lap();
        long before = game.elapsed().toSeconds();
        if (isRunning()) {
            game = game.withTime(game.elapsed().plus(lap), services.now());
        }
        long after = game.elapsed().toSeconds();
        if (after / SAVE_SECONDS > before / SAVE_SECONDS) {
            services.storage().saveGame(game);
        }
        if (after > before || assistance.open().isThinking()) {
            render();
        }
    }

    @Override
    public void onSaveResult() {
        render();
    }

    @Override
    public void refresh() {
        commit(game);
    }

    private void begin(SudokuGame next) {
        game = next;
        CurrentGame own = new OwnGame();
        hand = new Hand(own);
        paused = false;
        rateBehind();
        named = OptionalInt.empty();
        mistakes = new ShownMistakes(next, host.settings());
        assistance = new Assistance(own, services, host, classroom);
        bench = new Workbench(own, hand, assistance.open(), host, starter);
        stopwatch.lap();
        services.storage().saveGame(game);
        render();
    }

    /** The one way in which a move changes the game: replace it, save it, show it. A game that is paused, or about to be replaced, takes none. */
    private void commit(SudokuGame next) {
        SudokuGame before = game;
        game = (paused || host.isReplacingGame()) && !next.history().equals(game.history()) ? game : next;
        game = mistakes.count(game, host.settings());

        if (!game.board().equals(before.board())) {
            assistance.hints().onBoardChanged(game);
        }
        if (!game.equals(before)) {
            services.storage().saveGame(game);
            if (!game.history().moves().isEmpty()) {
                host.results().add(GameResult.of(game));
            }
        }
        render();
        if (!game.history().equals(before.history())) {
            Cues.between(before, game).forEach(view::animate);
        }
    }

    /** A game does not wait for a rating that is slow to find. */
    private void rateBehind() {
        rating.cancel();
        Puzzle puzzle = game.puzzle();
        if (game.rated().solution().isPresent() && game.rated().rating().isEmpty()) {
            rating.start(
                    budget -> SudokuSolver.rate(puzzle, budget),
                    found -> commit(found.map(game::withRating).orElse(game)));
        }
    }

    /** Lets the hand act, unless the board is hidden or shows something other than the game. */
    private void handle(Runnable act) {
        if (!paused && assistance.open().tour().isEmpty()) {
            act.run();
            render();
        }
    }

    private boolean isRunning() {
        return !paused && !game.state().isOver();
    }

    private void render() {
        Optional<Page> page =
                assistance.open().page().or(() -> panels.unasked(game)).filter(any -> !paused);
        OptionalInt cell = page.map(Page::cell).orElse(OptionalInt.empty());
        if (cell.isPresent() && !cell.equals(named)) {
            hand.select(Selection.of(game.geometry(), cell.getAsInt()));
        }
        named = cell;
        Panel panel = paused
                ? panels.of(game, page, CellSet.NONE, Optional::empty)
                : panels.of(game, page, hand.selection().cells(), bench::state);
        view.render(new PlayScene(
                        game,
                        PlayScene.phase(game, paused, assistance.open().tour().isPresent()),
                        hand.selection(),
                        hand.input(),
                        hand.anchor(),
                        page)
                .state(
                        host.settings(),
                        PlayScene.saving(services.storage().isOnDisk(game.id()), host.isSaveFailing()),
                        rating.isRunning(),
                        panel,
                        GameTexts.subtitle(game, host.collections(), services.today())));
    }

    private final class OwnGame implements CurrentGame {
        @Override
        public SudokuGame game() {
            return game;
        }

        @Override
        public Selection selection() {
            return hand.selection();
        }

        @Override
        public Settings settings() {
            return host.settings();
        }

        @Override
        public void hinted(Technique technique) {
            services.storage().addProgress(Progress.of(technique, Progress.Skill.HINTED));
        }

        @Override
        public void teach(Technique technique) {
            classroom.teach(technique);
        }

        @Override
        public void commit(SudokuGame next) {
            ControlLogic.this.commit(next);
        }

        @Override
        public void attempt(SudokuGame next, CellSet cells) {
            History before = game.history();
            commit(next);
            if (isRunning() && game.history().equals(before)) {
                view.animate(new Cue(Cue.Kind.REFUSED, cells));
            }
        }
    }
}
