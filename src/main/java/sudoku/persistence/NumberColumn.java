package sudoku.persistence;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Numbers that are mostly small, packed: seven bits to a byte, lowest first, with the top bit set while more follow, and then
 * deflated. Numbers of one meaning deflate far better apart from the others, hence columns.
 */
final class NumberColumn {
    private static final int MORE = 0x80;

    private NumberColumn() {}

    static byte[] pack(LongStream numbers) {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        numbers.forEachOrdered(number -> {
            long rest = number;
            for (; rest >>> 7 != 0; rest >>>= 7) {
                plain.write((int) rest | MORE);
            }
            plain.write((int) rest);
        });
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(plain.toByteArray()))) {
            return packed.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static PrimitiveIterator.OfLong unpack(byte[] packed) {
        LongStream.Builder numbers = LongStream.builder();
        try (InputStream plain = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            long number = 0;
            int shift = 0;
            for (byte part : plain.readAllBytes()) {
                number |= (long) (part & (MORE - 1)) << shift;
                shift += 7;
                if ((part & MORE) == 0) {
                    numbers.add(number);
                    number = 0;
                    shift = 0;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return numbers.build().iterator();
    }
}
