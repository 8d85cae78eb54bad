package sudoku.userinterface.view;

import sudoku.userinterface.view.controls.SheetView;

/** A view that lives on a sheet, and has a presenter of its own. */
public interface SheetContent {
    /** Called once, when the sheet is first shown. */
    SheetView sheet(Runnable close);

    default void onClosed() {}
}
