package sudoku.wording;

import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Fills in the templates of the resource bundles. Numbers come out the same in every locale.
 *
 * <p>In a template, <code>{0}</code> is the first term, <code>{0:or}</code> joins its digits or cells with "or" instead of "and",
 * and <code>{0|cell|cells}</code> picks a word by whether the term is one thing or several. Each sentence is given its
 * capital here, so that a term can begin one.
 */
public final class Wording {
    private static final List<ResourceBundle> BUNDLES = List.of(
            bundle("interface"),
            bundle("reasoning"),
            bundle("techniques"),
            bundle("input"),
            bundle("entry"),
            bundle("library"),
            bundle("exchange"),
            bundle("learn"),
            bundle("lessons"));
    private static final Pattern SLOT = Pattern.compile("\\{(\\d)(:or)?(?:\\|([^|}]*)\\|([^}]*))?}");

    private Wording() {}

    public static String text(String key, Term... terms) {
        return text(Message.of(key, terms));
    }

    public static String text(Message message) {
        return spans(message).stream().map(Span::text).collect(Collectors.joining());
    }

    public static String paragraph(List<Message> messages) {
        return messages.stream().map(Wording::text).collect(Collectors.joining(" "));
    }

    public static List<Span> spans(Message message) {
        List<Span> spans = new ArrayList<>();
        String template = template(message.key());
        Matcher slot = SLOT.matcher(template);
        int done = 0;
        while (slot.find()) {
            String before = template.substring(done, slot.start());
            spans.add(new Span(before, Role.PLAIN));
            Term term = message.terms().get(Integer.parseInt(slot.group(1)));
            if (slot.group(3) != null) {
                spans.add(new Span(slot.group(Phrases.isOne(term) ? 3 : 4), Role.PLAIN));
            } else if (term instanceof Message inner) {
                spans.addAll(spans(inner));
            } else {
                Span phrase = Phrases.of(term, slot.group(2) != null);
                boolean opens = (slot.start() == 0 || before.endsWith(". ")) && template.endsWith(".");
                spans.add(opens && !(term instanceof Term.Text) ? capitalized(phrase) : phrase);
            }
            done = slot.end();
        }
        spans.add(new Span(template.substring(done), Role.PLAIN));
        spans.removeIf(span -> span.text().isEmpty());
        return spans;
    }

    /** A time on the clock, such as 4:07 or 1:02:45. */
    public static String time(Duration time) {
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    /** A date or a time of day, written by the pattern that has a key, in the language of the bundles. */
    public static String date(String pattern, TemporalAccessor when) {
        return DateTimeFormatter.ofPattern(template(pattern), Locale.forLanguageTag(template("app.language")))
                .format(when);
    }

    private static Span capitalized(Span span) {
        String text = span.text();
        return text.isEmpty() ? span : new Span(Character.toUpperCase(text.charAt(0)) + text.substring(1), span.role());
    }

    private static String template(String key) {
        for (ResourceBundle bundle : BUNDLES) {
            if (bundle.containsKey(key)) {
                return bundle.getString(key);
            }
        }
        throw new IllegalArgumentException("No text has the key " + key);
    }

    private static ResourceBundle bundle(String name) {
        return ResourceBundle.getBundle("sudoku.wording." + name);
    }
}
