package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.text.Message;

/**
 * Something that the frame has to say.
 *
 * @param offer the label of a button that goes with it
 */
public record Notice(List<Message> text, Optional<Message> offer) {
    public static final Notice NONE = new Notice(List.of(), Optional.empty());
}
