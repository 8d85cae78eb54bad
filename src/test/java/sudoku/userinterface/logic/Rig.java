package sudoku.userinterface.logic;

import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import sudoku.persistence.LocalStorageImpl;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.CellState;
import sudoku.userinterface.CollectionState;
import sudoku.userinterface.Cue;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Panel;
import sudoku.userinterface.PhotoState;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Request;
import sudoku.userinterface.Screen;
import sudoku.userinterface.ShellState;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.logic.exchange.OpenLogic;
import sudoku.userinterface.logic.library.Bin;
import sudoku.userinterface.logic.library.CollectionLogic;
import sudoku.userinterface.logic.library.LibraryLogic;
import sudoku.userinterface.logic.library.StatisticsLogic;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.photo.PhotoLogic;
import sudoku.userinterface.logic.play.ControlLogic;
import sudoku.userinterface.logic.play.Rehearsal;
import sudoku.userinterface.logic.shell.ShellLogic;
import sudoku.userinterface.logic.shell.Startup;
import sudoku.userinterface.logic.shell.Welcome;

/** The presenters on a real store, without threads or JavaFX. Background work waits in a queue until a test lets it run. */
final class Rig
        implements IUserInterfaceContract.View,
                IUserInterfaceContract.Shell.View,
                OpenLogic.Destinations,
                Classroom,
                AutoCloseable {
    final Deque<Runnable> background = new ArrayDeque<>();
    final LocalStorageImpl storage;
    final Services services;
    final ShellLogic shell;
    final ControlLogic control;
    final GameStarter starter;
    final Recorder<CollectionState> collection = new Recorder<>(CollectionState.class);
    final CollectionLogic browser;
    PlayState play;
    ShellState frame;
    String clipboard = "";
    final List<Cue> cues = new ArrayList<>();
    final List<Lesson> taught = new ArrayList<>();
    final Recorder<PhotoState> photoView = new Recorder<>(PhotoState.class);
    final PhotoLogic photo;
    byte[] image = {};
    Optional<Path> target = Optional.empty();
    final List<PuzzleCollection> browsed = new ArrayList<>();
    private long nanos;

    /** Starts as the program does, on what is stored in a folder. */
    Rig(Path folder) {
        storage = new LocalStorageImpl(folder, Runnable::run);
        services = new Services(
                Runnable::run,
                background::add,
                storage,
                Clock.fixed(Instant.parse("2026-03-01T09:00:00Z"), ZoneOffset.UTC),
                () -> nanos,
                new SplittableRandom(folder.hashCode()
                        + Arrays.hashCode(folder.resolve("games").toFile().list()))::nextLong,
                English.WORDING);
        CompletableFuture<Startup> loading = Startup.load(services, Rehearsal::of, Duration.ofMinutes(1), fault -> {
            throw new AssertionError(fault);
        });
        work();
        Startup startup = loading.join();
        shell = new ShellLogic(this, services, startup.settings());
        starter = new GameStarter(services, shell, this::play);
        shell.teachWith(starter::startFirstSteps);
        control = new ControlLogic(this, services, shell, this, starter, startup.game());
        shell.add(Screen.PLAY, () -> control);
        browser = new CollectionLogic(
                collection.as(IUserInterfaceContract.Browser.View.class),
                services,
                shell,
                control,
                starter.collected());
        shell.collections().browseWith(this::browse);
        OpenLogic opener = new OpenLogic(services, shell, this);
        shell.openWith(opener::openText, opener::openFile);
        photo = new PhotoLogic(
                photoView.as(IUserInterfaceContract.Photo.View.class),
                services,
                shell,
                this::play,
                this::examine,
                opener::store);
        shell.scanWith(photo::read);
        shell.add(Screen.PHOTO, () -> photo);
        shell.onScreen(Screen.PLAY);
        Welcome.greet(startup, shell);
        Welcome.offerDaily(startup, services, shell, starter);
    }

    LibraryLogic openLibrary(Recorder<LibraryState> view) {
        StatisticsLogic statistics = new StatisticsLogic(
                new Recorder<>(StatisticsState.class).as(IUserInterfaceContract.Figures.View.class),
                services,
                shell.results(),
                this);
        LibraryLogic library = new LibraryLogic(
                view.as(IUserInterfaceContract.Library.View.class),
                services,
                shell,
                control,
                new Bin(),
                browser,
                statistics);
        shell.add(Screen.LIBRARY, () -> library);
        shell.onScreen(Screen.LIBRARY);
        return library;
    }

    void work() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    void paste(String text) {
        shell.onPaste(text);
        work();
    }

    void ask(Request request) {
        control.onRequest(request);
        work();
    }

    void press(String id) {
        control.onButton(
                play.panel() instanceof Panel.Won won
                        ? button(
                                Stream.concat(
                                                won.buttons().stream(),
                                                Stream.of(won.suggestion().button()))
                                        .toList(),
                                id)
                        : button(open(), id));
        work();
    }

    static CardButton button(Card card, String id) {
        return button(card.buttons(), id);
    }

    private static CardButton button(List<CardButton> buttons, String id) {
        return buttons.stream()
                .filter(button -> button.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No button " + id));
    }

    Card open() {
        return ((Panel.Reading) play.panel()).card();
    }

    Panel.Won won() {
        return (Panel.Won) play.panel();
    }

    List<String> figures() {
        return won().figures().stream()
                .map(figure -> English.WORDING.paragraph(List.of(figure.value(), figure.caption())))
                .toList();
    }

    /** Lets time pass, with the clock ticking. */
    void pass(int seconds) {
        for (int tick = 0; tick < seconds * 4; tick++) {
            jump(Duration.ofMillis(250));
        }
    }

    /** Lets time pass with no tick until its end. */
    void jump(Duration gap) {
        nanos += gap.toNanos();
        shell.onTick();
    }

    void select(int cell) {
        control.onPress(play.board().geometry().coordinates(cell), false);
    }

    void enter(int cell, int digit) {
        select(cell);
        control.onDigit(digit);
    }

    void finish(SudokuGame game) {
        for (int cell : digits().cellsWith(0)) {
            enter(cell, Puzzles.solution(game).get(cell));
        }
    }

    CellState cell(int cell) {
        return play.board().cells().get(cell);
    }

    Grid digits() {
        return Grid.of(play.board().geometry().size(), cell -> cell(cell).digit());
    }

    CellSet flagged(CellState.Flag flag) {
        return play.board()
                .geometry()
                .allCells()
                .filter(cell -> cell(cell).flags().contains(flag));
    }

    long seconds() {
        return play.time().orElseThrow().toSeconds();
    }

    String card() {
        return text(open());
    }

    String toast() {
        return English.WORDING.paragraph(frame.toast().text());
    }

    String warning() {
        return English.WORDING.paragraph(frame.warning().text());
    }

    static String text(Card card) {
        return English.WORDING.text(card.title()) + ": " + English.WORDING.paragraph(card.body());
    }

    /** Ends as a killed program does: only the locks are given up. */
    @Override
    public void close() {
        storage.close();
    }

    @Override
    public void render(PlayState state) {
        play = state;
    }

    @Override
    public void render(ShellState state) {
        frame = state;
    }

    @Override
    public void play(SudokuGame game) {
        control.play(game);
        shell.onScreen(Screen.PLAY);
    }

    @Override
    public void examine(PortablePuzzle puzzle) {}

    @Override
    public void browse(PuzzleCollection collection) {
        browsed.add(collection);
    }

    @Override
    public void copyImage(byte[] png) {
        image = png;
    }

    @Override
    public Optional<Path> chooseFile() {
        return target;
    }

    @Override
    public Optional<Path> chooseTarget(String fileName) {
        return target;
    }

    @Override
    public void scan(File file) {
        photo.read(file);
    }

    @Override
    public void teach(Lesson lesson) {
        taught.add(lesson);
    }

    @Override
    public void drill(Technique technique) {
        taught.add(technique);
    }

    @Override
    public void goOn() {
        shell.onScreen(Screen.LEARN);
    }

    @Override
    public void animate(Cue cue) {
        cues.add(cue);
    }

    @Override
    public void copy(String text) {
        clipboard = text;
    }

    @Override
    public void setListener(IUserInterfaceContract.EventListener listener) {}

    @Override
    public void setListener(IUserInterfaceContract.Shell.EventListener listener) {}
}
