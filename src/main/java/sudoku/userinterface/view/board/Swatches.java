package sudoku.userinterface.view.board;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import sudoku.drawing.Ink;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.view.controls.Controls;

/** A canvas knows nothing of style sheets. These unseen shapes take the color of each ink for it. */
final class Swatches extends Group {
    private final Map<Ink, Shape> shapes = new EnumMap<>(Ink.class);

    Swatches(Predicate<Ink> wanted, Runnable changed) {
        setManaged(false);
        Stream.of(Ink.values()).filter(wanted).forEach(ink -> {
            Shape swatch = Controls.styled(new Rectangle(), "swatch-" + Ids.of(ink));
            swatch.fillProperty().addListener((property, before, now) -> changed.run());
            shapes.put(ink, swatch);
            getChildren().add(swatch);
        });
    }

    Paint color(Ink ink) {
        return Objects.requireNonNull(shapes.get(ink)).getFill();
    }
}
