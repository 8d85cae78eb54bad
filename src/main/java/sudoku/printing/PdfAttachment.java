package sudoku.printing;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import sudoku.problemdomain.exchange.PageSetup;

/** The puzzles that a PDF of our own carries. Its pages would give their digits alone. */
public final class PdfAttachment {
    private PdfAttachment() {}

    /** Empty for any other file, and for a PDF that someone has written on, whose entries only its pages show. */
    public static Optional<String> in(File file) {
        try (PDDocument document = Loader.loadPDF(file)) {
            Optional<PDEmbeddedFilesNameTreeNode> files = Optional.ofNullable(
                            document.getDocumentCatalog().getNames())
                    .map(PDDocumentNameDictionary::getEmbeddedFiles);
            PDComplexFileSpecification own = files.isEmpty() || isWrittenOn(document)
                    ? null
                    : files.get().getValue(PageSetup.ATTACHMENT);
            return own == null
                    ? Optional.empty()
                    : Optional.of(new String(own.getEmbeddedFile().toByteArray(), StandardCharsets.UTF_8));
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // The pages may still be read, and if they cannot, that says why.
            return Optional.empty();
        }
    }

    private static boolean isWrittenOn(PDDocument document) throws IOException {
        for (PDPage page : document.getPages()) {
            if (!page.getAnnotations().isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
