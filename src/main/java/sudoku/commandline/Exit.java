package sudoku.commandline;

/** The exit statuses. */
final class Exit {
    static final int DONE = 0;
    /** Some puzzle had no unique solution, or what was asked for could not be generated. */
    static final int SHORTFALL = 1;
    /** Wrong usage or unreadable input. */
    static final int REFUSED = 2;

    /** Something that no input should cause. */
    static final int FAULT = 3;

    private Exit() {}
}
