package sudoku.formats;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.problemdomain.text.Message;

/** The base64 flavor of lz-string, in which f-puzzles packs its links: LZW whose codes grow, each written lowest bit first. */
final class LzString {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int BITS_PER_SYMBOL = 6;

    // The first three codes are not strings: a new character of 8 bits or of 16 follows, or the text ends.
    private static final int NARROW = 0;
    private static final int WIDE = 1;
    private static final int END = 2;

    private final BitSet bits = new BitSet();
    private int position;
    private int length;

    private LzString() {}

    static String pack(String text) {
        LzString out = new LzString();
        Map<String, Integer> codes = new HashMap<>();
        int size = END + 1;
        String previous = "";
        for (int at = 0; at < text.length(); ) {
            int end = at + 1;
            while (end < text.length()
                    && codes.containsKey(text.substring(at, end))
                    && codes.containsKey(text.substring(at, end + 1))) {
                end++;
            }
            String piece = text.substring(at, end);
            Integer code = codes.get(piece);
            boolean narrow = piece.charAt(0) < 256;
            out.write(code != null ? code : narrow ? NARROW : WIDE, width(size));
            if (code == null) {
                out.write(piece.charAt(0), narrow ? 8 : 16);
                codes.put(piece, size++);
            }
            if (!previous.isEmpty()) {
                codes.putIfAbsent(previous + piece.charAt(0), size++);
            }
            previous = piece;
            at = end;
        }
        out.write(END, width(size));
        return out.text();
    }

    static String unpack(String packed) throws FormatException {
        LzString in = new LzString();
        for (char symbol : packed.replace("=", "").toCharArray()) {
            if (ALPHABET.indexOf(symbol) < 0) {
                throw damaged();
            }
            in.write(Integer.reverse(ALPHABET.indexOf(symbol)) >>> (Integer.SIZE - BITS_PER_SYMBOL), BITS_PER_SYMBOL);
        }
        List<String> table = new ArrayList<>(List.of("", "", ""));
        StringBuilder text = new StringBuilder();
        String previous = "";
        for (int code = in.read(width(table.size())); code != END; code = in.read(width(table.size()))) {
            String piece;
            if (code < END) {
                piece = String.valueOf((char) in.read(code == NARROW ? 8 : 16));
                table.add(piece);
            } else if (code < table.size() || (code == table.size() && !previous.isEmpty())) {
                piece = code < table.size() ? table.get(code) : previous + previous.charAt(0);
            } else {
                throw damaged();
            }
            if (!previous.isEmpty()) {
                table.add(previous + piece.charAt(0));
            }
            previous = piece;
            if (text.append(piece).length() > TextLines.LONGEST) {
                throw FormatException.of("input.link-too-large");
            }
        }
        return text.toString();
    }

    private static int width(int tableSize) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(tableSize);
    }

    private void write(int value, int count) {
        for (int bit = 0; bit < count; bit++) {
            bits.set(length++, (value >> bit & 1) == 1);
        }
    }

    private int read(int count) throws FormatException {
        if (position + count > length) {
            throw damaged();
        }
        int value = 0;
        for (int bit = 0; bit < count; bit++) {
            value |= bits.get(position++) ? 1 << bit : 0;
        }
        return value;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < length; start += BITS_PER_SYMBOL) {
            int symbol = 0;
            for (int bit = start; bit < start + BITS_PER_SYMBOL; bit++) {
                symbol = symbol << 1 | (bits.get(bit) ? 1 : 0);
            }
            text.append(ALPHABET.charAt(symbol));
        }
        return text + "=".repeat(-text.length() & 3);
    }

    private static FormatException damaged() {
        return FormatException.of("input.damaged", Message.of("format.sudokupad"));
    }
}
