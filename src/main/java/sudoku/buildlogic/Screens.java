package sudoku.buildlogic;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.SudokuGame;
import sudoku.userinterface.Screen;
import sudoku.userinterface.logic.ControlLogic;
import sudoku.userinterface.logic.NewGameLogic;
import sudoku.userinterface.logic.OpenLogic;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.ShellLogic;
import sudoku.userinterface.logic.Startup;
import sudoku.userinterface.logic.entry.EntryLogic;
import sudoku.userinterface.logic.library.DailyLogic;
import sudoku.userinterface.logic.library.LibraryLogic;
import sudoku.userinterface.logic.library.StatisticsLogic;
import sudoku.userinterface.view.UserInterfaceImpl;
import sudoku.userinterface.view.entry.EntryView;
import sudoku.userinterface.view.library.DailyView;
import sudoku.userinterface.view.library.LibraryView;
import sudoku.userinterface.view.library.StatisticsView;
import sudoku.userinterface.view.shell.NewGameView;
import sudoku.userinterface.view.shell.ShellView;

/** Joins each screen's view to its presenter, and the presenters to each other. Only Play is built before it is shown. */
final class Screens {
    private final Services services;
    private final ShellView shellView;
    private final ShellLogic shell;
    private final ControlLogic control;
    private final OpenLogic opener;
    private @Nullable EntryLogic entry;

    Screens(Stage stage, Services services, Startup startup) {
        this.services = services;
        NewGameView newGameView = new NewGameView();
        shellView = new ShellView(stage, newGameView, startup.settings().window());
        shell = new ShellLogic(shellView, services, startup.settings());
        shellView.setListener(shell);
        UserInterfaceImpl gameView = new UserInterfaceImpl();
        control = new ControlLogic(gameView, services, shell, startup.game());
        gameView.setListener(control);
        shellView.add(Screen.PLAY, gameView);
        newGameView.setListener(new NewGameLogic(newGameView, services, shell, this::play));
        opener = new OpenLogic(services, shell, this::play, this::examine);
        shell.pasteInto(opener::openText);
        shell.add(Screen.PLAY, () -> control);
        shell.add(Screen.ENTER, this::entry);
        shell.add(Screen.LIBRARY, this::library);
        shell.onScreen(Screen.PLAY);
        startup.warnings().forEach(shell::warn);
    }

    ShellLogic shell() {
        return shell;
    }

    void show(Optional<String> argument) {
        argument.ifPresent(input -> opener.openArgument(input, System.in));
        shellView.show(shell.settings().window());
    }

    private void play(SudokuGame game) {
        control.play(game);
        shell.onScreen(Screen.PLAY);
    }

    private void examine(Puzzle puzzle) {
        shell.onScreen(Screen.ENTER);
        Objects.requireNonNull(entry).examine(puzzle);
    }

    private ScreenLogic entry() {
        EntryView view = new EntryView();
        shellView.add(Screen.ENTER, view);
        entry = new EntryLogic(view, services, shell, this::play);
        view.setListener(entry);
        return entry;
    }

    private ScreenLogic library() {
        StatisticsView statisticsView = new StatisticsView();
        StatisticsLogic statistics = new StatisticsLogic(statisticsView, services);
        statisticsView.setListener(statistics);
        DailyView dailyView = new DailyView();
        DailyLogic daily = new DailyLogic(dailyView, services, shell, this::play);
        dailyView.setListener(daily);
        
        LibraryView view = new LibraryView(statisticsView, dailyView);
        shellView.add(Screen.LIBRARY, view);
        LibraryLogic library = new LibraryLogic(view, services, shell, control, List.of(statistics, daily));
        view.setListener(library);
        return library;
    }
}
