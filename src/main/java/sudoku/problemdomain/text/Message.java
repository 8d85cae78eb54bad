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

    /** The same, with its cells written in a notation. */
    public Message in(Notation notation) {
        return notation == Notation.WORDS
                ? this
                : new Message(
                        key, terms.stream().map(term -> in(notation, term)).toList());
    }

    private static Term in(Notation notation, Term term) {
        if (term instanceof Message inner) {
            return inner.in(notation);
        } else if (term instanceof Term.Items list) {
            return Term.items(
                    list.items().stream().map(item -> in(notation, item)).toList());
        }
        return term instanceof Term.Cells cells
                ? new Term.Cells(cells.geometry(), cells.cells(), cells.role(), true)
                : term;
    }
}
