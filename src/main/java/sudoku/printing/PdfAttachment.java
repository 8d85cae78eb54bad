package sudoku.printing;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile;

/**
 * The puzzles that a PDF of our own carries. Its pages would give their digits alone. Tools that join, split or write on pages
 * keep the attachment, so a seal ties it to the pages that it was made with.
 */
public final class PdfAttachment {
    private static final String NAME = "sudoku-puzzles.json";
    private static final String SEAL = "SudokuSeal";

    /** In bytes, once unpacked: some ten thousand puzzles. */
    private static final int LARGEST = 16 << 20;

    private PdfAttachment() {}

    /** For a document whose pages are all drawn. */
    static void addTo(PDDocument document, String puzzles) throws IOException {
        PDEmbeddedFile content = new PDEmbeddedFile(
                document, new ByteArrayInputStream(puzzles.getBytes(StandardCharsets.UTF_8)), COSName.FLATE_DECODE);
        content.getCOSObject().setString(SEAL, seal(document, content.getCOSObject()));
        PDComplexFileSpecification file = new PDComplexFileSpecification();
        file.setFile(NAME);
        file.setEmbeddedFile(content);
        PDEmbeddedFilesNameTreeNode files = new PDEmbeddedFilesNameTreeNode();
        files.setNames(Map.of(NAME, file));
        new PDDocumentNameDictionary(document.getDocumentCatalog()).setEmbeddedFiles(files);
    }

    /** Empty for any other PDF, and for one of ours that has been changed, damaged or written on. */
    public static Optional<String> in(File pdf) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            Optional<PDEmbeddedFilesNameTreeNode> files = Optional.ofNullable(
                            document.getDocumentCatalog().getNames())
                    .map(PDDocumentNameDictionary::getEmbeddedFiles);
            PDComplexFileSpecification own =
                    files.isEmpty() ? null : files.get().getValue(NAME);
            if (own == null || isWrittenOn(document)) {
                return Optional.empty();
            }
            COSStream content = own.getEmbeddedFile().getCOSObject();
            return seal(document, content).equals(content.getString(SEAL)) ? unpack(content) : Optional.empty();
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // The pages may still be read, and if they cannot, that says why.
            return Optional.empty();
        }
    }

    /** PDFBox would unpack all of it, however large, before giving the first byte. */
    private static Optional<String> unpack(COSStream content) throws IOException {
        try (InputStream in = new InflaterInputStream(content.createRawInputStream())) {
            byte[] bytes = in.readNBytes(LARGEST);
            return in.read() < 0 ? Optional.of(new String(bytes, StandardCharsets.UTF_8)) : Optional.empty();
        }
    }

    /** The count of pages, and a checksum of what they and the attachment hold, as it is packed. */
    private static String seal(PDDocument document, COSStream attachment) throws IOException {
        Set<COSStream> streams = new LinkedHashSet<>();
        for (PDPage page : document.getPages()) {
            page.getContentStreams().forEachRemaining(stream -> streams.add(stream.getCOSObject()));
        }
        streams.add(attachment);
        CRC32 sum = new CRC32();
        OutputStream summed = new CheckedOutputStream(OutputStream.nullOutputStream(), sum);
        for (COSStream stream : streams) {
            try (InputStream in = stream.createRawInputStream()) {
                in.transferTo(summed);
            }
        }
        return document.getNumberOfPages() + " " + sum.getValue();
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
