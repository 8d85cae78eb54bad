package sudoku.userinterface.view.library;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CollectionState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The puzzles of a collection, each as a small card with its number, its level and a sign for its state. */
final class PuzzleGrid extends VirtualGrid<PuzzleGrid.Chip> {
    private static final double NARROWEST_EMS = 6.2;
    private static final double HEIGHT_EMS = 3.3;
    private static final double GAP_EMS = 0.4;

    private final Wording wording;
    private final Supplier<IUserInterfaceContract.Browser.EventListener> listener;
    private List<CollectionState.Entry> entries = List.of();

    PuzzleGrid(Wording wording, Supplier<IUserInterfaceContract.Browser.EventListener> listener) {
        super(NARROWEST_EMS, GAP_EMS);
        this.wording = wording;
        this.listener = listener;
        setId("puzzles");
    }

    void render(List<CollectionState.Entry> next, int choice) {
        entries = next;
        show(next.size(), choice);
    }

    @Override
    Chip newCard(int serial) {
        return new Chip();
    }

    @Override
    double cardHeight(double width, double em) {
        return HEIGHT_EMS * em;
    }

    @Override
    void fill(Chip card, int place) {
        card.render(entries.get(place), place);
    }

    @Override
    void onOpen(int place) {
        listener.get().onPlay();
    }

    @Override
    void onChosen(int place) {
        listener.get().onChoose(place);
    }

    @Override
    void onSight(int from, int to) {
        listener.get().onSight(from, to);
    }

    /** A click chooses it, and a second one plays it. */
    final class Chip extends VBox {
        private final Label number = Controls.styled(new Label(), "tile-title");
        private final Label solved = Controls.icon(Feather.CHECK, "solved-sign");
        private final Label begun = Controls.icon(Feather.CLOCK, "begun-sign");
        private final Label level = Controls.styled(new Label(), "level", "chip-level");
        private CollectionState.@Nullable Entry shown;
        private int place;

        Chip() {
            getStyleClass().addAll("tile-card", "chip");
            getChildren().addAll(new HBox(number, new Spacer(), solved, begun), level);
            setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                    // The first click may have scrolled another card under the pointer.
                    if (event.getClickCount() == 2) {
                        onOpen(chosen());
                    } else {
                        choose(place);
                    }
                }
            });
        }

        void render(CollectionState.Entry entry, int at) {
            place = at;
            if (entry.equals(shown)) {
                return;
            }
            shown = entry;
            setId("puzzle-" + entry.number());
            number.setText(wording.text("verbatim", Term.count(entry.number())));
            level.setText(wording.text(entry.difficulty()));
            Controls.markLevel(level, entry.level());
            Controls.markOnly(this, entry.state());
            Controls.show(solved, entry.state() == GameState.COMPLETE);
            Controls.show(begun, entry.state() == GameState.ACTIVE);
            setAccessibleText(wording.text(
                    "list.dot",
                    Message.of("print.caption", Term.count(entry.number()), entry.difficulty()),
                    entry.standing()));
        }
    }
}
