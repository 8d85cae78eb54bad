package sudoku.commandline;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationInk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.printing.PdfAttachment;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.testing.Photos;
import sudoku.testing.Puzzles;

class ScanCommandTest {
    private static final Puzzle EASY = Puzzles.of(Puzzles.EASY);
    private static final BufferedImage PAGE = Photos.of(Picture.of(EASY, EASY.givens()), Photos.PAPER);

    private record Result(int status, List<String> out, String err) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"jpg", "png", "gif", "bmp"})
    void aPictureIsKnownByItsContent(String format) {
        Path file = Photos.saved(PAGE, format, folder.resolve("grid.txt"));

        assertThat(run("scan", file))
                .isEqualTo(new Result(0, List.of(file + "\t" + Puzzles.EASY + "\t" + Puzzles.EASY + "\t"), ""));
    }

    @Test
    void aBookletIsReadBackWithItsRulesAndKeepsItsSolutionsToItself() throws IOException {
        Path booklet = folder.resolve("booklet.pdf");
        List<Object> puzzles = new ArrayList<>(List.of(Puzzles.EASY + " # Ann's"));
        for (String variant : List.of("killer", "arrow", "anti-knight")) {
            puzzles.addAll(run("generate", "--variant", variant, "--level", "easy", "--seed", 1)
                    .out());
        }
        run(Stream.concat(Stream.of("print", "--output", booklet), puzzles.stream())
                .toArray());

        assertThat(run("convert", "--to", "f-puzzles-json", booklet))
                .isEqualTo(run(Stream.concat(Stream.of("convert", "--to", "f-puzzles-json"), puzzles.stream())
                        .toArray()));
        assertThat(PdfAttachment.in(booklet.toFile()).orElseThrow())
                .hasLineCount(4)
                .contains("Ann's")
                .doesNotContain("solution", "ruleset");
    }

    @Test
    void aBookletThatWasWrittenOnIsReadFromItsPagesWithoutItsSolutions() throws IOException {
        Path booklet = folder.resolve("booklet.pdf");
        Path marked = folder.resolve("marked.pdf");
        run("print", "--output", booklet, "--per-page", 6, "--solutions", Puzzles.EASY, Puzzles.HARD);
        try (PDDocument document = Loader.loadPDF(booklet.toFile())) {
            document.getPage(0).setAnnotations(List.of(new PDAnnotationInk()));
            document.save(marked.toFile());
        }

        assertThat(PdfAttachment.in(marked.toFile())).isEmpty();
        assertThat(run("convert", "--to", "line", marked))
                .isEqualTo(new Result(0, List.of(Puzzles.EASY, Puzzles.HARD), ""));
    }

    @Test
    void aPictureWithoutAGridFallsShort() {
        Path file = Photos.saved(Photos.blank(300, 200, Color.WHITE), "png", folder.resolve("wall.png"));

        assertThat(run("scan", file)).isEqualTo(new Result(1, List.of(file + "\tnone"), ""));
        assertThat(run("solve", file).err()).contains("No grid was found");
    }

    @Test
    void whatCannotBeReadGetsItsCauseAndTheRestGoOn() throws IOException {
        Path whole = Photos.saved(PAGE, "jpg", folder.resolve("whole.jpg"));
        byte[] bytes = Files.readAllBytes(whole);
        byte[] huge =
                Files.readAllBytes(Photos.saved(Photos.blank(1, 1, Color.WHITE), "bmp", folder.resolve("small.bmp")));
        ByteBuffer.wrap(huge)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(18, 12_000)
                .putInt(22, 9_000)
                .putInt(34, 0)
                .putInt(2, 54 + 3 * 12_000 * 9_000);
        Path thick = folder.resolve("thick.pdf");
        try (PDDocument document = new PDDocument()) {
            Stream.generate(PDPage::new).limit(201).forEach(document::addPage);
            document.save(thick.toFile());
        }

        Result result = run(
                "scan",
                Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(bytes, bytes.length * 3 / 4)),
                Files.write(folder.resolve("huge.bmp"), huge),
                Files.writeString(folder.resolve("phone.jpg"), "\0\0\0 ftypheic"),
                Files.writeString(folder.resolve("text.png"), "BMW owners' club"),
                thick,
                whole);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).containsSubsequence("cut short", "100 megapixels", "HEIC", "no JPEG", "200 pages");
        assertThat(result.out()).hasSize(1);
    }

    private static Result run(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = SudokuCommand.run(
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new),
                new Terminal(InputStream.nullInputStream(), out, err, StandardCharsets.UTF_8, false),
                () -> 1,
                none -> {});
        return new Result(
                status, out.toString(StandardCharsets.UTF_8).lines().toList(), err.toString(StandardCharsets.UTF_8));
    }
}
