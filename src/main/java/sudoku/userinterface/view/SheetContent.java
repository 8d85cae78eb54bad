package sudoku.userinterface.view;

import java.util.Optional;
import javafx.scene.layout.Region;
import sudoku.userinterface.view.controls.SheetView;

/** A view that lives on a sheet, and has a presenter of its own. */
public interface SheetContent {
    /** Called once, when the sheet is first shown. */
    SheetView sheet(Runnable close);

    /** What takes the place of the screen's main part while the sheet shows. */
    default Optional<Region> main() {
        return Optional.empty();
    }

    default void onClosed() {}
}
