package sudoku.userinterface.view.photo;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.PhotoState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The straightened picture beside what was read, and under them a question or the way to play. */
public final class PhotoView extends PresentedView<IUserInterfaceContract.Photo.EventListener>
        implements IUserInterfaceContract.Photo.View, ScreenView {
    /** Over a picture narrower than this, in ems, the links are only icons. */
    private static final double WORDY = 20;

    private final BoardView board = new BoardView(wording, listener::get);
    private final PicturePane picture = new PicturePane(wording, listener::get);
    private final QuestionBar bar =
            new QuestionBar(wording, button -> listener.get().onButton(button));
    private final Action corners =
            new Action("corners", Feather.CROP, () -> listener.get().onToggleCorners(), "M");
    private final Action turn =
            new Action("turn", Feather.ROTATE_CW, () -> listener.get().onTurn(), "R");
    private final Action given =
            new Action("given", Feather.BOLD, () -> listener.get().onToggleGiven(), "Space");
    private final Action back = new Action(
            "previous-grid", Feather.CHEVRON_LEFT, () -> listener.get().onGrid(-1), "Page Up");
    private final Action onward =
            new Action("next-grid", Feather.CHEVRON_RIGHT, () -> listener.get().onGrid(1), "Page Down");
    private final Action enter =
            new Action("answer", Feather.CHECK, () -> listener.get().onEnterKey(), "Enter");
    private final Label source = Controls.styled(new Label(), "tile-title");
    private final Label read = Controls.styled(new Label(), "tile-title");
    private final Button cornersLink = link(corners);
    private final Button turnLink = link(turn);
    private final Button givenLink = link(given);
    private final HBox pager =
            new HBox(Controls.iconButton(wording, back, "link"), Controls.iconButton(wording, onward, "link"));
    private final HBox leftHead = Controls.styled(new HBox(source, new Spacer(), cornersLink, turnLink), "photo-head");
    private final HBox rightHead = Controls.styled(new HBox(read, pager, new Spacer(), givenLink), "photo-head");
    private final Desk desk = new Desk();

    public PhotoView(Wording wording) {
        super(wording);
    }

    @Override
    public void render(PhotoState state) {
        boolean reading = state.board().isPresent();
        boolean switched = reading != board.isVisible();
        picture.render(state);
        state.board().ifPresent(board::render);
        bar.render(state, picture.image());
        Stream.of(board, rightHead).forEach(part -> part.setVisible(reading));
        source.setText(wording.text(reading ? "photo.straightened" : "photo.whole"));
        read.setText(
                state.grids() > 1
                        ? wording.text("photo.grid", Term.count(state.grid()), Term.count(state.grids()))
                        : wording.text("photo.what"));
        cornersLink.setText(wording.text(reading ? "action.corners" : "photo.leave-corners"));
        Controls.show(cornersLink, state.grids() > 0);
        Controls.show(turnLink, reading);
        Controls.show(pager, state.grids() > 1);
        desk.requestLayout();
        if (switched) {
            desk.requestFocus();
        }
    }

    @Override
    public Region main() {
        return desk;
    }

    @Override
    public List<Action> actions() {
        return List.of(enter, given, turn, corners, back, onward);
    }

    @Override
    public List<String> gestures() {
        return List.of("digit", "move");
    }

    @Override
    public Optional<BoardView> board() {
        return Optional.of(board).filter(BoardView::isVisible);
    }

    private Button link(Action action) {
        return Controls.unshrinking(Controls.button(wording, action, "link"));
    }

    /** Two squares of one size, as large as the window lets them be. */
    private final class Desk extends Pane {
        Desk() {
            getStyleClass().add("photo-desk");
            getChildren().addAll(leftHead, rightHead, picture, board, bar);
        }

        @Override
        public void requestFocus() {
            (board.isVisible() ? board : picture).requestFocus();
        }

        @Override
        protected void layoutChildren() {
            double gap = source.getFont().getSize();
            double width = getWidth() - snappedLeftInset() - snappedRightInset();
            double head = leftHead.prefHeight(-1);
            double foot = bar.prefHeight(width);
            double height = getHeight() - snappedTopInset() - snappedBottomInset() - head - foot - gap;
            double side = board.fit(Math.min(width / 2 - gap, height));
            double row = Math.max(2 * side + 2 * gap, Math.min(width, 62 * gap));
            double middle = Math.rint(getWidth() / 2);
            double top = snappedTopInset() + (board.isVisible() ? Math.rint((height - side) / 2) : 0);
            double left = board.isVisible() ? side : row;
            double start = Math.rint(board.isVisible() ? middle - gap - side : middle - row / 2);
            double tall = board.isVisible() ? side : height;
            Stream.of(cornersLink, turnLink, givenLink)
                    .forEach(link -> link.setContentDisplay(
                            left < WORDY * gap ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.LEFT));
            leftHead.resizeRelocate(start, top, left, head);
            picture.resizeRelocate(start, top + head, left, tall);
            rightHead.resizeRelocate(middle + gap, top, side, head);
            board.resizeRelocate(middle + gap, top + head, side, side);
            bar.resizeRelocate(Math.rint(middle - row / 2), Math.rint(top + head + tall + gap), row, foot);
        }
    }
}
