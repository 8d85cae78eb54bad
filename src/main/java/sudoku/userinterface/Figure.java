package sudoku.userinterface;

import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** A number worth showing large, and what it counts. */
public record Figure(Message value, Message caption, Accent accent) {

    public enum Accent {
        NONE,
        GOOD,
        STREAK
    }

    public static Figure of(Term value, Message caption) {
        return new Figure(Message.of("verbatim", value), caption, Accent.NONE);
    }
}
