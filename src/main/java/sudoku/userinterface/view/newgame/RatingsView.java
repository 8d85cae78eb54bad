package sudoku.userinterface.view.newgame;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** A range of ratings, with a slider for each end, the levels that it touches, and what such puzzles need. */
final class RatingsView extends VBox {
    /** In tenths, for Page Up and Page Down. */
    private static final int LEAP = 5;

    private final Wording wording;
    private final Consumer<RatingRange> chosen;
    private final Label title = Controls.styled(new Label(), "figure-value");
    private final Label levels = Controls.paragraph("", "tile-title", "level");
    private final Label about = Controls.paragraph("", "muted");
    private final Slider low;
    private final Slider high;
    private RatingRange shown = RatingRange.MASTER;
    private boolean rendering;

    RatingsView(Wording wording, Consumer<RatingRange> chosen) {
        this.wording = wording;
        this.chosen = chosen;
        getStyleClass().addAll("side-card", "ratings");
        title.setId("rating-range");
        low = slider("rating-low", "new.rating.low", tenths -> shown.withLow(tenths));
        high = slider("rating-high", "new.rating.high", tenths -> shown.withHigh(tenths));
        getChildren().addAll(new VBox(title, levels), labelled(low), labelled(high), about);
    }

    void render(NewGameState.Ratings state) {
        shown = state.range();
        rendering = true;
        Stream.of(low, high).forEach(slider -> slider.setMax(state.highest()));
        low.setValue(shown.low());
        high.setValue(shown.high());
        rendering = false;
        Level easiest = Level.of(shown.low());
        Level hardest = Level.of(shown.high());
        title.setText(wording.text(shown.title()));
        levels.setText(wording.text(
                easiest == hardest ? "rating.one" : "rating.range",
                Message.of("level." + easiest.id()),
                Message.of("level." + hardest.id())));
        Controls.markLevel(levels, Optional.of(hardest));
        about.setText(wording.text(state.about()));
        Stream.of(low, high).forEach(slider -> slider.setAccessibleHelp(title.getText()));
    }

    @Override
    public void requestFocus() {
        low.requestFocus();
    }

    private VBox labelled(Slider slider) {
        return new VBox(Controls.styled(new Label(slider.getAccessibleText()), "muted", "small-text"), slider);
    }

    private Slider slider(String id, String key, IntFunction<RatingRange> moved) {
        Slider slider = new Slider(Rating.LOWEST.tenths(), RatingRange.HIGHEST, Rating.LOWEST.tenths());
        slider.setId(id);
        slider.setAccessibleText(wording.text(key));
        slider.setBlockIncrement(1);
        slider.valueProperty().addListener((property, before, now) -> {
            RatingRange range = moved.apply(Math.round(now.floatValue()));
            if (!rendering && !range.equals(shown)) {
                chosen.accept(range);
            }
        });
        slider.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN) {
                event.consume();
                slider.setValue(slider.getValue() + (event.getCode() == KeyCode.PAGE_UP ? LEAP : -LEAP));
            }
        });
        return slider;
    }
}
