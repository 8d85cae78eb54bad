package sudoku.userinterface.view.controls;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import sudoku.problemdomain.text.Ids;
import sudoku.wording.Wording;

/** Makes the small controls that all screens share. */
public final class Controls {
    private static final double ICON_SCALE = 1.12;

    private Controls() {}

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static Label label(Wording wording, String key, String... styles) {
        return styled(new Label(wording.text(key)), styles);
    }

    /** A label that wraps, and is never cut short to make room. */
    public static Label paragraph(String text, String... styles) {
        Label label = styled(new Label(text), styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(Wording wording, Action action, String... styles) {
        Button button = styled(new Button(action.label(wording)), styles);
        button.setId(action.id());
        button.setOnAction(event -> action.run());
        button.disableProperty().bind(action.disabledProperty());
        setIcon(button, action.icon());
        setTip(button, action.tip(wording));
        return button;
    }

    /** A button that shows only its icon. A screen reader still has its label. */
    public static Button iconButton(Wording wording, Action action, String... styles) {
        Button button = styled(button(wording, action, styles), "icon-only");
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** Gives a control an icon that grows with its font. */
    public static void setIcon(Labeled control, Ikon ikon) {
        FontIcon icon = new FontIcon(ikon);
        // Under its usual style class the theme would fix its size.
        icon.getStyleClass().setAll("icon");
        icon.iconSizeProperty().bind(control.fontProperty().map(font -> (int) Math.round(font.getSize() * ICON_SCALE)));
        control.setGraphic(icon);
    }

    /** The tooltip is a window of its own, so it is made only when the pointer first comes. */
    public static void setTip(Control control, String text) {
        control.setAccessibleHelp(text);
        control.setTooltip(null);
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip(text));
            }
        });
    }

    /** Buttons of equal width, each with its icon above its label. */
    public static HBox tools(Wording wording, Action... actions) {
        return evenRow(Stream.of(actions).map(action -> button(wording, action)).toList(), "tools");
    }

    /** The text on the clipboard. */
    public static String pasted() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    /** A row whose members share its width equally. */
    public static HBox evenRow(List<? extends Region> members, String... styles) {
        HBox row = styled(new HBox(), styles);
        for (Region member : members) {
            share(member);
            row.getChildren().add(member);
        }
        return row;
    }

    /** Scrolls up and down when it must, and takes the height that its column has to spare. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        pane.setMinHeight(0);
        pane.setPrefHeight(0);
        VBox.setVgrow(pane, Priority.ALWAYS);
        return pane;
    }

    /** Hides a node and gives up its room, or shows it. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Sets or clears the pseudo-class named by a constant's id. */
    public static void mark(Node node, Enum<?> state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(Ids.of(state)), on);
    }

    /** Sets the pseudo-class of one constant, and clears those of the others of its kind. */
    public static <E extends Enum<E>> void markOnly(Node node, E state) {
        for (E other : state.getDeclaringClass().getEnumConstants()) {
            mark(node, other, other == state);
        }
    }

    static void share(Region member) {
        member.setPrefWidth(1);
        member.setMinWidth(0);
        member.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(member, Priority.ALWAYS);
    }
}
