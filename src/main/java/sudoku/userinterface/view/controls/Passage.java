package sudoku.userinterface.view.controls;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;
import sudoku.wording.Wording;

/**
 * Paragraphs that scroll when they must. They then show only whole lines, and end in a rule with a button that reads on, so
 * that what stands below is not taken for their next sentence.
 */
final class Passage extends Region {
    private static final double SLACK = 1;

    /** Where a line of text begins and ends, down the paragraphs. */
    private record Row(double top, double bottom) {}

    private final Wording wording;
    private final VBox body = Controls.styled(new VBox(), "card-body");
    private final ScrollPane scroller = Controls.scrolling(body);
    private final Button onward = Controls.styled(new Button(), "link", "small-text");
    private final HBox fold = Controls.styled(new HBox(rule(), Controls.unshrinking(onward), rule()), "passage-fold");
    private OptionalInt opening = OptionalInt.empty();

    Passage(Wording wording) {
        this.wording = wording;
        onward.setId("read-on");
        onward.setOnAction(event -> readOn());
        Controls.setIcon(onward, Feather.CHEVRON_DOWN);
        label(true);
        getChildren().addAll(scroller, fold);
        setMinHeight(0);
        scroller.vvalueProperty().addListener(changed -> trim());
    }

    /** Each is a text flow or a label. */
    ObservableList<Node> paragraphs() {
        return body.getChildren();
    }

    /** Scrolls to the start or to the end, once the paragraphs have been laid out. */
    void open(boolean atEnd) {
        opening = OptionalInt.of(atEnd ? 1 : 0);
        requestLayout();
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return scroller.prefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        fold.setVisible(body.prefHeight(getWidth()) > getHeight());
        double taken = fold.isVisible() ? snapSizeY(fold.prefHeight(getWidth())) : 0;
        scroller.resizeRelocate(0, 0, getWidth(), Math.max(0, getHeight() - taken));
        fold.resizeRelocate(0, getHeight() - taken, getWidth(), taken);
        scroller.layout();
        opening.ifPresent(scroller::setVvalue);
        opening = OptionalInt.empty();
        trim();
    }

    private void trim() {
        if (!fold.isVisible()) {
            body.setClip(null);
            return;
        }
        List<Row> whole = lines().filter(line -> line.top >= offset() - SLACK && !isBelow(line))
                .toList();
        body.setClip(
                whole.isEmpty()
                        ? null
                        : new Rectangle(
                                0,
                                whole.get(0).top,
                                getWidth(),
                                whole.get(whole.size() - 1).bottom - whole.get(0).top));
        label(lines().anyMatch(this::isBelow));
    }

    private void label(boolean more) {
        onward.setText(wording.text(more ? "passage.more" : "passage.top"));
        onward.getGraphic().setScaleY(more ? 1 : -1);
    }

    private void readOn() {
        scroller.setVvalue(lines().filter(this::isBelow)
                .findFirst()
                .map(line -> Math.min(1, line.top / hidden()))
                .orElse(0.0));
    }

    private boolean isBelow(Row line) {
        return line.bottom > offset() + scroller.getHeight() + SLACK;
    }

    private double offset() {
        return scroller.getVvalue() * hidden();
    }

    private double hidden() {
        return Math.max(0, body.getHeight() - scroller.getHeight());
    }

    private Stream<Row> lines() {
        return paragraphs().stream().flatMap(paragraph -> {
            double gap = paragraph instanceof TextFlow flow ? flow.getLineSpacing() : 0;
            double all = paragraph.getLayoutBounds().getHeight() + gap;
            long count = Math.max(1, Math.round(all / (paragraph.prefHeight(-1) + gap)));
            return LongStream.range(0, count)
                    .mapToObj(index -> new Row(
                            paragraph.getLayoutY() + all * index / count,
                            paragraph.getLayoutY() + all * (index + 1) / count - gap));
        });
    }

    private static Region rule() {
        Region rule = Controls.styled(new Region(), "passage-rule");
        HBox.setHgrow(rule, Priority.ALWAYS);
        return rule;
    }
}
