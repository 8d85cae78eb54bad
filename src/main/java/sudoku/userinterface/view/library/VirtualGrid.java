package sudoku.userinterface.view.library;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import sudoku.userinterface.view.controls.Controls;

/**
 * A scrolling grid of cards, of which one is chosen. It has nodes only for the rows in sight, so any number costs the same.
 *
 * @param <V> a card, which is used again for another place as the grid scrolls
 */
abstract class VirtualGrid<V extends Region> extends ScrollPane {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final double narrowestEms;
    private final double gapEms;
    private final Pane canvas = new Pane();
    private final Label ruler = Controls.ruler(canvas);
    private final List<V> pool = new ArrayList<>();
    private int count;
    private int chosen;
    private int columns = 1;
    private double pitch = 1;

    VirtualGrid(double narrowestEms, double gapEms) {
        this.narrowestEms = narrowestEms;
        this.gapEms = gapEms;
        getStyleClass().add("tiles");
        setContent(canvas);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(true);
        Stream.of(vvalueProperty(), viewportBoundsProperty(), ruler.fontProperty())
                .forEach(property -> property.addListener(changed -> {
                    // Leaving the window resets the font, for which nothing need be filled anew.
                    if (getScene() != null) {
                        arrange();
                    }
                }));
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    abstract V newCard(int serial);

    abstract double cardHeight(double width, double em);

    abstract void fill(V card, int place);

    abstract void onOpen(int place);

    /** The player has moved the choice. */
    void onChosen(int place) {}

    /** The places that have a card just now, without the last. */
    void onSight(int from, int to) {}

    final int chosen() {
        return chosen;
    }

    /** Shows so many cards, and stays where it is scrolled to. */
    final void show(int cards, int choice) {
        double top = top();
        count = cards;
        chosen = clamped(choice);
        arrange();
        scrollTo(top);
    }

    final void rewind() {
        chosen = 0;
        setVvalue(0);
    }

    /** The focus goes to the card, so that a screen reader speaks of it. */
    final void choose(int place) {
        chosen = clamped(place);
        reveal();
        card(chosen).requestFocus();
        onChosen(chosen);
    }

    /** Scrolls no further than it takes to have the chosen card in sight. */
    final void reveal() {
        double y = Math.floorDiv(chosen, columns) * pitch;
        scrollTo(Math.min(y, Math.max(top(), y + pitch - getViewportBounds().getHeight())));
        arrange();
    }

    final V card(int place) {
        return pool.get(place % pool.size());
    }

    private int clamped(int place) {
        return Math.max(0, Math.min(place, count - 1));
    }

    private void pressed(KeyEvent event) {
        if (event.getTarget() instanceof TextField || count == 0) {
            return;
        }
        int page = columns * Math.max(1, (int) (getViewportBounds().getHeight() / pitch));
        switch (event.getCode()) {
            case LEFT -> choose(chosen - 1);
            case RIGHT -> choose(chosen + 1);
            case UP -> choose(chosen - columns);
            case DOWN -> choose(chosen + columns);
            case PAGE_UP -> choose(chosen - page);
            case PAGE_DOWN -> choose(chosen + page);
            case HOME -> choose(0);
            case END -> choose(count - 1);
            case ENTER, SPACE -> {
                choose(chosen);
                onOpen(chosen);
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private double hidden() {
        return Math.max(0, canvas.getMinHeight() - getViewportBounds().getHeight());
    }

    private double top() {
        return getVvalue() * hidden();
    }

    private void scrollTo(double top) {
        setVvalue(hidden() == 0 ? 0 : Math.min(1, top / hidden()));
    }

    private void arrange() {
        double em = ruler.getFont().getSize();
        double gap = Math.rint(gapEms * em);
        double room = getViewportBounds().getWidth();
        columns = Math.max(1, (int) ((room + gap) / (narrowestEms * em + gap)));
        double width = Math.floor((room + gap) / columns - gap);
        pitch = Math.max(1, Math.rint(cardHeight(width, em) + gap));
        canvas.setMinHeight(Math.max(0, Math.floorDiv(count + columns - 1, columns) * pitch - gap));
        canvas.setPrefHeight(canvas.getMinHeight());
        // The toolkit corrects the scroll position as the content is resized, which must not come after a scroll of
        // ours.
        canvas.resize(canvas.getWidth(), canvas.getMinHeight());
        int inSight = columns * ((int) (getViewportBounds().getHeight() / pitch) + 2);
        while (pool.size() < Math.min(inSight, count)) {
            V card = newCard(pool.size());
            card.setManaged(false);
            card.setAccessibleRole(AccessibleRole.BUTTON);
            pool.add(card);
            canvas.getChildren().add(card);
        }
        int first = columns * (int) (top() / pitch);
        for (int place = first; place < first + pool.size(); place++) {
            V card = card(place);
            card.setVisible(place < count);
            if (place < count) {
                fill(card, place);
                card.pseudoClassStateChanged(CHOSEN, place == chosen);
                card.resizeRelocate(
                        place % columns * (width + gap), Math.floorDiv(place, columns) * pitch, width, pitch - gap);
            }
        }
        onSight(first, Math.min(count, first + inSight));
    }
}
