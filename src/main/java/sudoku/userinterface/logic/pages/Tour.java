package sudoku.userinterface.logic.pages;

import sudoku.userinterface.CardButton;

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

    /** A row of the card's list was picked. */
    public void pick(int row) {
        turnTo(row);
    }

    /** An arrow key was pressed. */
    public void move(int rows, int columns) {
        turn(rows + columns);
    }

    public final CardButton next() {
        return new CardButton("next", () -> turn(1));
    }

    public final CardButton previous() {
        return new CardButton("previous", () -> turn(-1));
    }

    protected abstract int count();

    protected abstract Page page(int number);
}
