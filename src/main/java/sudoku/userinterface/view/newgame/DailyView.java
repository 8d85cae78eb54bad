package sudoku.userinterface.view.newgame;

import atlantafx.base.controls.Calendar;
import atlantafx.base.controls.Spacer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.DateCell;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.DailyState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.SheetContent;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.EvenGrid;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.wording.Wording;

/** A day's puzzles in a row of cards, and as a sheet the calendar, with a dot for each puzzle solved. */
public final class DailyView extends PresentedView<IUserInterfaceContract.Daily.EventListener>
        implements IUserInterfaceContract.Daily.View, SheetContent {

    private static final Map<KeyCode, Integer> DAYS =
            Map.of(KeyCode.LEFT, -1, KeyCode.RIGHT, 1, KeyCode.UP, -7, KeyCode.DOWN, 7);

    private final Label day = Controls.styled(new Label(), "heading");
    private final EvenGrid cards = new EvenGrid();
    private final VBox section = Controls.styled(new VBox(), "section");
    private final List<DayCell> days = new ArrayList<>();
    private @Nullable Calendar calendar;
    private @Nullable DailyState shown;
    private boolean rendering;

    public DailyView(Wording wording) {
        super(wording);
        day.setId("daily-date");
        cards.getStyleClass().add("dailies");
        cards.addEventFilter(KeyEvent.KEY_PRESSED, this::onCardKey);
        Button earlier = Controls.button(
                wording,
                new Action(
                        "earlier-days", Feather.CALENDAR, () -> listener.get().onCalendar(true)),
                "link");
        section.getChildren().addAll(Controls.styled(new HBox(day, new Spacer(), earlier), "side-head"), cards);
    }

    Region node() {
        return section;
    }

    /** Whoever has picked an earlier day wants one of its puzzles. Returns whether one is picked. */
    boolean focusEarlierDay() {
        boolean earlier = shown != null && !shown.date().equals(shown.today());
        if (earlier) {
            cards.getChildren().get(0).requestFocus();
        }
        return earlier;
    }

    @Override
    public void render(DailyState state) {
        if (state.equals(shown)) {
            return;
        }
        boolean redrawn = shown != null
                && !(shown.solved().equals(state.solved()) && shown.today().equals(state.today()));
        shown = state;
        day.setText(wording.date(
                state.date().equals(state.today()) ? "pattern.daily.today" : "pattern.daily", state.date()));
        boolean hadFocus = cards.isFocusWithin();
        cards.getChildren().setAll(state.puzzles().stream().map(this::card).toList());
        // The row is one stop for Tab.
        cards.getChildren().stream().skip(1).forEach(card -> card.setFocusTraversable(false));
        if (hadFocus) {
            cards.getChildren().get(0).requestFocus();
        }
        if (calendar != null) {
            rendering = true;
            calendar.setValue(state.date());
            if (redrawn) {
                days.forEach(cell -> cell.updateItem(cell.getItem(), false));
            }
            rendering = false;
        }
    }

    @Override
    public SheetView sheet(Runnable close) {
        Calendar month = new Calendar(Objects.requireNonNull(shown).date());
        calendar = month;
        month.setId("calendar");
        month.setMaxWidth(Double.MAX_VALUE);
        month.setDayCellFactory(any -> new DayCell());
        month.valueProperty().addListener((property, before, now) -> {
            if (!rendering && now != null) {
                listener.get().onDate(now);
            }
        });
        month.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        return new SheetView(
                        wording,
                        Sheet.CALENDAR,
                        close,
                        month::requestFocus,
                        Controls.scrolling(month),
                        Controls.paragraph(wording.text("daily.legend"), "muted", "small-text"))
                .onEnter(close);
    }

    private void onKey(KeyEvent event) {
        Integer step = DAYS.get(event.getCode());
        if (step != null) {
            event.consume();
            listener.get().onDate(Objects.requireNonNull(shown).date().plusDays(step));
        }
    }

    private void onCardKey(KeyEvent event) {
        if ((event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)
                && event.getTarget() instanceof Node card) {
            event.consume();
            List<Node> all = cards.getChildren();
            all.get(Math.floorMod(all.indexOf(card) + (event.getCode() == KeyCode.LEFT ? -1 : 1), all.size()))
                    .requestFocus();
        }
    }

    private Button card(DailyState.Entry entry) {
        DailyPuzzle puzzle = entry.puzzle();
        boolean classic = puzzle.variant() == Variant.CLASSIC;
        Label name = Controls.styled(
                new Label(
                        classic
                                ? wording.text("level." + puzzle.level().id())
                                : wording.text("variant." + Ids.of(puzzle.variant()))),
                "tile-title",
                "level");
        Controls.markLevel(name, Optional.of(puzzle.level()).filter(level -> classic));
        Label icon = Controls.icon(
                switch (entry.standing()) {
                    case FRESH -> Feather.CIRCLE;
                    case BEGUN -> Feather.CLOCK;
                    case SOLVED -> Feather.CHECK_CIRCLE;
                },
                "standing");
        Controls.mark(icon, entry.standing(), true);
        Label detail = Controls.styled(new Label(wording.text(entry.detail())), "muted", "small-text");
        Button button = Controls.faced(
                new Button(wording.text("list.dot", Term.text(name.getText()), entry.detail())),
                Controls.styled(new HBox(icon, new VBox(name, detail)), "rule"));
        button.setId("daily-" + (classic ? puzzle.level().id() : "variant"));
        button.setOnAction(event -> listener.get().onPlay(puzzle));
        return button;
    }

    private final class DayCell extends DateCell {

        DayCell() {
            days.add(this);
            setContentDisplay(ContentDisplay.BOTTOM);
            addEventHandler(MouseEvent.MOUSE_CLICKED, event -> listener.get().onCalendar(false));
        }

        @Override
        public void updateItem(@Nullable LocalDate date, boolean empty) {
            super.updateItem(date, empty);
            if (date != null && shown != null) {
                long solved = shown.solved().getOrDefault(date, 0L);
                HBox dots = Controls.styled(new HBox(), "day-dots");
                LongStream.range(0, solved)
                        .forEach(each -> dots.getChildren().add(Controls.styled(new Region(), "day-dot")));
                setGraphic(dots);
                setId("day-" + date);
                setDisable(date.isAfter(shown.today()));
                setAccessibleText(wording.text(
                        "daily.day", new Term.Moment(date.atStartOfDay(), "pattern.day"), Term.count(solved)));
            }
        }
    }
}
