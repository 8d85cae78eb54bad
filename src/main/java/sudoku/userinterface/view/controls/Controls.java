package sudoku.userinterface.view.controls;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.CardButton;
import sudoku.wording.Wording;

/** Makes the small controls that all screens share. */
public final class Controls {
    private static final double ICON_SCALE = 1.12;

    private Controls() {}

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** Keeps a part at its own width when its row is short of room. */
    public static <R extends Region> R unshrinking(R part) {
        part.setMinWidth(Region.USE_PREF_SIZE);
        return part;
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
        // Ikonli's own node gives each icon an inline style, which the toolkit parses and matches for that node alone.
        Text icon = styled(new Text(), "icon");
        icon.fontProperty()
                .bind(control.fontProperty()
                        .map(font -> Font.font(Typefaces.ICONS, Math.rint(font.getSize() * ICON_SCALE))));
        icon.setText(Character.toString(ikon.getCode()));
        control.setGraphic(icon);
    }

    /** The tooltip is a window of its own, so it is made only when the pointer first comes. */
    public static void setTip(Control control, String text) {
        control.setAccessibleHelp(text);
        control.setTooltip(null);
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip(text));
            }
        });
    }

    /** Esc hides it and still does its own work, since nobody asked for a tooltip. */
    static Tooltip tooltip(String text) {
        Tooltip tip = new Tooltip(text);
        tip.setConsumeAutoHidingEvents(false);
        return tip;
    }

    /** Buttons of equal width, each with its icon above its label. The last opens a menu of the rest. */
    public static HBox tools(Wording wording, Button rest, Action... actions) {
        return buttons(
                Stream.concat(Stream.of(actions).map(action -> button(wording, action)), Stream.of(rest))
                        .toList(),
                "tools");
    }

    /** A row of buttons that are equally wide where their labels allow. */
    public static HBox buttons(List<? extends Region> members, String... styles) {
        HBox row = styled(new EvenRow(), styles);
        row.getChildren().setAll(members);
        return row;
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

    /** Scrolls up and down when it must. */
    public static ScrollPane scrolling(Region content) {
        return new Scroller(content);
    }

    /** A button of a card, which reports itself when it is pressed. */
    public static Button button(Wording wording, CardButton shown, Runnable pressed, String... styles) {
        Button button = styled(new Button(wording.text(shown.label())), styles);
        button.setId("choice-" + shown.id());
        button.setOnAction(event -> pressed.run());
        setTip(button, wording.text(shown.tip()));
        return button;
    }

    /** An icon that is no part of a control. */
    public static Label icon(Ikon ikon, String... styles) {
        Label holder = styled(new Label(), styles);
        holder.setMinWidth(Region.USE_PREF_SIZE);
        setIcon(holder, ikon);
        return holder;
    }

    /** Gives a node the color of a level, or takes it away. */
    public static void markLevel(Node node, Optional<Level> level) {
        for (Level each : Level.values()) {
            mark(node, each, level.equals(Optional.of(each)));
        }
    }

    /** Whether a node is in a window, and neither it nor anything around it is hidden. */
    public static boolean isShowing(Node node) {
        return node.getScene() != null
                && Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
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

    /** An unseen label in a pane. It has the font that the style sheets give that place, and with it the size of an em. */
    public static Label ruler(Pane pane) {
        Label ruler = new Label();
        ruler.setManaged(false);
        ruler.fontProperty().addListener(changed -> pane.requestLayout());
        pane.getChildren().add(ruler);
        return ruler;
    }

    /** Makes a card of a button. It shows only its face, and a screen reader still has its text. */
    public static <B extends ButtonBase> B faced(B button, Region face) {
        face.setMaxWidth(Double.MAX_VALUE);
        button.setGraphic(face);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setMinSize(0, Region.USE_PREF_SIZE);
        return styled(button, "option-card");
    }
}
