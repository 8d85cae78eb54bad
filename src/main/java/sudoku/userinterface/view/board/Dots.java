package sudoku.userinterface.view.board;

import java.util.stream.DoubleStream;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import sudoku.userinterface.view.controls.Controls;

/** The shapes behind colored notes. Each paint has its own, so that none is known by its color alone. */
public final class Dots {
    private Dots() {}

    /** Centered on the origin, and about as large as a circle of the radius. */
    public static Shape shape(int paint, double radius) {
        Shape shape = switch (paint) {
            case 1 -> new Circle(radius);
            case 2 -> new Rectangle(-0.88 * radius, -0.88 * radius, 1.76 * radius, 1.76 * radius);
            case 3 -> polygon(1.22 * radius, 0, -1, 1, 0, 0, 1, -1, 0);
            default -> polygon(radius, -0.9, -0.9, 0.9, -0.9, 0.9, 0.45, 0, 1.2, -0.9, 0.45);
        };
        return Controls.styled(shape, "dot", "paint-" + paint);
    }

    private static Polygon polygon(double scale, double... corners) {
        return new Polygon(DoubleStream.of(corners).map(each -> each * scale).toArray());
    }
}
