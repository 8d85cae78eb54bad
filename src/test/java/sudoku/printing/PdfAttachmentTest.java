package sudoku.printing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PdfAttachmentTest {
    interface Edit {
        void apply(PDDocument document) throws IOException;
    }

    @TempDir
    private Path folder;

    static Stream<Named<Edit>> edits() {
        return Stream.of(
                Named.of("a page more", document -> document.addPage(new PDPage())),
                Named.of("a page less", document -> document.removePage(0)),
                Named.of("pages swapped", document -> {
                    PDPage first = document.getPage(0);
                    document.removePage(0);
                    document.addPage(first);
                }),
                Named.of("drawn on", document -> draw(document, document.getPage(1), 7)),
                Named.of("other puzzles", document -> {
                    try (OutputStream out = document.getDocumentCatalog()
                            .getNames()
                            .getEmbeddedFiles()
                            .getValue("sudoku-puzzles.json")
                            .getEmbeddedFile()
                            .createOutputStream(COSName.FLATE_DECODE)) {
                        out.write('7');
                    }
                }));
    }

    @Test
    void itSurvivesBeingSavedAgain() throws IOException {
        assertThat(readBack(
                        "Zürich", document -> document.getDocumentInformation().setTitle("Sunday")))
                .contains("Zürich");
    }

    @ParameterizedTest
    @MethodSource("edits")
    void itIsNotTrustedOnceThePdfHasChanged(Edit edit) throws IOException {
        assertThat(readBack("puzzles", edit)).isEmpty();
    }

    @Test
    void oneThatUnpacksPastTheLimitIsLeftAlone() throws IOException {
        assertThat(readBack(" ".repeat((16 << 20) + 1), document -> {}).map(String::length))
                .isEmpty();
    }

    private Optional<String> readBack(String puzzles, Edit edit) throws IOException {
        File made = folder.resolve("made.pdf").toFile();
        File edited = folder.resolve("edited.pdf").toFile();
        try (PDDocument document = new PDDocument()) {
            for (int side = 1; side <= 2; side++) {
                PDPage page = new PDPage();
                document.addPage(page);
                draw(document, page, side);
            }
            PdfAttachment.addTo(document, puzzles);
            document.save(made);
        }
        try (PDDocument document = Loader.loadPDF(made)) {
            edit.apply(document);
            document.save(edited);
        }
        return PdfAttachment.in(edited);
    }

    private static void draw(PDDocument document, PDPage page, int side) throws IOException {
        try (PDPageContentStream content =
                new PDPageContentStream(document, page, PDPageContentStream.AppendMode.APPEND, true)) {
            content.addRect(0, 0, side, side);
            content.stroke();
        }
    }
}
