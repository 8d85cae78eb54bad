package sudoku.wording;

import sudoku.problemdomain.text.Role;

/** A stretch of a sentence, with the role of the marks that it names. */
public record Span(String text, Role role) {}
