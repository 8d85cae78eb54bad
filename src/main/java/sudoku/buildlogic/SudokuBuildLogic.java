package sudoku.buildlogic;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import sudoku.persistence.ErrorLog;
import sudoku.persistence.LocalStorageImpl;
import sudoku.problemdomain.rules.Variant;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.RuleCards;
import sudoku.userinterface.logic.play.Rehearsal;
import sudoku.userinterface.logic.shell.Startup;
import sudoku.userinterface.view.controls.Typefaces;
import sudoku.userinterface.view.shell.About;
import sudoku.wording.Wording;

/** Builds the game: the store, the threads, and each view with its presenter. */
public final class SudokuBuildLogic {
    private static final long TICK_MILLIS = 250;

    /** Far longer than the largest collection takes to write. It only keeps a dead disk from holding the program for ever. */
    private static final long DRAIN_SECONDS = 120;

    /** How long the last game may keep the window waiting. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final ExecutorService storageThread = Executors.newSingleThreadExecutor(daemon("storage"));
    private final ExecutorService workers = Executors.newCachedThreadPool(daemon("worker"));
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(daemon("clock"));
    private final LocalStorageImpl storage;
    private final Services services;
    private final Startup startup;
    private final About about;
    private final ErrorLog errors;
    private final Locale system;
    private volatile @Nullable GameWindow shown;

    /** Each kind of fault is reported once, so that one in the reporting cannot go round for ever. */
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    private Runnable beforeClosing = () -> {};

    /** Opens what is stored in a folder. It waits for the disk, so it is not for the FX thread. */
    public SudokuBuildLogic(Path folder, Clock clock, LongSupplier seeds, Locale locale) {
        this(folder, clock, seeds, locale, CompletableFuture.completedFuture(true));
    }

    private SudokuBuildLogic(
            Path folder, Clock clock, LongSupplier seeds, Locale locale, CompletableFuture<?> toolkit) {
        errors = new ErrorLog(folder);
        about = About.read(folder);
        storage = new LocalStorageImpl(folder, storageThread, toolkit);
        system = locale;
        Services usual =
                new Services(Platform::runLater, workers, storage, clock, System::nanoTime, seeds, Wording.in(locale));
        startup = Startup.load(usual, Rehearsal::of, PATIENCE, this::onFault).join();
        services = startup.settings().language().isEmpty()
                ? usual
                : usual.with(usual.ui(), GameWindow.wording(startup.settings(), locale));
    }

    /** Begins to open the game of whoever is logged in, beside the toolkit's start. The result is for when that has started, and is not for the FX thread. */
    public static Supplier<SudokuBuildLogic> forUser() {
        CompletableFuture<Boolean> toolkit = new CompletableFuture<>();
        CompletableFuture<SudokuBuildLogic> opening = CompletableFuture.supplyAsync(
                () -> new SudokuBuildLogic(
                        DataFolder.find(
                                System.getProperty("os.name"),
                                Path.of(System.getProperty("user.home")),
                                System.getenv()),
                        Clock.system(ZoneId.systemDefault()),
                        () -> new SecureRandom().nextLong(),
                        Locale.getDefault(Locale.Category.DISPLAY),
                        toolkit),
                task -> daemon("opening").newThread(task).start());
        CompletableFuture<?> fonts = CompletableFuture.runAsync(
                Typefaces::prepare, task -> daemon("fonts").newThread(task).start());
        return () -> {
            toolkit.complete(true);
            fonts.join();
            SudokuBuildLogic game = opening.join();
            Typefaces.installed(game.services.wording().fonts());
            // What is pending is written even if a signal ends the program.
            Runtime.getRuntime().addShutdownHook(new Thread(game::drain, "drain"));
            Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> game.onFault(fault));
            return game;
        };
    }

    /** Shows the window, and opens the puzzle that the launch argument names, if there is one. */
    public void show(Stage stage, Optional<String> argument) {
        GameWindow window = new GameWindow(stage, services, startup, about, system);
        window.show(argument);
        shown = window;
        if (Boolean.getBoolean("sudoku.tour")) {
            window.tour();
        }
        // Only the macOS launcher sets this. What came as an argument is not opened again.
        if (Boolean.getBoolean("sudoku.finder")) {
            FinderEvents.listen(file -> {
                if (!argument.equals(Optional.of(file.toString()))) {
                    stage.setIconified(false);
                    window.shell().onFile(file);
                }
            });
        }

        Future<?> preparing = ticker.schedule(this::prepare, TICK_MILLIS, TimeUnit.MILLISECONDS);
        Future<?> ticking = ticker.scheduleWithFixedDelay(
                () -> Platform.runLater(() -> window.shell().onTick()),
                TICK_MILLIS,
                TICK_MILLIS,
                TimeUnit.MILLISECONDS);
        beforeClosing = () -> {
            preparing.cancel(false);
            ticking.cancel(false);
            window.shell().onQuit();
        };
    }

    /** Logs an exception that nothing expected, saves the game, and tells the player. It may be called on any thread. */
    public void onFault(Throwable fault) {
        if (reported.add(fault.getClass()
                + Stream.of(fault.getStackTrace()).limit(3).toList().toString())) {
            storageThread.execute(() -> {
                Optional<Path> log = errors.add(services.now(), fault);
                Optional.ofNullable(shown)
                        .ifPresent(
                                window -> Platform.runLater(() -> window.shell().onFault(log)));
            });
        }
    }

    /** Hands the store the last of the game. For the FX thread, once the window has closed. */
    public void close() {
        beforeClosing.run();
        storage.close();
    }

    /** Waits until the store has done all that it was asked. */
    public void drain() {
        try {
            storageThread.submit(() -> {}).get(DRAIN_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            throw new IllegalStateException("The disk did not take the last changes in time", e);
        }
    }

    /** Works out, while the player looks at the board, what the other screens would wait for. */
    private void prepare() {
        services.wording().prepare();
        RuleCards.of(Variant.CLASSIC);
    }

    private static ThreadFactory daemon(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
