package sudoku.userinterface.logic.pages;

import sudoku.userinterface.Choice;

/** Pages to leaf through, by the arrows, by Previous and Next, or by picking one from the card's list. */
public abstract class Tour {
    private int index;

    public final Page page() {
        return page(index());
    }

    public final int index() {
        return Math.max(0, Math.min(index, count() - 1));
    }

    public final void turnTo(int wanted) {
        index = wanted;
    }

    public final void turn(int pages) {
        turnTo(index() + pages);
    }

    /** Returns whether the choice was the tour's own. */
    public boolean choose(Choice choice) {
        if (choice == Choice.NEXT || choice == Choice.PREVIOUS) {
            turn(choice == Choice.NEXT ? 1 : -1);
            return true;
        }
        return false;
    }

    protected abstract int count();

    protected abstract Page page(int number);
}
