package sudoku.userinterface.view.exchange;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.ExportState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.SheetContent;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Segments;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.wording.Wording;

/** The formats, and the buttons that copy or save in one. */
public final class ExportView extends PresentedView<IUserInterfaceContract.Export.EventListener>
        implements IUserInterfaceContract.Export.View, SheetContent {
    private final Label subject = Controls.paragraph("", "muted");
    private final Segments<Optional<Format>> formats = Segments.list(
            wording,
            "format",
            format -> "export." + id(format),
            format -> listener.get().onFormat(format));

    public ExportView(Wording wording) {
        super(wording);
    }

    @Override
    public void render(ExportState state) {
        subject.setText(wording.text(state.subject()));
        formats.render(state.formats(), state.format());
    }

    @Override
    public SheetView sheet(Runnable close) {
        Button copy = Controls.button(
                wording,
                new Action("export-copy", Feather.COPY, () -> listener.get().onCopy()),
                "accent");
        Button save = Controls.button(
                wording,
                new Action("export-save", Feather.DOWNLOAD, () -> listener.get().onSave()));
        return new SheetView(
                        wording,
                        Sheet.EXPORT,
                        close,
                        formats::requestFocus,
                        subject,
                        Controls.scrolling(formats.node()),
                        Controls.evenRow(List.of(copy, save), "button-row"))
                .onEnter(copy::fire);
    }

    private static String id(Optional<Format> format) {
        return format.map(Ids::of).orElse("png");
    }
}
