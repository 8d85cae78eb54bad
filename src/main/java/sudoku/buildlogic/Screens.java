package sudoku.buildlogic;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.stage.Stage;
import sudoku.printing.SystemPrinter;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.entry.EntryLogic;
import sudoku.userinterface.logic.exchange.ExportLogic;
import sudoku.userinterface.logic.exchange.OpenLogic;
import sudoku.userinterface.logic.exchange.PrintLogic;
import sudoku.userinterface.logic.learn.CourseLogic;
import sudoku.userinterface.logic.learn.Learner;
import sudoku.userinterface.logic.learn.LessonLogic;
import sudoku.userinterface.logic.library.Bin;
import sudoku.userinterface.logic.library.CollectionLogic;
import sudoku.userinterface.logic.library.LibraryLogic;
import sudoku.userinterface.logic.library.StatisticsLogic;
import sudoku.userinterface.logic.newgame.DailyLogic;
import sudoku.userinterface.logic.newgame.NewGameLogic;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.photo.PhotoLogic;
import sudoku.userinterface.logic.play.ControlLogic;
import sudoku.userinterface.logic.shell.ShellLogic;
import sudoku.userinterface.logic.shell.Startup;
import sudoku.userinterface.logic.shell.Welcome;
import sudoku.userinterface.view.entry.EntryView;
import sudoku.userinterface.view.exchange.ExportView;
import sudoku.userinterface.view.exchange.PrintView;
import sudoku.userinterface.view.learn.CourseView;
import sudoku.userinterface.view.learn.LessonView;
import sudoku.userinterface.view.library.CollectionView;
import sudoku.userinterface.view.library.LibraryView;
import sudoku.userinterface.view.library.StatisticsView;
import sudoku.userinterface.view.newgame.DailyView;
import sudoku.userinterface.view.newgame.NewGameView;
import sudoku.userinterface.view.photo.PhotoView;
import sudoku.userinterface.view.play.UserInterfaceImpl;
import sudoku.userinterface.view.shell.About;
import sudoku.userinterface.view.shell.ShellView;
import sudoku.userinterface.view.shell.Themes;
import sudoku.wording.Wording;

/** Joins each view to its presenter, and the presenters to each other. Only Play is built before it is shown. */
final class Screens implements OpenLogic.Destinations, Classroom {
    /** What outlives a change of language.
     *
     * @param ui the presenters' thread, for printing and exporting, whose end the player must still hear of
     */
    record Lasting(About about, Bin bin, Executor ui) {}

    private final Services services;
    private final GameStarter starter;
    private final ShellView shellView;
    private final ShellLogic shell;
    private final ControlLogic control;
    private final OpenLogic opener;
    private final Supplier<EntryLogic> entry = once(this::buildEntry);
    private final Supplier<LibraryLogic> library = once(this::buildLibrary);

    private final Supplier<PhotoLogic> photo = once(this::buildPhoto);
    private final Learner learner;
    private final Startup startup;
    private final Lasting lasting;
    private final Supplier<LessonLogic> lessons = once(this::buildLessons);

    Screens(Stage stage, Services services, Startup startup, Lasting lasting) {
        this.lasting = lasting;
        this.services = services;
        this.startup = startup;
        Themes.underlay();
        shellView = new ShellView(services.wording(), stage, startup.settings(), lasting.about());
        shell = new ShellLogic(shellView, services, startup.settings());
        shellView.setListener(shell);
        UserInterfaceImpl gameView = new UserInterfaceImpl(services.wording());
        starter = new GameStarter(services, shell, this::play);
        learner = new Learner(services, shell);
        shell.teachWith(starter::startFirstSteps);
        control = new ControlLogic(gameView, services, shell, this, starter, startup.game());
        gameView.setListener(control);
        shellView.add(Screen.PLAY, gameView);
        opener = new OpenLogic(services, shell, this);
        shell.openWith(opener::openText, opener::openFile);
        shell.collections().browseWith(this::browse);
        shell.add(Screen.PLAY, () -> control);
        shell.add(Screen.ENTER, entry::get);
        shell.scanWith(image -> photo.get().read(image));
        shell.add(Screen.PHOTO, photo::get);
        shell.add(Screen.LIBRARY, library::get);
        shell.add(Screen.LEARN, this::buildCourse);
        shell.add(Screen.LESSON, lessons::get);
        shell.add(Screen.NEW_GAME, this::buildNewGame);
        prepare(Sheet.EXPORT, this::buildExport, ExportLogic::refresh);
        prepare(Sheet.PRINT, this::buildPrint, PrintLogic::onOpened);
        prepare(Sheet.SETTINGS, this::findLanguages, search -> {});
        shell.onScreen(Screen.PLAY);
    }

    ShellLogic shell() {
        return shell;
    }

    void show(Optional<String> argument) {
        Welcome.greet(startup, shell);
        argument.ifPresent(input -> opener.openArgument(input, System.in));
        shellView.afterFirstFrame(() -> Welcome.offerDaily(startup, services, shell, starter));
        shellView.show(shell.settings().window());
    }

