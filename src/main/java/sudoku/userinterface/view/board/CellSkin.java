package sudoku.userinterface.view.board;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.SkinBase;
import javafx.scene.control.TextField;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import sudoku.drawing.NoteLayout;
import sudoku.drawing.Point;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.userinterface.CellState;
import sudoku.userinterface.view.controls.Controls;

/** Draws a cell's digit, pencil marks and mistake flag. Most cells never need most of these, so each is made on first use. */
final class CellSkin extends SkinBase<TextField> {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final double FLAG = 0.24;

    private final NoteLayout layout;
    private final BoardFonts fonts;
    private final Text digit;
    private final Map<Integer, Text> notes = new HashMap<>();
    private final Map<Integer, Text> corners = new HashMap<>();
    private @Nullable Polygon flag;
    private @Nullable Circle halo;
    private CellState state = CellState.BLANK;

    CellSkin(TextField cell, NoteLayout layout, BoardFonts fonts) {
        super(cell);
        this.layout = layout;
        this.fonts = fonts;
        digit = BoardFonts.text("", fonts.entry, "digit");
        digit.textProperty().bind(cell.textProperty());
        consumeMouseEvents(false);
        getChildren().add(digit);
    }

    Node digitNode() {
        return digit;
    }

    void render(CellState next) {
        boolean given = next.flags().contains(CellState.Flag.GIVEN);
        if (given != state.flags().contains(CellState.Flag.GIVEN)) {
            digit.fontProperty().bind(given ? fonts.given : fonts.entry);
        }
        boolean mistake = next.flags().contains(CellState.Flag.MISTAKE);
        if (mistake && flag == null) {
            flag = added(new Polygon(), "flag");
        }
        if (flag != null) {
            flag.setVisible(mistake);
        }
        if (next.lit() != 0 && halo == null) {
            halo = added(new Circle(), "halo");
        }
        if (halo != null) {
            halo.setVisible(next.lit() != 0);
        }
        state = next;
        show(notes, next.notes(), "note");
        show(corners, next.corners(), "corner");
        getSkinnable().requestLayout();
    }

    @Override
    protected void layoutChildren(double x, double y, double side, double height) {
        BoardFonts.center(digit, side / 2, side * (layout.caged() ? 0.55 : 0.5));
        int[] marked = state.corners().stream().toArray();
        for (int index = 0; index < marked.length; index++) {
            double room = side * layout.width() / Math.max(2, (marked.length + 1) / 2);
            place(corners, marked[index], layout.corner(index, marked.length), side, room);
        }
        int[] noted = state.notes().stream().toArray();
        double step = Math.min(fonts.note.get().getSize() * 0.7 / side, layout.width() / noted.length);
        for (int index = 0; index < noted.length; index++) {
            Point inRow = new Point(
                    0.5 + (index - (noted.length - 1) / 2.0) * step,
                    layout.middle().y());
            place(
                    notes,
                    noted[index],
                    marked.length == 0 ? layout.spot(noted[index]) : inRow,
                    side,
                    marked.length == 0 ? side : step * side);
        }
        if (flag != null) {
            flag.getPoints().setAll(side, side, side * (1 - FLAG), side, side, side * (1 - FLAG));
        }
    }

    /** Centers a mark on a spot, shrinking it if it is wider than its room. */
    private void place(Map<Integer, Text> texts, int mark, Point spot, double side, double room) {
        Text text = Objects.requireNonNull(texts.get(mark));
        BoardFonts.center(text, spot.x() * side, spot.y() * side);
        double scale = Math.min(1, room / (text.getFont().getSize() * 0.66));
        text.setScaleX(scale);
        text.setScaleY(scale);
        if (halo != null && mark == state.lit()) {
            halo.setCenterX(spot.x() * side);
            halo.setCenterY(spot.y() * side);
            halo.setRadius(text.getFont().getSize() * 0.62 * scale);
        }
    }

    private void show(Map<Integer, Text> texts, DigitSet wanted, String style) {
        for (int mark : wanted) {
            texts.computeIfAbsent(mark, missing -> {
                Text text = BoardFonts.text(String.valueOf(DigitSet.symbol(missing)), fonts.note, style);
                getChildren().add(text);
                return text;
            });
        }
        texts.forEach((mark, text) -> {
            text.setVisible(wanted.contains(mark));
            boolean lit = mark == state.lit();
            if (lit != text.getPseudoClassStates().contains(LIT)) {
                text.pseudoClassStateChanged(LIT, lit);
                text.fontProperty().bind(lit ? fonts.strongNote : fonts.note);
            }
        });
    }

    /** Adds a shape behind the texts. */
    private <S extends Shape> S added(S shape, String style) {
        shape.setManaged(false);
        getChildren().add(0, Controls.styled(shape, style));
        return shape;
    }
}
