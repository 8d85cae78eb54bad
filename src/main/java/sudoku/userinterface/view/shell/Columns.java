package sudoku.userinterface.view.shell;

import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.layout.Region;
import sudoku.userinterface.view.board.BoardView;

/** Lays out a screen's main part beside its side column. A board gets the largest square that leaves the side its room. */
final class Columns extends Region {
    private static final double NARROWEST_SIDE = 20;
    private static final double WIDEST_SIDE = 26;
    private static final double LOWEST_SIDE = 33;

    private final ObservableDoubleValue em;

    private Region main = new Region();
    private Region side = new Region();

    Columns(ObservableDoubleValue em) {
        this.em = em;
        getChildren().addAll(main, side);
        em.addListener(changed -> requestLayout());
    }

    void show(Region nextMain, Region nextSide) {
        if (!nextMain.equals(main)) {
            main = nextMain;
            getChildren().set(0, main);
        }
        if (!nextSide.equals(side)) {
            side = nextSide;
            getChildren().set(1, side);
        }
    }

    @Override
    protected double computeMinHeight(double width) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double unit = em.get();
        double gap = snapSizeX(Math.max(1.45 * unit, Math.min(2 * unit, getHeight() * 0.036)));
        double width = getWidth() - 3 * gap;
        double height = getHeight() - 2 * gap;
        double sideWidth = Math.max(NARROWEST_SIDE * unit, Math.min((WIDEST_SIDE - 3) * unit, width * 0.3));
        double mainWidth = width - sideWidth;
        double mainHeight = height;
        if (main instanceof BoardView board) {
            mainWidth = board.fit(Math.max(0, Math.min(height, width - NARROWEST_SIDE * unit)));
            mainHeight = mainWidth;
            sideWidth = Math.min(WIDEST_SIDE * unit, width - mainWidth);
        }
        double sideHeight = Math.max(mainHeight, Math.min(height, LOWEST_SIDE * unit));
        double x = snapPositionX((getWidth() - mainWidth - gap - sideWidth) / 2);
        double y = snapPositionY((getHeight() - sideHeight) / 2);
        double sideX = snapPositionX(x + mainWidth + gap);
        main.resizeRelocate(x, y, mainWidth, mainHeight);
        side.resizeRelocate(sideX, y, snapSizeX(sideWidth), sideHeight);
    }
}
