package sudoku.problemdomain.grid;

/** Blocks or clues that no grid can have. */
public final class LayoutException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** What is wrong. Its words are under {@code flaw.ID}. */
    public enum Flaw {
        BLOCKS,
        OFF_GRID,
        TOO_MANY_CELLS,
        OVERLAP,
        /** A clue lacks cells or a number that its rule needs, or has ones that it has no use for. */
        CLUE
    }

    private final Flaw flaw;

    public LayoutException(Flaw flaw) {
        super(flaw.name());
        this.flaw = flaw;
    }

    public Flaw flaw() {
        return flaw;
    }
}
