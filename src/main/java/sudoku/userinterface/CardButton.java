package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** A button on a card, with what it does. Its label is under {@code choice.ID}, and its tip under {@code choice.ID.tip}. */
public record CardButton(String id, List<Term> terms, Runnable effect) {

    public CardButton(String id, Runnable effect) {
        this(id, List.of(), effect);
    }

    public Message label() {
        return new Message("choice." + id, terms);
    }

    public Message tip() {
        return Message.of("choice." + id + ".tip");
    }
}
