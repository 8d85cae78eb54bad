package sudoku.formats;

import java.text.Normalizer;
import java.util.regex.Pattern;
import sudoku.problemdomain.text.OneLine;

/** Undoes what editors, spreadsheets and web pages do to plain text. */
final class Tidy {
    private static final int LONGEST_NAME = 200;

    /** The last is UTF-8's byte-order mark, at the head of a file that went on in Windows-1252. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x00\\x1a]|^ï»¿");

    private static final Pattern UPRIGHT = Pattern.compile("[│┃┆┇┊┋╎╏║¦]");
    private static final Pattern DRAWING = Pattern.compile("[\\u2500-\\u257f]");
    private static final Pattern DOT = Pattern.compile("[·•∙⋅・□]");
    private static final Pattern DASH = Pattern.compile("[\\u2010-\\u2015\\u2212]");

    private static final Pattern QUOTE = Pattern.compile("^\uFEFF? *>[> ]*?(?: (?! *>)|(?![> ]))");

    private Tidy() {}

    /** A mail's quote marks, full-width digits, odd spaces, an ellipsis for three dots, box-drawing characters. Tabs stay: they may part empty cells. */
    static String line(String quoted) {
        String line = quoted.indexOf('>') < 0 ? quoted : QUOTE.matcher(quoted).replaceFirst("");
        boolean plain = true;
        for (int index = 0; index < line.length(); index++) {
            plain &= line.charAt(index) < 127 && line.charAt(index) > 26;
        }
        if (plain) {
            return line;
        }
        String text = INVISIBLE
                .matcher(Normalizer.normalize(line, Normalizer.Form.NFKC))
                .replaceAll("");
        text = DRAWING.matcher(UPRIGHT.matcher(text).replaceAll("|")).replaceAll("=");
        return DASH.matcher(DOT.matcher(text).replaceAll(".")).replaceAll("-");
    }

    /** The beginning of a text, as one short line that shows where it was cut. */
    static String excerpt(String text) {
        return name(text).equals(OneLine.of(text)) ? name(text) : name(text) + "…";
    }

    /** A title or comment as one short line. */
    static String name(String text) {
        return OneLine.of(text, LONGEST_NAME);
    }
}
