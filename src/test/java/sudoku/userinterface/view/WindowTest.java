package sudoku.userinterface.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.BaseRobot;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;
import sudoku.buildlogic.SudokuBuildLogic;
import sudoku.persistence.LocalStorageImpl;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.storage.IStorage;
import sudoku.testing.Puzzles;
import sudoku.userinterface.view.board.SudokuTextField;

/** Runs the whole program in a headless window, on a data folder of its own, and drives it through the real controls. */
abstract class WindowTest {
    static final Instant TODAY = Instant.parse("2026-03-18T09:00:00Z");

    private static final int PATIENCE_SECONDS = 20;

    final FxRobot robot = new FxRobot();
    final SudokuGame easy = Puzzles.game(Puzzles.EASY);
    final int empty = easy.digits().cellsWith(0).first();
    final int right = Puzzles.solution(easy).get(empty);
    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
    private final SplittableRandom seeds = new SplittableRandom(1);
    Stage stage;
    private SudokuBuildLogic program;

    @TempDir
    Path folder;

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @BeforeEach
    void openOnTheEasyPuzzle() {
        open(Optional.of(Puzzles.EASY));
        await(() -> digits().equals(Puzzles.EASY));
    }

    @AfterEach
    void quit() {
        robot.interact(() -> {
            stage.close();
            program.close();
        });
        program.drain();
        assertThat(thrown).isEmpty();
    }

    void drain() {
        program.drain();
    }

    void fail(Throwable fault) {
        program.onFault(fault);
    }

    void reopen() {
        quit();
        open(Optional.empty());
    }

    /** Quits, stores a game as the last one played, and starts again. */
    void reopenOn(SudokuGame game) {
        reopenWith(storage -> storage.saveGame(game));
    }

    void reopenWith(Consumer<IStorage> change) {
        quit();
        LocalStorageImpl storage = new LocalStorageImpl(folder, Runnable::run);
        change.accept(storage);
        storage.close();
        open(Optional.empty());
    }

    /** Presses a key with modifiers held, the key last. */
    void press(KeyCode... keys) {
        BaseRobot hands = robot.robotContext().getBaseRobot();
        KeyCode shortcut = System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL;
        List<KeyCode> held = Stream.of(keys)
                .map(key -> key == KeyCode.SHORTCUT ? shortcut : key)
                .toList();
        held.forEach(hands::pressKeyboard);
        for (int index = keys.length - 1; index >= 0; index--) {
            hands.releaseKeyboard(held.get(index));
        }
        settle();
    }

    void type(int digit) {
        press(KeyCode.getKeyCode(String.valueOf(DigitSet.symbol(digit))));
    }

    void click(String query) {
        click(this.<Node>find(query));
    }

    /** Clicks the middle of a node. TestFX's own gestures sleep between events, which a whole game cannot afford. */
    void click(Node node) {
        BaseRobot hands = robot.robotContext().getBaseRobot();
        hands.moveMouse(onFx(() -> node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY())));
        hands.pressMouse(MouseButton.PRIMARY);
        hands.releaseMouse(MouseButton.PRIMARY);
        settle();
    }

    /** Lets the events already sent arrive, and lays out what they changed. */
    void settle() {
        for (int round = 0; round < 3; round++) {
            onFx(() -> {
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                return stage;
            });
        }
    }

    /** Types characters that need no modifier. */
    void type(String keys) {
        for (char key : keys.toCharArray()) {
            KeyCode code = key == '.'
                    ? KeyCode.PERIOD
                    : key == ' '
                            ? KeyCode.SPACE
                            : KeyCode.getKeyCode(String.valueOf(key).toUpperCase(Locale.ROOT));
            press(code);
        }
    }

    void awaitText(String query, String start) {
        await(() -> shows(query) && text(query).startsWith(start));
    }

    /** The sentences on the side card. */
    String cardText() {
        return onFx(() -> find("#card-title").getAccessibleHelp());
    }

    String clipboard() {
        return onFx(() -> Clipboard.getSystemClipboard().getString());
    }

    /** Fills the board from the top left, by keyboard. */
    void finish(Grid solution) {
        String before = digits();
        click(cell(0));
        for (int cell = 0; cell < before.length(); cell++) {
            if (before.charAt(cell) == '.') {
                type(solution.get(cell));
            }
            press(KeyCode.RIGHT);
            if ((cell + 1) % solution.size() == 0) {
                press(KeyCode.DOWN);
            }
        }
    }

    void paste(String text) {
        robot.interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        press(KeyCode.SHORTCUT, KeyCode.V);
    }

    SudokuTextField cell(int cell) {
        return onFx(() -> (SudokuTextField)
                find(".sudoku-cell").getParent().getChildrenUnmodifiable().get(cell));
    }

    /** The digits on screen, as a line. */
    String digits() {
        return onFx(() -> stage.getScene().getRoot().lookupAll(".sudoku-cell").stream()
                .sorted(Comparator.comparingInt(
                        cell -> cell.getParent().getChildrenUnmodifiable().indexOf(cell)))
                .map(cell -> ((SudokuTextField) cell).getText())
                .map(text -> text.isEmpty() ? "." : text)
                .collect(Collectors.joining()));
    }

    String text(String query) {
        Labeled labeled = find(query);
        return onFx(labeled::getText);
    }

    boolean shows(String query) {
        return onFx(() ->
                robot.lookup(query).match(NodeQueryUtils.isVisible()).tryQuery().isPresent());
    }

    <N extends Node> N find(String query) {
        return onFx(() -> robot.lookup(query).query());
    }

    void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, condition);
        } catch (TimeoutException e) {
            throw new AssertionError("The window never came to the expected state; thrown: " + thrown, e);
        }
        settle();
    }

    static <T> T onFx(Callable<T> question) {
        return Platform.isFxApplicationThread()
                ? call(question)
                : WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    private static <T> T call(Callable<T> question) {
        try {
            return question.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private void open(Optional<String> argument) {
        program = new SudokuBuildLogic(folder, Clock.fixed(TODAY, ZoneOffset.UTC), seeds::nextLong, Locale.ENGLISH);
        robot.interact(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> thrown.add(fault));
            stage = new Stage();
            program.show(stage, argument);
            stage.requestFocus();
        });
        robot.targetWindow(stage);
        await(() -> !digits().isEmpty());
    }
}
