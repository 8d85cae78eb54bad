package sudoku.userinterface.view.controls;

/** Cards of one size that fill a width: in one row if none is then narrower than it asks, and otherwise in even rows. */
public final class EvenGrid extends WrappingRow {

    public EvenGrid() {
        getStyleClass().add("even-grid");
    }

    @Override
    protected double computePrefHeight(double width) {
        int columns = columns(width < 0 ? computePrefWidth(-1) : width);
        double each = width < 0 ? -1 : pitch(width, columns) - getSpacing();
        double tallest = getChildren().stream()
                .mapToDouble(card -> snapSizeY(card.prefHeight(each)))
                .max()
                .orElse(0);
        return Math.max(0, rows(columns) * (tallest + getSpacing()) - getSpacing());
    }

    @Override
    protected void layoutChildren() {
        int columns = columns(getWidth());
        double across = pitch(getWidth(), columns);
        double down = pitch(getHeight(), rows(columns));
        for (int index = 0; index < getChildren().size(); index++) {
            getChildren()
                    .get(index)
                    .resizeRelocate(
                            snapPositionX(index % columns * across),
                            snapPositionY(Math.floorDiv(index, columns) * down),
                            Math.floor(across - getSpacing()),
                            Math.floor(down - getSpacing()));
        }
    }

    private int columns(double width) {
        double widest = getChildren().stream()
                .mapToDouble(card -> card.prefWidth(-1))
                .max()
                .orElse(1);
        int most = Math.max(1, (int) ((width + getSpacing()) / (widest + getSpacing())));
        return Math.max(1, (getChildren().size() + rows(most) - 1) / rows(most));
    }

    private int rows(int columns) {
        return Math.max(1, (getChildren().size() + columns - 1) / columns);
    }

    private double pitch(double length, int count) {
        return (length + getSpacing()) / count;
    }
}
