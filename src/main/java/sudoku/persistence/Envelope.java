package sudoku.persistence;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * The wrapping of every stored file. It never changes, so that any version can tell a newer file from a damaged one.
 *
 * <pre>
 *   "SUDOKU" CR LF | version: 4 bytes | length: 4 bytes | payload | CRC-32 of all before it: 4 bytes
 * </pre>
 */
record Envelope(int version, ByteBuffer payload, int checksum) {
    private static final byte[] MAGIC = "SUDOKU\r\n".getBytes(StandardCharsets.US_ASCII);
    private static final int OVERHEAD = MAGIC.length + 3 * Integer.BYTES;

    static byte[] wrap(int version, byte[] payload) {
        ByteBuffer file = ByteBuffer.allocate(OVERHEAD + payload.length);
        file.put(MAGIC).putInt(version).putInt(payload.length).put(payload);
        return file.putInt(checksum(file.array())).array();
    }

    /** Empty if the bytes are not a whole, unaltered envelope. */
    static Optional<Envelope> open(byte[] bytes) {
        if (bytes.length < OVERHEAD || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            return Optional.empty();
        }
        ByteBuffer file = ByteBuffer.wrap(bytes).position(MAGIC.length);
        int version = file.getInt();
        int length = file.getInt();
        int checksum = file.getInt(bytes.length - Integer.BYTES);
        boolean whole = length == bytes.length - OVERHEAD && checksum == checksum(bytes);
        return whole
                ? Optional.of(new Envelope(version, file.slice(file.position(), length), checksum))
                : Optional.empty();
    }

    InputStream stream() {
        return new ByteArrayInputStream(payload.array(), payload.arrayOffset(), payload.remaining());
    }

    /** That of a whole file. */
    static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
