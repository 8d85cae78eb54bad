package sudoku.userinterface.logic.play;

import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.grid.Geometry;
import sudoku.userinterface.Mode;

/** How digits are being put on the board: in which mode, and which one a click places, or 0. */
record InputMode(Mode mode, int armed) {
    static final InputMode PLAIN = new InputMode(Mode.DIGIT, 0);

    /** A digit that the new mode has no key for is put down. */
    InputMode in(Mode next, Geometry geometry) {
        return new InputMode(next, armed <= keyCount(next, geometry) ? armed : 0);
    }

    /** Picking the armed digit again puts it down. */
    InputMode arming(int digit, Geometry geometry) {
        return digit <= keyCount(mode, geometry) ? new InputMode(mode, armed == digit ? 0 : digit) : this;
    }

    /** The armed digit, unless what is armed is a color. */
    int digit() {
        return mode == Mode.COLOR ? 0 : armed;
    }

    private static int keyCount(Mode mode, Geometry geometry) {
        return mode == Mode.COLOR ? CellContent.COLORS : geometry.size();
    }
}
