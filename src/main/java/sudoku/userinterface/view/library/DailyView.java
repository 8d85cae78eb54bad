package sudoku.userinterface.view.library;

import atlantafx.base.controls.Spacer;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.WeekFields;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.DailyState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** A month of daily puzzles, with a dot for each level solved, and the way to play one. */
public final class DailyView extends PresentedView<IUserInterfaceContract.Daily.EventListener>
        implements IUserInterfaceContract.Daily.View {
    private static final int WEEK = 7;

    private final Label month = Controls.styled(new Label(), "tile-title");
    private final VBox weeks = new VBox();
    private final Segments<Level> levels = Segments.column(
            "daily",
            level -> wording.text("level." + level.id()),
            level -> listener.get().onLevel(level));
    private final Button play = Controls.styled(new Button(), "accent", "wide");
    private final Action later = new Action("next-month", Feather.CHEVRON_RIGHT, () -> turn(1));
    private LocalDate date = LocalDate.EPOCH;

    private final VBox card = Controls.styled(new VBox(), "side-card");

    public DailyView(Wording wording) {
        super(wording);

        HBox head = Controls.styled(
                new HBox(
                        month,
                        new Spacer(),
                        Controls.iconButton(
                                wording, new Action("previous-month", Feather.CHEVRON_LEFT, () -> turn(-1)), "flat"),
                        Controls.iconButton(wording, later, "flat")),
                "tile-head");
        play.setId("play-daily");
        play.setOnAction(event -> listener.get().onPlay());
        card.getChildren()
                .addAll(
                        Controls.label(wording, "daily.title", "heading"),
                        Controls.scrolling(Controls.styled(new VBox(head, weeks, levels.node()), "sheet-body")),
                        play);
    }

    Region node() {
        return card;
    }

    @Override
    public void render(DailyState state) {
        date = state.date();
        month.setText(wording.date("pattern.month", date));
        later.setEnabled(YearMonth.from(date).isBefore(YearMonth.from(state.today())));
        boolean hadFocus = weeks.isFocusWithin();
        LocalDate start = date.withDayOfMonth(1)
                .with(WeekFields.of(Locale.getDefault(Locale.Category.FORMAT)).dayOfWeek(), 1);
        weeks.getChildren()
                .setAll(week(
                        start,
                        day -> Controls.styled(new Label(wording.date("pattern.initial", day)), "muted", "weekday")));
        for (LocalDate first = start;
                !YearMonth.from(first).isAfter(YearMonth.from(date));
                first = first.plusWeeks(1)) {
            weeks.getChildren().add(week(first, day -> day(day, state)));
        }
        if (hadFocus) {
            weeks.lookup("#day-" + date).requestFocus();
        }
        levels.render(state.levels(), state.level());
        levels.tick(state.solved().getOrDefault(date, Set.of())::contains, wording.text("ticked"));
        play.setText(wording.text(
                state.busy() ? "daily.making" : date.equals(state.today()) ? "daily.today" : "daily.past",
                new Term.Moment(date.atStartOfDay(), "pattern.day")));
    }

    private void turn(int months) {
        listener.get().onDate(date.plusMonths(months));
    }

    private static HBox week(LocalDate first, Function<LocalDate, Region> cell) {
        return Controls.evenRow(first.datesUntil(first.plusDays(WEEK)).map(cell).toList());
    }

    private Region day(LocalDate day, DailyState state) {
        int solved = state.solved().getOrDefault(day, Set.of()).size();
        HBox dots = Controls.styled(new HBox(), "day-dots");
        IntStream.range(0, solved).forEach(level -> dots.getChildren().add(Controls.styled(new Region(), "day-dot")));
        ToggleButton button = Controls.styled(new ToggleButton(String.valueOf(day.getDayOfMonth()), dots), "day");
        button.setId("day-" + day);
        button.setAccessibleText(
                wording.text("daily.day", new Term.Moment(day.atStartOfDay(), "pattern.day"), Term.count(solved)));
        button.setVisible(day.getMonth() == date.getMonth());
        button.setDisable(day.isAfter(state.today()));
        button.setSelected(day.equals(date));
        button.setFocusTraversable(day.equals(date));
        button.setOnAction(event -> listener.get().onDate(day));
        button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isArrowKey()) {
                event.consume();
                listener.get()
                        .onDate(day.plusDays(
                                switch (event.getCode()) {
                                    case LEFT, KP_LEFT -> -1;
                                    case RIGHT, KP_RIGHT -> 1;
                                    case UP, KP_UP -> -WEEK;
                                    default -> WEEK;
                                }));
            }
        });
        return button;
    }
}
