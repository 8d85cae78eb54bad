package sudoku.persistence;

import java.io.Serializable;
import java.util.Objects;
import sudoku.problemdomain.Cage;
import sudoku.problemdomain.Draft;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Puzzle;

/** A draft in format version 1. The arrays are laid out as in {@link SavedGameV1}. */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedDraftV1(int[] blocks, String[] diagonals, int[] cageOf, int[] cageSums, int[] givens, String name)
        implements Serializable {
    static SavedDraftV1 of(Draft draft) {
        Geometry geometry = draft.geometry();
        return new SavedDraftV1(
                Fields.blocks(geometry),
                Fields.ids(geometry.diagonals()),
                Fields.cageOf(geometry),
                geometry.cages().stream().mapToInt(Cage::sum).toArray(),
                draft.givens().toArray(),
                draft.name());
    }

    Draft toDraft() {
        return new Draft(
                new Puzzle(Fields.geometry(blocks, diagonals, cageOf, cageSums), Grid.of(givens)),
                Objects.requireNonNull(name));
    }
}
