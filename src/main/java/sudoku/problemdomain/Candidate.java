package sudoku.problemdomain;

import java.util.List;

/** A digit in a cell, as a possibility. */
public record Candidate(int cell, int digit) {
    /** One digit in each of some cells. */
    public static List<Candidate> in(CellSet cells, int digit) {
        return cells.stream().mapToObj(cell -> new Candidate(cell, digit)).toList();
    }
}
