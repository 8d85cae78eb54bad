package sudoku.problemdomain.reasoning;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;

/** That a digit is in one of some cells. Most often it is one cell, and the claim is just a candidate. */
public record Claim(CellSet cells, int digit) {
    public static Claim of(int cell, int digit) {
        return new Claim(CellSet.of(cell), digit);
    }

    public List<Candidate> candidates() {
        return Candidate.in(cells, digit);
    }
}
