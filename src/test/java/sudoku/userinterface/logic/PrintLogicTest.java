package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.GameGenerator;
import sudoku.printing.Printer;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.PrintOrder;
import sudoku.userinterface.PrintState;
import sudoku.userinterface.logic.exchange.PrintLogic;

class PrintLogicTest extends PresenterTest {
    private static final GridKind KILLER = new GridKind(Variant.KILLER, 9);

    private final Recorder<PrintState> view = new Recorder<>(PrintState.class);
    private final PaperTray printer = new PaperTray();
    private PrintLogic print;
    private Path file;

    /** A printer that keeps what it is given. */
    private final class PaperTray implements Printer {
        final List<byte[]> jobs = new ArrayList<>();
        boolean installed = true;
        boolean jammed;
        boolean confirmed = true;
        double progress;

        @Override
        public boolean isInstalled() {
            return installed;
        }

        @Override
        public boolean print(byte[] pdf, Budget budget) throws IOException {
            if (jammed) {
                throw new IOException("jammed");
            }
            progress = view.state().progress().orElseThrow();
            return confirmed && jobs.add(pdf);
        }
    }

    @BeforeEach
    void openTheSheet() {
        file = folder.resolve("book.pdf");
        rig.target = Optional.of(file);
        print = new PrintLogic(
                view.as(IUserInterfaceContract.Print.View.class),
                rig.services,
                rig.shell,
                printer,
                () -> rig.control.subject().orElseThrow());
        print.onOpened();
    }

    @Test
    void aPuzzleWithoutASingleSolutionIsPointedOut() {
        rig.work();
        assertThat(view.state().preview().remarks()).isEmpty();
        Subject open = Subject.of("subject.draft", PortablePuzzle.of(Puzzles.of(".".repeat(81))));
        new PrintLogic(view.as(IUserInterfaceContract.Print.View.class), rig.services, rig.shell, printer, () -> open)
                .onOpened();
        rig.work();

        assertThat(English.WORDING.paragraph(view.state().preview().remarks()))
                .startsWith("No. 1 has no single solution");
    }

    @Test
    void aMixedBookletIsPreviewedSavedAndPrintedAlike() throws IOException {
        print.onSource(PrintOrder.Source.BOOKLET);
        print.onBatch(0, new PrintOrder.Batch(3, GridKind.USUAL, Level.HARD));
        print.onAddBatch();
        print.onBatch(1, new PrintOrder.Batch(2, KILLER, Level.EASY));
        print.onSetup(new PageSetup(2, PageSetup.Paper.A4, true));
        print.onTitle("For Ann");
        rig.work();
        print.onPage(1);
        rig.work();
        PrintState.Preview preview = view.state().preview();

        print.onSave();
        rig.work();
        print.onPrint();
        rig.work();

        try (PDDocument saved = Loader.loadPDF(file.toFile());
                PDDocument printed = Loader.loadPDF(printer.jobs.get(0))) {
            assertThat(saved.getNumberOfPages()).isEqualTo(preview.pages()).isEqualTo(4);
            assertThat(new PDFTextStripper().getText(saved))
                    .containsSubsequence(
                            "For Ann", "No. 1 · Hard", "No. 3 · Hard", "No. 4 · Easy · Killer", "Solutions", "No. 5")
                    .isEqualTo(new PDFTextStripper().getText(printed));
            PagePicture shown = preview.picture().orElseThrow();
            BufferedImage page =
                    new PDFRenderer(saved).renderImage(1, (shown.height() + 0.5f) / PDRectangle.A4.getHeight());
            assertThat(IntBuffer.wrap(page.getRGB(0, 0, shown.width(), shown.height(), null, 0, shown.width())))
                    .isEqualTo(shown.argb());
        }
        assertThat(printer.progress).isEqualTo(1);
        assertThat(view.state().progress()).isEmpty();
        assertThat(rig.toast()).isEqualTo("Sent to the printer.");
    }

    @Test
    void onePuzzleHasItsPageWhateverWasChosenForABooklet() {
        print.onSource(PrintOrder.Source.BOOKLET);
        print.onSetup(new PageSetup(6, PageSetup.Paper.A4, true));
        print.onSource(PrintOrder.Source.BLANK);

        assertThat(view.state().order().setup().perPage()).isEqualTo(1);
        assertThat(view.state().perPage()).isEmpty();
    }

    @Test
    void thePreviewStaysOnAPageThatThereIs() {
        rig.work();
        print.onPage(99);
        rig.work();
        assertThat(view.state().preview().page()).isEqualTo(1);

        print.onSetup(new PageSetup(1, PageSetup.Paper.LETTER, false));
        rig.work();

        assertThat(view.state().preview().page()).isZero();
        assertThat(view.state().preview().drawing()).isFalse();
    }

    @Test
    void aBookletKeepsWithinItsLimitAndToLevelsThatItsKindsHave() {
        GridKind tiny = new GridKind(Variant.CLASSIC, 4);
        print.onAddBatch();
        print.onBatch(1, new PrintOrder.Batch(999, tiny, Level.MASTER));
        print.onAddBatch();

        assertThat(view.state().order().total()).isEqualTo(PrintOrder.MOST);
        assertThat(view.state().order().batches())
                .hasSize(2)
                .last()
                .extracting(PrintOrder.Batch::level)
                .isIn(GameGenerator.levels(tiny));
    }

    @Test
    void whatKeepsPagesFromPaperIsSaid() {
        printer.confirmed = false;
        print.onPrint();
        rig.work();
        assertThat(rig.toast()).isEqualTo("Nothing was printed.");

        printer.jammed = true;
        print.onPrint();
        rig.work();
        assertThat(rig.warning()).startsWith("The printer did not take the pages.");

        printer.installed = false;
        print.onPrint();
        rig.work();
        assertThat(rig.warning()).contains("No printer is installed.");
        assertThat(view.state().progress()).isEmpty();
    }

    @Test
    void aCancelledBookLeavesNoFileAndNoPaper() {
        print.onSave();
        print.onCancel();
        print.onPrint();
        print.onCancel();
        rig.work();

        assertThat(folder.toFile().list()).noneMatch(name -> name.contains("pdf"));
        assertThat(printer.jobs).isEmpty();
    }

    @Test
    void aBookDoesNotReplaceAFileOfAnotherKind() throws IOException {
        Files.writeString(file, "Dear Ann");

        print.onSave();
        rig.work();

        assertThat(rig.warning()).contains("is not a .pdf file");
        assertThat(file).hasContent("Dear Ann");
    }
}
