package sudoku.problemdomain.text;

import java.util.List;

/** Something to say, before it is put into a language: a key in the resource bundles, and its arguments. */
public record Message(String key, List<Term> terms) implements Term {
    public Message {
        terms = List.copyOf(terms);
    }

    public static Message of(String key, Term... terms) {
        return new Message(key, List.of(terms));
    }
}
