package sudoku.userinterface.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;
import sudoku.formats.LineFormat;
import sudoku.persistence.StoredGames;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.testing.Puzzles;

/**
 * Random keys and clicks on every screen. {@code -Dmonkey.steps=N} and {@code -Dmonkey.seed=N} make it a long run, which needs
 * {@code -Djunit.jupiter.execution.timeout.mode=disabled}.
 */
class MonkeyTest extends WindowTest {
    private static final int STEPS = Integer.getInteger("monkey.steps", 1500);
    private static final int STEPS_PER_CHECK = 100;

    /** What opens a menu or a dialog of the system's, or ends the program. */
    private static final Set<String> BARRED = Set.of(
            "import",
            "export-save",
            "print-start",
            "print-send",
            "menu",
            "tools",
            "more",
            "more-after",
            "more-over",
            "more-tools");

    private static final List<KeyCode> KEYS =
            Stream.of("""
            DIGIT1 DIGIT2 DIGIT3 DIGIT4 DIGIT5 DIGIT6 DIGIT7 DIGIT8 DIGIT9 DIGIT0 NUMPAD4 A C E F G H H H H I K K L M M N P R S T T U V W X Y Z Z
            UP DOWN LEFT RIGHT RIGHT SPACE ENTER ESCAPE DELETE BACK_SPACE TAB F1 F2 COMMA PERIOD END""".split("\\s+")).map(KeyCode::valueOf).toList();

    private final SplittableRandom random = new SplittableRandom(Long.getLong("monkey.seed", 1));
    private final Map<UUID, Puzzle> puzzles = new HashMap<>();
    private final Set<String> clicked = new HashSet<>();

    @Test
    void nothingIsThrownNoGivenChangesAndTheScreenEqualsTheGame() {
        for (int step = 1; step <= STEPS; step++) {
            onFx(() -> {
                act();
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                return stage;
            });
            if (step % STEPS_PER_CHECK == 0) {
                check();
            }
        }
        assertThat(clicked).contains("tab-enter", "tab-library", "tab-learn", "new-game");
    }

    private void act() {
        int kind = random.nextInt(100);
        if (kind < 60) {
            Node focus = Objects.requireNonNullElse(
                    stage.getScene().getFocusOwner(), stage.getScene().getRoot());
            KeyCode drawn = KEYS.get(random.nextInt(KEYS.size()));
            boolean prints = drawn == KeyCode.ENTER && stage.getScene().lookup("#print-start") != null;
            KeyCode code = prints || BARRED.contains(Objects.toString(focus.getId(), "")) ? KeyCode.TAB : drawn;
            boolean shift = random.nextInt(6) == 0;
            boolean control = random.nextInt(5) == 0;
            for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
                focus.fireEvent(new KeyEvent(type, "", "", code, shift, control, false, false));
            }
        } else if (kind < 85) {
            any(".button, .toggle-button, .check-box")
                    .filter(button -> !BARRED.contains(Objects.toString(button.getId(), "")))
                    .ifPresent(button -> {
                        clicked.add(button.getId());
                        ((ButtonBase) button).fire();
                    });
        } else if (kind < 99) {
            any(random.nextBoolean() ? ".sudoku-cell" : ".tile-card, .list-cell, .bars")
                    .ifPresent(this::clickOn);
        } else {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(
                            DataFormat.PLAIN_TEXT,
                            List.of(
                                            Puzzles.HARD,
                                            Puzzles.EASY + "\n" + Puzzles.HARD,
                                            "1" + Puzzles.EASY.substring(1),
                                            ".".repeat(36),
                                            "nonsense")
                                    .get(random.nextInt(5))));
        }
    }

    private Optional<Node> any(String selectors) {
        List<Node> nodes = new ArrayList<>();
        collect(stage.getScene().getRoot(), Set.of(selectors.replace(".", "").split(", ")), nodes);
        return nodes.isEmpty() ? Optional.empty() : Optional.of(nodes.get(random.nextInt(nodes.size())));
    }

    private static void collect(Node node, Set<String> styles, List<Node> found) {
        if (node.isVisible() && !node.isDisabled()) {
            if (node.getStyleClass().stream().anyMatch(styles::contains)) {
                found.add(node);
            } else if (node instanceof Parent parent) {
                parent.getChildrenUnmodifiable().forEach(child -> collect(child, styles, found));
            }
        }
    }

    private void clickOn(Node node) {
        Point2D at = node.localToScene(
                node.getLayoutBounds().getWidth() * random.nextDouble(),
                node.getLayoutBounds().getHeight() * random.nextDouble());
        MouseButton button = random.nextInt(5) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
        boolean control = random.nextInt(5) == 0;
        for (EventType<MouseEvent> type :
                List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)) {
            node.fireEvent(new MouseEvent(
                    type, at.getX(), at.getY(), 0, 0, button, 1, false, control, false, false, false, false, false,
                    false, false, true, null));
        }
    }

    /** The game is taken from the disk, so this also finds any move that was shown and not saved. */
    private void check() {
        await(() -> {
            String shown = onFx(() -> {
                this.<ButtonBase>find("#tab-play").fire();
                if (shows("#resume")) {
                    this.<ButtonBase>find("#resume").fire();
                }
                IntStream.range(0, 4)
                        .forEach(times -> stage.getScene()
                                .getRoot()
                                .fireEvent(new KeyEvent(
                                        KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false)));
                return digits();
            });
            drain();
            SudokuGame game = StoredGames.last(folder);
            assertThat(puzzles.computeIfAbsent(game.id(), first -> game.puzzle()))
                    .isEqualTo(game.puzzle());
            return LineFormat.write(game.digits()).equals(shown);
        });
    }
}
