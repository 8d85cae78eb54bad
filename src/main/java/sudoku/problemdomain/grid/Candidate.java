package sudoku.problemdomain.grid;

import java.util.List;

/** A digit in a cell, as a possibility. */
public record Candidate(int cell, int digit) {
    /** One digit in each of some cells. */
    public static List<Candidate> in(CellSet cells, int digit) {
        Candidate[] all = new Candidate[cells.size()];
        for (int index = 0, cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            all[index++] = new Candidate(cell, digit);
        }
        return List.of(all);
    }
}
