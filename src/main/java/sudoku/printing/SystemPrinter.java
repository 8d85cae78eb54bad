package sudoku.printing;

import java.awt.GraphicsEnvironment;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.printing.PDFPageable;
import sudoku.problemdomain.reasoning.Budget;

/** The computer's printers, through the print dialog that Java has for the system. The pages go as lines, not as pictures. */
public final class SystemPrinter implements Printer {
    @Override
    public boolean isInstalled() {
        // Otherwise Java keeps its list for minutes, and misses a printer that the player has just added.
        System.setProperty("sun.java2d.print.polling", "false");
        return !GraphicsEnvironment.isHeadless() && PrinterJob.lookupPrintServices().length > 0;
    }

    @Override
    public boolean print(byte[] pdf, Budget budget) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PrinterJob job = PrinterJob.getPrinterJob();
            if (job.getPrintService() == null) {
                // There is no default printer, and without one the dialog does not open.
                job.setPrintService(
                        Stream.of(PrinterJob.lookupPrintServices()).findFirst().orElseThrow(PrinterException::new));
            }
            job.setJobName(document.getDocumentInformation().getTitle());
            job.setPageable(new PDFPageable(document));
            if (!job.printDialog() || budget.isCancelled()) {
                return false;
            }
            job.print();
            return true;
        } catch (PrinterException e) {
            throw new IOException(e);
        }
    }
}
