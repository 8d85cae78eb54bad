package sudoku.problemdomain.rules;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Rule;

/** Every rule that this version knows. */
public final class Rules {
    public static final Rule FALLING_DIAGONAL = new DiagonalRule(false);
    public static final Rule RISING_DIAGONAL = new DiagonalRule(true);
    public static final Rule CAGE = new CageRule();

    /** Both diagonals, as a diagonal puzzle has them. */
    public static final List<Clue> DIAGONALS = List.of(Clue.of(FALLING_DIAGONAL), Clue.of(RISING_DIAGONAL));

    /** A rule, and what players call a puzzle that has it. */
    private record Row(Rule rule, Variant variant) {}

    private static final List<Row> ROWS = List.of(
            new Row(FALLING_DIAGONAL, Variant.DIAGONAL),
            new Row(RISING_DIAGONAL, Variant.DIAGONAL),
            new Row(CAGE, Variant.KILLER));

    private Rules() {}

    public static List<Rule> all() {
        return ROWS.stream().map(Row::rule).toList();
    }

    public static Optional<Rule> withId(String id) {
        return all().stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    /** Throws for a rule without a row, whose puzzles would otherwise be named and counted as classic ones. */
    static Variant variantOf(Rule rule) {
        return ROWS.stream()
                .filter(row -> row.rule.equals(rule))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The rule " + rule.id() + " has no row"))
                .variant;
    }
}
