package sudoku.problemdomain.game;

import sudoku.problemdomain.text.OneLine;

/**
 * What a puzzle's setter says of it, besides its title. It is plain text, which is shown and passed on but never interpreted.
 *
 * @param author one line, or ""
 * @param rules the rules in the setter's own words, or ""
 * @param undrawn whether the puzzle came with drawings or colors that are no clues here, and are left out
 */
public record Preface(String author, String rules, boolean undrawn) {
    public static final int LONGEST_AUTHOR = 80;
    public static final int LONGEST_RULES = 4000;
    public static final Preface NONE = new Preface("", "", false);

    public Preface {
        author = cut(OneLine.of(author), LONGEST_AUTHOR);
        rules = cut(
                OneLine.drawable(rules)
                        .replaceAll("\\R", "\n")
                        .replaceAll("[\\h\\p{Cc}&&[^\\n]]+", " ")
                        .replaceAll(" ?\n ?", "\n")
                        .replaceAll("\n{3,}", "\n\n"),
                LONGEST_RULES);
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    private static String cut(String text, int longest) {
        String all = text.strip();
        return all.codePointCount(0, all.length()) <= longest
                ? all
                : all.substring(0, all.offsetByCodePoints(0, longest - 1)) + "…";
    }
}
