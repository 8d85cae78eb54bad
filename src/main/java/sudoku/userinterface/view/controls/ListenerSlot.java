package sudoku.userinterface.view.controls;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A view's listener. The presenter needs the view to exist first, so this is filled in afterwards. */
public final class ListenerSlot<L> {
    private @Nullable L listener;

    public void connect(L value) {
        listener = value;
    }

    public L get() {
        return Objects.requireNonNull(listener, "The view has no listener yet");
    }
}
