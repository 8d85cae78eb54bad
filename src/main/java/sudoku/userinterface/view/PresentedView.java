package sudoku.userinterface.view;

import sudoku.userinterface.view.controls.ListenerSlot;
import sudoku.wording.Wording;

/** What every view with a presenter has: its words, and its listener. Both are there before a subclass makes its controls. */
public abstract class PresentedView<L> {
    protected final Wording wording;
    protected final ListenerSlot<L> listener = new ListenerSlot<>();

    protected PresentedView(Wording wording) {
        this.wording = wording;
    }

    public final void setListener(L connected) {
        listener.connect(connected);
    }
}
