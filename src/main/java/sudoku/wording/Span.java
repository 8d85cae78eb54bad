package sudoku.wording;

import sudoku.problemdomain.Role;

/** A stretch of a sentence, with the role of the marks that it names. */
public record Span(String text, Role role) {}
