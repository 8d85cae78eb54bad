package sudoku.problemdomain.text;

import java.util.regex.Pattern;

/** Makes a name of someone's text: one line that any font engine will draw in the order in which it was written. */
public final class OneLine {
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+");

    /** Marks that turn the direction of all that follows, and halves of a character. With either, the toolkit draws too little. */
    private static final Pattern UNDRAWABLE = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069\\p{Cs}]");

    private OneLine() {}

    public static String of(String text) {
        return GAPS.matcher(drawable(text)).replaceAll(" ").strip();
    }

    /** Cut to so many characters. */
    public static String of(String text, int longest) {
        String line = of(text);
        return line.substring(0, line.offsetByCodePoints(0, Math.min(longest, line.codePointCount(0, line.length()))));
    }

    /** For a text that keeps its lines. */
    public static String drawable(String text) {
        return UNDRAWABLE.matcher(text).replaceAll("");
    }
}
