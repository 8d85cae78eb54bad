package sudoku.userinterface.view.controls;

import java.util.regex.Pattern;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import sudoku.problemdomain.text.Message;
import sudoku.wording.Span;
import sudoku.wording.Wording;

/** Sets sentences. */
public final class Prose {

    /** A line must not end between a word and its digit, as in "row 3" or "must be 8", nor after the sign in "= 39". */
    private static final Pattern BEFORE_DIGIT = Pattern.compile("(?<=[\\p{L}=+−×]) (?=[1-9][0-9]?\\b|[A-G][ .,])");

    private Prose() {}

    /** A message as text whose phrases are colored like the marks that they name. */
    public static TextFlow of(Wording wording, Message message) {
        TextFlow flow = Controls.styled(new TextFlow(), "prose");
        String whole = BEFORE_DIGIT.matcher(wording.text(message)).replaceAll("\u00a0");
        int end = 0;
        for (Span span : wording.spans(message)) {
            end += span.text().length();
            // The typeface sets a 1 so close to the next word that it needs a hair space more.
            String phrase = whole.substring(end - span.text().length(), end).replace("1 ", "1\u200a ");
            Text text = Controls.styled(new Text(phrase), "span");
            Controls.mark(text, span.role(), true);
            flow.getChildren().add(text);
        }
        return flow;
    }
}
