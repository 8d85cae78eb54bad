package sudoku.userinterface.view.board;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import sudoku.drawing.NoteLayout;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Typefaces;

/** The fonts of one board, which follow the size of its cells. Texts bind to them, since CSS would undo a plain setter. */
final class BoardFonts {
    /** Inter's digits are this tall, as a share of the font's size. */
    private static final double CAP_HEIGHT = 0.727;

    final ObjectProperty<Font> entry = new SimpleObjectProperty<>(Font.getDefault());
    final ObjectProperty<Font> given = new SimpleObjectProperty<>(Font.getDefault());
    final ObjectProperty<Font> note = new SimpleObjectProperty<>(Font.getDefault());
    final ObjectProperty<Font> strongNote = new SimpleObjectProperty<>(Font.getDefault());

    final ObjectProperty<Font> margin = new SimpleObjectProperty<>(Font.getDefault());

    void fit(double cell, NoteLayout layout) {
        margin.set(Font.font(Typefaces.REGULAR, Math.max(10, cell * layout.size() * 0.021)));
        entry.set(Font.font(Typefaces.REGULAR, cell * 0.56));
        given.set(Font.font(Typefaces.STRONG, cell * 0.56));
        double small = cell
                * Math.min(
                        0.24,
                        layout.pitch() * (cell < 56 ? 0.98 : layout.caged() || layout.clearance() > 0 ? 0.88 : 0.78));
        note.set(Font.font(Typefaces.REGULAR, small));
        strongNote.set(Font.font(Typefaces.STRONG, small));
    }

    static Text text(String content, ObservableValue<Font> font, String style) {
        Text text = Controls.styled(new Text(content), style);
        text.fontProperty().bind(font);
        text.setManaged(false);
        return text;
    }

    /** Centers a text by its ink, not by its line, on a whole pixel's baseline. */
    static void center(Text text, double x, double y) {
        text.setX(x - text.getLayoutBounds().getWidth() / 2);
        text.setY(Math.rint(y + text.getFont().getSize() * CAP_HEIGHT / 2));
    }
}
