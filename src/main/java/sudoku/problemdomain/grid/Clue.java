package sudoku.problemdomain.grid;

import java.util.List;

/**
 * One use of a rule: a thing that is drawn on the grid.
 *
 * @param cells in the order that the rule gives a meaning to, or else in reading order; none for a rule of the whole grid
 * @param values its numbers, such as a cage's sum
 */
public record Clue(Rule rule, List<Integer> cells, List<Integer> values) {
    public Clue {
        cells = List.copyOf(cells);
        values = List.copyOf(values);
    }

    /** A rule for the whole grid. */
    public static Clue of(Rule rule) {
        return new Clue(rule, List.of(), List.of());
    }

    public static Clue of(Rule rule, CellSet cells, Integer... values) {
        return new Clue(rule, cells.stream().boxed().toList(), List.of(values));
    }

    public Indices indices() {
        return new Indices(cells.stream().mapToInt(Integer::intValue).toArray());
    }

    public CellSet cellSet() {
        return CellSet.of(cells.stream().mapToInt(Integer::intValue).toArray());
    }

    /** All that it says, as text. Stored ids are made from this, so it must never change. */
    public String signature() {
        return rule.id() + cells + values;
    }
}
