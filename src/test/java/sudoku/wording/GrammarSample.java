package sudoku.wording;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Prints what {@link Grammar} does in several languages, so that a packaged program's answers can be checked. */
public final class GrammarSample {
    private GrammarSample() {}

    public static void main(String[] arguments) {
        System.out.writeBytes(text().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    public static String text() {
        StringJoiner lines = new StringJoiner("\n");
        for (String tag : List.of("en", "en-001", "de", "fr", "es", "pt", "it", "ja", "zh", "ru")) {
            Locale locale = Locale.forLanguageTag(tag);
            Grammar grammar = new Grammar(locale, locale);
            lines.add(tag + " " + grammar.grouped(1_000_000));
            for (Grammar.Joiner joiner : Grammar.Joiner.values()) {
                lines.add(grammar.join(List.of("1", "2", "3"), joiner));
            }
            for (long count : List.of(0, 1, 2, 5, 21, 1_000_000)) {
                lines.add(count + " " + grammar.category(count));
            }
        }
        return lines.toString();
    }
}
