package sudoku.userinterface.view.controls;

import javafx.geometry.Orientation;
import javafx.scene.layout.HBox;

/** A row that takes any width, and needs the more height the narrower it is. */
abstract class WrappingRow extends HBox {

    @Override
    public final Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected final double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected final double computeMinHeight(double width) {
        return computePrefHeight(width);
    }
}
