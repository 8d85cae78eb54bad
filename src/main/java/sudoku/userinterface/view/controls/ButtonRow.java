package sudoku.userinterface.view.controls;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;

/** Buttons that fill their width, in as few rows as hold their labels. The first takes the room that its row has to spare. */
public final class ButtonRow extends WrappingRow {

    public ButtonRow(Node... buttons) {
        getChildren().addAll(buttons);
        getStyleClass().add("actions");
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.max(
                0, rows(width < 0 ? Double.MAX_VALUE : width).size() * (rowHeight() + getSpacing()) - getSpacing());
    }

    @Override
    protected void layoutChildren() {
        double y = 0;
        for (List<Node> row : rows(getWidth())) {
            double spare = getWidth() - width(row);
            double x = 0;
            for (Node button : row) {
                double extra = y > 0 ? spare / row.size() : x == 0 ? spare : 0;
                double next = x + snapSizeX(button.prefWidth(-1)) + extra;
                button.resizeRelocate(
                        snapPositionX(x), snapPositionY(y), snapPositionX(next) - snapPositionX(x), rowHeight());
                x = next + getSpacing();
            }
            y += rowHeight() + getSpacing();
        }
    }

    private List<List<Node>> rows(double width) {
        List<List<Node>> rows = new ArrayList<>();
        for (Node button : this.<Node>getManagedChildren()) {
            if (rows.isEmpty()
                    || width(rows.get(rows.size() - 1)) + getSpacing() + snapSizeX(button.prefWidth(-1)) > width) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(button);
        }
        return rows;
    }

    private double width(List<Node> row) {
        return row.stream()
                        .mapToDouble(button -> snapSizeX(button.prefWidth(-1)) + getSpacing())
                        .sum()
                - getSpacing();
    }

    private double rowHeight() {
        return snapSizeY(this.<Node>getManagedChildren().stream()
                .mapToDouble(button -> button.prefHeight(-1))
                .max()
                .orElse(0));
    }
}
