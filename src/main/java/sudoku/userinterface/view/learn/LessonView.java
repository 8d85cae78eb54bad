package sudoku.userinterface.view.learn;

import atlantafx.base.controls.Spacer;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LessonState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.CardView;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Keypad;
import sudoku.userinterface.view.controls.Segments;
import sudoku.userinterface.view.controls.SideColumn;
import sudoku.wording.Wording;

/** A board, and beside it the lesson's name and progress, its card and, while a question is open, a keypad. */
public final class LessonView extends PresentedView<IUserInterfaceContract.Learn.EventListener>
        implements IUserInterfaceContract.Learn.View, ScreenView {
    private static final PseudoClass LARGE = PseudoClass.getPseudoClass("large");

    private final BoardView board = new BoardView(wording, listener::get);
    private final Keypad keypad = new Keypad(wording, digit -> listener.get().onDigit(digit));
    private final CardView card = new CardView(wording, listener::get);
    private final Label title = Controls.paragraph("", "tile-title");
    private final Label subtitle = Controls.paragraph("", "muted", "small-text");
    private final HBox dots = Controls.styled(new HBox(), "drill-dots");
    private final Segments<Integer> digits = Segments.row(
            "filter",
            digit -> digit == 0 ? wording.text("filter.all") : String.valueOf(DigitSet.symbol(digit)),
            digit -> listener.get().onFilter(digit));
    private final HBox filter = Controls.styled(
            new HBox(Controls.unshrinking(Controls.label(wording, "filter.label", "muted")), digits.node()),
            "button-row");
    private final Action leave = new Action("leave-lesson", Feather.CHEVRON_LEFT, this::leave, "Esc");
    private final Action nextFilter = new Action("next-filter", Feather.FILTER, this::nextFilter, "F");
    private final Action erase =
            new Action("erase", Feather.DELETE, () -> listener.get().onErase(), "Delete", "Backspace");
    private final Action nudge =
            new Action("hint", Feather.HELP_CIRCLE, () -> listener.get().onNudge(), "H");
    private final Button back = Controls.iconButton(wording, leave);
    private final HBox head =
            Controls.styled(new HBox(back, new VBox(title, subtitle), new Spacer(), dots), "side-head");
    private final SideColumn side = new SideColumn(head, card, filter, keypad);
    private @Nullable LessonState shown;

    public LessonView(Wording wording) {
        super(wording);
        title.setId("lesson-title");
        dots.setId("dots");
        dots.setMinWidth(Region.USE_PREF_SIZE);
        HBox.setHgrow(digits.node(), Priority.ALWAYS);
    }

    @Override
    public void render(LessonState state) {
        if (shown == null || !shown.dots().equals(state.dots())) {
            dots.getChildren().setAll(state.dots().stream().map(LessonView::dot).toList());
            dots.setAccessibleText(wording.text(
                    "drill.dots",
                    Term.count(Collections.frequency(state.dots(), LessonState.Dot.RIGHT)),
                    Term.count(state.dots().size())));
        }
        shown = state;
        title.setText(wording.text(state.title()));
        subtitle.setText(wording.text(state.subtitle()));
        back.setText(wording.text(state.leave().label()));
        Controls.setTip(back, wording.text(state.leave().tip()));
        board.render(state.board());
        state.keypad().ifPresent(keypad::render);
        digits.render(
                IntStream.rangeClosed(0, state.board().geometry().size())
                        .boxed()
                        .toList(),
                state.filter().orElse(0));
        nextFilter.setEnabled(state.filter().isPresent());
        card.pseudoClassStateChanged(LARGE, state.large() && !side.isLow());
        card.render(state.card());
        side.show(
                state.keypad().isEmpty()
                        ? new SideColumn.Plan(List.of(head, card), card, false, List.of())
                        : new SideColumn.Plan(
                                state.filter().isPresent()
                                        ? List.of(head, card, filter, keypad)
                                        : List.of(head, card, keypad),
                                side.isLow() ? card : keypad,
                                !side.isLow(),
                                List.of(filter)));
    }

    @Override
    public Region main() {
        return board;
    }

    @Override
    public Optional<Region> side() {
        return Optional.of(side);
    }

    @Override
    public List<Action> actions() {
        return List.of(card.confirm(), nudge, nextFilter, erase, leave);
    }

    @Override
    public List<String> gestures() {
        return List.of("digit", "move", "several", "note-click");
    }

    @Override
    public Optional<BoardView> board() {
        return Optional.of(board);
    }

    private void leave() {
        listener.get().onButton(Objects.requireNonNull(shown).leave());
    }

    private void nextFilter() {
        LessonState state = Objects.requireNonNull(shown);
        listener.get()
                .onFilter((state.filter().orElse(0) + 1)
                        % (state.board().geometry().size() + 1));
    }

    private static Label dot(LessonState.Dot dot) {
        Label icon = Controls.icon(
                switch (dot) {
                    case RIGHT -> Feather.CHECK_CIRCLE;
                    case MISSED -> Feather.MINUS_CIRCLE;
                    case OPEN -> Feather.CIRCLE;
                },
                "standing");
        Controls.mark(icon, dot, true);
        return icon;
    }
}
