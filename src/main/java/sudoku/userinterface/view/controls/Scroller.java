package sudoku.userinterface.view.controls;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** As tall as its content where there is room. Where there is not it scrolls, and keeps the focus in sight. */
public final class Scroller extends ScrollPane {

    public Scroller(Region content) {
        super(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(0);
        VBox.setVgrow(this, Priority.ALWAYS);
        content.needsLayoutProperty().addListener((property, before, dirty) -> {
            if (dirty) {
                requestLayout();
            }
        });
        sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((property, before, now) -> revealFocus());
        viewportBoundsProperty()
                .map(Bounds::getHeight)
                .addListener((property, before, now) -> Platform.runLater(this::revealFocus));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(getContent().prefHeight(width)) + 1;
    }

    private void revealFocus() {
        double sight = getViewportBounds().getHeight();
        double hidden = getContent().getLayoutBounds().getHeight() - sight;
        if (getScene() != null && getContent().isFocusWithin() && getScene().getFocusOwner() != null && hidden > 0) {
            Node focus = getScene().getFocusOwner();
            Bounds place = getContent().sceneToLocal(focus.localToScene(focus.getLayoutBounds()));
            setVvalue(Math.max(0, Math.min(place.getMinY(), Math.max(getVvalue() * hidden, place.getMaxY() - sight)))
                    / hidden);
        }
    }
}