    /** Ends the work of these screens, and gives what their successors begin with. */
    Startup retire() {
        shell.stopAwaiting();
        shell.onQuit();
        return new Startup(shell.settings(), control.game(), List.of(), false);
    }

    /** Takes the window over, on the tab and the sheet that it showed. */
    void succeed(Screens retired) {
        retired.shell.forwardTo(shell);
        if (retired.control.isPaused()) {
            control.onPause();
        }
        shellView.show(shell.settings().window());
        shell.onScreen(retired.shell.screen().tab());
        shell.onSheet(retired.shell.sheet() == Sheet.SETTINGS ? Sheet.SETTINGS : Sheet.NONE);
        shell.results().load(() -> {});
    }

    @Override
    public void play(SudokuGame game) {
        control.play(game);
        shell.onScreen(Screen.PLAY);
    }

    @Override
    public void examine(PortablePuzzle puzzle) {
        shell.onScreen(Screen.ENTER);
        entry.get().examine(puzzle);
    }

    @Override
    public void browse(PuzzleCollection collection) {
        shell.onScreen(Screen.LIBRARY);
        library.get().browse(collection);
    }

    @Override
    public void scan(File file) {
        photo.get().read(file);
    }

    @Override
    public void teach(Lesson lesson) {
        lessons.get().teach(lesson);
    }

    @Override
    public void drill(Technique technique) {
        lessons.get().drill(technique);
    }

    @Override
    public void goOn() {
        lessons.get().goOn();
    }

    private Subject subject() {
        return shell.subject().or(control::subject).orElseThrow();
    }

    private <L> void prepare(Sheet sheet, Supplier<L> builder, Consumer<L> refresh) {
        Supplier<L> logic = once(builder);
        shell.prepare(sheet, () -> refresh.accept(logic.get()));
    }

    private Job findLanguages() {
        Job search = new Job(services);
        search.start(budget -> Wording.languages(), shellView::offer);
        return search;
    }

    private NewGameLogic buildNewGame() {
        DailyView dailyView = new DailyView(services.wording());
        DailyLogic daily = new DailyLogic(dailyView, services, shell, starter);
        dailyView.setListener(daily);
        shellView.add(Sheet.CALENDAR, dailyView);
        NewGameView view = new NewGameView(services.wording(), dailyView);
        NewGameLogic logic = new NewGameLogic(view, shell, starter, this, daily);
        view.setListener(logic);
        shellView.add(Screen.NEW_GAME, view);
        return logic;
    }

    private PhotoLogic buildPhoto() {
        PhotoView view = new PhotoView(services.wording());
        PhotoLogic logic = new PhotoLogic(view, services, shell, this::play, this::examine, opener::store);
        view.setListener(logic);
        shellView.add(Screen.PHOTO, view);
        return logic;
    }

    private ExportLogic buildExport() {
        ExportView view = new ExportView(services.wording());
        ExportLogic logic =
                new ExportLogic(view, services.with(lasting.ui(), services.wording()), shell, this::subject);
        view.setListener(logic);
        shellView.add(Sheet.EXPORT, view);
        return logic;
    }

    private PrintLogic buildPrint() {
        PrintView view = new PrintView(services.wording());
        PrintLogic logic = new PrintLogic(
                view, services.with(lasting.ui(), services.wording()), shell, new SystemPrinter(), this::subject);
        view.setListener(logic);
        shellView.add(Sheet.PRINT, view);
        return logic;
    }

    private EntryLogic buildEntry() {
        EntryView view = new EntryView(services.wording());
        EntryLogic logic = new EntryLogic(view, services, shell, this::play);
        view.setListener(logic);
        shellView.add(Screen.ENTER, view);
        return logic;
    }

    private CourseLogic buildCourse() {
        CourseView view = new CourseView(services.wording());
        CourseLogic logic = new CourseLogic(view, services, learner, starter, lessons);
        view.setListener(logic);
        shellView.add(Screen.LEARN, view);
        return logic;
    }

    private LessonLogic buildLessons() {
        LessonView view = new LessonView(services.wording());
        LessonLogic logic = new LessonLogic(view, services, shell, learner, starter);
        view.setListener(logic);
        shellView.add(Screen.LESSON, view);
        return logic;
    }

    private LibraryLogic buildLibrary() {
        StatisticsView statisticsView = new StatisticsView(services.wording());
        StatisticsLogic statistics = new StatisticsLogic(statisticsView, services, shell.results(), this);
        statisticsView.setListener(statistics);

        CollectionView collectionView = new CollectionView(services.wording());
        CollectionLogic browser = new CollectionLogic(collectionView, services, shell, control, starter.collected());
        collectionView.setListener(browser);
        LibraryView view = new LibraryView(services.wording(), collectionView, statisticsView);
        LibraryLogic logic = new LibraryLogic(view, services, shell, control, lasting.bin(), browser, statistics);
        view.setListener(logic);
        shellView.add(Screen.LIBRARY, view);
        return logic;
    }

    private static <T> Supplier<T> once(Supplier<T> builder) {
        List<T> built = new ArrayList<>();
        return () -> {
            if (built.isEmpty()) {
                built.add(builder.get());
            }
            return built.get(0);
        };
    }
}
