package sudoku.userinterface;

import sudoku.problemdomain.grid.CellSet;

/** Something that has just happened to some cells, for the board to show with a short motion. */
public record Cue(Kind kind, CellSet cells) {

    public enum Kind {
        PLACED,
        /** The cells are a house that is now full, or all those of one digit. */
        COMPLETED,
        REFUSED,
        WON
    }
}
