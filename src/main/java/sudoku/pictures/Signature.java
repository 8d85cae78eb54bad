package sudoku.pictures;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of picture, as their first bytes tell them. A file's name says nothing. */
public enum Signature {
    JPEG("\\xFF\\xD8\\xFF"),
    PNG("\\x89PNG"),
    GIF("GIF8[79]a"),
    BMP("BM....\\x00{4}"),
    TIFF("II\\*\\x00|MM\\x00\\*"),
    WEBP("RIFF....WEBP"),
    PDF("%PDF-"),
    /** With AVIF, which shares its container. */
    HEIC("....ftyp(hei|hev|mif|msf|avi)");

    private static final int LENGTH = 12;

    private final String start;

    Signature(String start) {
        this.start = start;
    }

    /** Empty for anything else, and for what cannot be read, which the reader of texts then says why. */
    public static Optional<Signature> of(File file) {
        // Looking into a pipe would take its first bytes away.
        try (InputStream in = file.isFile() ? new FileInputStream(file) : InputStream.nullInputStream()) {
            String head = new String(in.readNBytes(LENGTH), StandardCharsets.ISO_8859_1);
            return Stream.of(values())
                    .filter(kind -> head.matches("(?s)(" + kind.start + ").*"))
                    .findFirst();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
