package sudoku.userinterface.view.shell;

import java.util.Optional;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.layout.Region;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Motion;
import sudoku.userinterface.view.controls.SheetView;

/**
 * Lays out a screen. A board gets the largest square that leaves the side column its room, and notices stand in that column, so
 * that they never move the board. A screen without a column has the whole width, and a sheet lies over its right side.
 */
final class Columns extends Region {

    private static final double NARROWEST_SIDE = 20;
    private static final double WIDEST_SIDE = 30;
    private static final double WIDEST_PAGE = 96;

    private final ObservableDoubleValue em;
    private final Region notices;
    private final Region nothing = new Region();
    private Region main = new Region();
    private Region side = nothing;
    private boolean paired;

    /** Styling the side column would keep the first frame waiting, so it joins the scene only after that. */
    private boolean withheld;

    Columns(ObservableDoubleValue em, Region notices) {
        this.em = em;
        this.notices = notices;
        nothing.setVisible(false);
        getChildren().addAll(main, notices, side);
        em.addListener(changed -> requestLayout());
    }

    /** A main part that is the sheet's own stands beside it, and stays in use. */
    void show(Region nextMain, Optional<Region> nextSide, boolean sheetsOwn) {
        paired = sheetsOwn;
        if (!nextMain.equals(main)) {
            main = nextMain;
            getChildren().set(0, main);
            Motion.arrive(main);
        }
        if (!nextSide.orElse(nothing).equals(side)) {
            side = nextSide.orElse(nothing);
            seatSide();
        }
        main.setDisable(nextSide.isPresent() && !paired && !(main instanceof BoardView));
    }

    /** Keeps the side column out of the scene, or lets it in. Its room is kept either way. */
    void withholdSide(boolean out) {
        withheld = out;
        seatSide();
    }

    private void seatSide() {
        getChildren().set(2, withheld ? nothing : side);
        Motion.arrive(side);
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
        double gap = snapSizeX(Math.max(1.1 * unit, Math.min(1.6 * unit, getHeight() * 0.034)));
        double height = getHeight() - 2 * gap;
        if (main instanceof BoardView board) {
            double between = snapSizeX(1.25 * gap);
            double width = getWidth() - 2 * Math.max(gap, 1.4 * unit) - between;
            double square = board.fit(Math.max(0, Math.min(height, width - NARROWEST_SIDE * unit)));
            double sideWidth = snapSizeX(Math.min(WIDEST_SIDE * unit, width - square));
            double sideHeight = Math.max(square, Math.min(height, 1.4 * WIDEST_SIDE * unit));
            double x = snapPositionX((getWidth() - square - between - sideWidth) / 2);
            double y = snapPositionY((getHeight() - sideHeight) / 2);
            main.resizeRelocate(x, y, square, square);
            underNotices(withheld ? nothing : side, snapPositionX(x + square + between), y, sideWidth, sideHeight);
        } else if (paired) {
            double sheetWidth = snapSizeX(Math.min(0.9 * WIDEST_SIDE * unit, 0.61 * getWidth()));
            double width = snapSizeX(Math.min(0.75 * height, getWidth() - 3 * gap - sheetWidth));
            double x = snapPositionX((getWidth() - width - gap - sheetWidth) / 2);
            main.resizeRelocate(x, gap, width, height);
            underNotices(side, x + width + gap, gap, sheetWidth, height);
        } else {
            double width = snapSizeX(Math.min(WIDEST_PAGE * unit, getWidth() - 2 * 1.3 * gap));
            double x = snapPositionX((getWidth() - width) / 2);
            underNotices(main, x, gap, width, height);
            double sheetWidth = snapSizeX(Math.min(0.9 * WIDEST_SIDE * unit, width));
            place(side, x + width - sheetWidth, main.getLayoutY(), sheetWidth, main.getHeight());
        }
    }

    private void underNotices(Region part, double x, double y, double width, double height) {
        double taken = snapSizeY(notices.prefHeight(width));
        double room = taken == 0 ? 0 : taken + snapSizeY(0.7 * em.get());
        notices.resizeRelocate(x, y, width, taken);
        place(part, x, y + room, width, height - room);
    }

    /** A sheet is no taller than it needs. */
    private void place(Region part, double x, double y, double width, double height) {
        part.resizeRelocate(
                x, y, width, part instanceof SheetView ? Math.min(height, snapSizeY(part.prefHeight(width))) : height);
    }
}
