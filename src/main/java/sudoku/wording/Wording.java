package sudoku.wording;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Puts messages into one language, by the templates of the resource bundles. A slot in a template is one of these:
 *
 * <pre>
 *   {0}                     the first term
 *   {0:or}  {0:commas}      its digits, cells or items joined so, and not with "and"
 *   {0:capital}             with a capital, where it begins something that is no sentence
 *   {0:grouped}             a number with the language's separators
 *   {0:dative}              any other word asks for a grammatical form: the template under KEY@dative if there is one,
 *                           and otherwise the plain one, with that form for each of its own slots
 *   {0|cell|cells}          a word for one thing, or for any other number
 *   {0|few=...|feminine=...|...}   a word by the term's plural category, or by its gender, which is under KEY@gender
 *   {0|8=an|a}              a word by what the term itself comes to
 * </pre>
 *
 * A term that begins a sentence is given its capital here.
 */
public final class Wording {
    private static final List<String> BUNDLES = List.of(
            "interface",
            "reasoning",
            "techniques",
            "input",
            "entry",
            "library",
            "exchange",
            "learn",
            "lessons",
            "tools",
            "rules");
    private static final Pattern SLOT = Pattern.compile("\\{(\\d)((?::[a-z-]+)*)(?:\\|([^}]*))?}");

    private final Map<String, String> templates;
    private final Grammar grammar;

    /** The system's region counts only if it is one where the templates' language is spoken. */
    Wording(Map<String, String> templates, Locale system) {
        this.templates = Map.copyOf(templates);
        Locale own = Locale.forLanguageTag(template("app.language"));
        grammar = own.getLanguage().equals(system.getLanguage())
                        && !system.getCountry().isEmpty()
                ? new Grammar(system, system)
                : new Grammar(own, Locale.forLanguageTag(template("list.locale")));
    }

    /** In a locale's language as far as there are bundles for it, and otherwise in English. */
    public static Wording in(Locale locale) {
        Map<String, String> templates = new HashMap<>();
        BUNDLES.forEach(bundle -> load(bundle, templates));
        Map<String, String> own = new HashMap<>();
        BUNDLES.forEach(bundle -> load(bundle + "_" + locale.getLanguage(), own));
        // An English form must not outlive the text that it is a form of.
        templates.keySet().removeIf(key -> key.contains("@") && own.containsKey(key.substring(0, key.indexOf('@'))));
        templates.putAll(own);
        return new Wording(templates, locale);
    }

    /** Those that have bundles, by their names. It searches the jar, so it is not for the FX thread. */
    public static List<Language> languages() {
        return Stream.concat(Stream.of(""), Stream.of(Locale.getISOLanguages()).map(code -> "_" + code))
                .map(suffix -> {
                    Map<String, String> own = new HashMap<>();
                    load(BUNDLES.get(0) + suffix, own);
                    return own;
                })
                .filter(own -> !own.isEmpty())
                .map(own -> new Language(
                        Locale.forLanguageTag(own.get("app.language")).getLanguage(),
                        Objects.requireNonNull(own.get("app.language.name"))))
                .sorted(Comparator.comparing(Language::name))
                .toList();
    }

    public Locale locale() {
        return grammar.locale();
    }

    /** The families that suit the language's script, the best first. None if the program's own fonts do. */
    public List<String> fonts() {
        return Stream.of(template("app.fonts").split(", ", -1))
                .filter(family -> !family.isEmpty())
                .toList();
    }

    /** Loads the language's rules, which would otherwise hold up the first sentence with a list, a date or a plural. */
    public void prepare() {
        grammar.category(1);
        date("pattern.day", LocalDate.EPOCH);
        grammar.join(List.of("1", "2"), Grammar.Joiner.AND);
    }

    public String text(String key, Term... terms) {
        return text(Message.of(key, terms));
    }

    public String text(Message message) {
        return plain(spans(message));
    }

    public String paragraph(List<Message> messages) {
        return messages.stream().map(this::text).collect(Collectors.joining(template("sentence.gap")));
    }

    public List<Span> spans(Message message) {
        return spans(message, "");
    }

    /** A time on the clock, such as 4:07 or 1:02:45. */
    public String time(Duration time) {
        return time.toHours() > 0
                ? String.format(
                        grammar.locale(), "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : String.format(grammar.locale(), "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    /** A date or a time of day, written by the pattern that has a key. */
    public String date(String pattern, TemporalAccessor when) {
        String turned = templates.get(pattern + "@month-first");
        return grammar.date(turned != null && grammar.putsMonthFirst() ? turned : template(pattern), when);
    }

    private List<Span> spans(Message message, String form) {
        String inflected = form.isEmpty() ? null : templates.get(message.key() + "@" + form);
        String template = inflected == null ? template(message.key()) : inflected;
        List<Span> spans = new ArrayList<>();
        Matcher slot = SLOT.matcher(template);
        int done = 0;
        while (slot.find()) {
            String before = template.substring(done, slot.start());
            spans.add(new Span(before, Role.PLAIN));
            Term term = message.terms().get(Integer.parseInt(slot.group(1)));
            Style style = Style.of(slot.group(2), inflected == null ? form : "");
            if (slot.group(3) != null) {
                spans.add(new Span(choose(term, List.of(slot.group(3).split("\\|", -1))), Role.PLAIN));
            } else if (term instanceof Message inner) {
                List<Span> nested = spans(inner, style.form);
                if (style.capital && !nested.isEmpty()) {
                    nested.set(
                            0,
                            new Span(
                                    grammar.capitalized(nested.get(0).text()),
                                    nested.get(0).role()));
                }
                spans.addAll(nested);
            } else {
                String phrase = phrase(term, style);
                boolean opens =
                        (style.capital || ((slot.start() == 0 || before.endsWith(". ")) && template.endsWith(".")))
                                && takesCapital(term);
                spans.add(new Span(opens ? grammar.capitalized(phrase) : phrase, Phrases.role(term)));
            }
            done = slot.end();
        }
        spans.add(new Span(template.substring(done), Role.PLAIN));
        spans.removeIf(span -> span.text().isEmpty());
        return spans;
    }

    private static boolean takesCapital(Term term) {
        return !(term instanceof Term.Text) && !(term instanceof Term.Cells cells && cells.brief());
    }

    private String phrase(Term term, Style style) {
        Term spelled = Phrases.spelled(term, style.joiner == Grammar.Joiner.OR);
        if (spelled instanceof Message message) {
            return plain(spans(message, style.form));
        } else if (spelled instanceof Term.Items list) {
            List<String> items =
                    list.items().stream().map(item -> phrase(item, style)).toList();
            return style.commas && !(term instanceof Term.Sums)
                    ? String.join(template("list.gap"), items)
                    : grammar.join(items, term instanceof Term.Sums ? Grammar.Joiner.OR : style.joiner);
        } else if (spelled instanceof Term.Count count) {
            return style.grouped ? grammar.grouped(count.value()) : Long.toString(count.value());
        } else if (spelled instanceof Term.Decimal decimal) {
            return grammar.decimal(decimal.value());
        } else if (spelled instanceof Term.Moment moment) {
            return date(moment.pattern(), moment.when());
        }
        return spelled instanceof Term.Time clock ? time(clock.duration()) : ((Term.Text) spelled).text();
    }

    /** The word whose label fits the term. Of those without one, the first is for one thing and the last for the rest. */
    private String choose(Term term, List<String> words) {
        String category = grammar.category(Phrases.count(term));
        String gender = Phrases.spelled(term, false) instanceof Message message
                ? templates.getOrDefault(message.key() + "@gender", "")
                : "";
        List<String> unlabelled =
                words.stream().filter(word -> !word.contains("=")).toList();
        return words.stream()
                .filter(word -> word.contains("=")
                        && List.of(gender, category, phrase(term, Style.of("", "")))
                                .contains(word.substring(0, word.indexOf('='))))
                .findFirst()
                .map(word -> word.substring(word.indexOf('=') + 1))
                .orElseGet(() -> unlabelled.get(category.equals("one") ? 0 : unlabelled.size() - 1));
    }

    private String template(String key) {
        String template = templates.get(key);
        if (template == null) {
            throw new IllegalArgumentException("No text has the key " + key);
        }
        return template;
    }

    private static String plain(List<Span> spans) {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    /** A {@link java.util.ResourceBundle} would fall back on the system's language before English. */
    private static void load(String bundle, Map<String, String> templates) {
        try (InputStream bytes = Wording.class.getResourceAsStream(bundle + ".properties")) {
            if (bytes != null) {
                Properties read = new Properties();
                read.load(new InputStreamReader(bytes, StandardCharsets.UTF_8));
                read.forEach((key, template) -> templates.put((String) key, (String) template));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a slot asks for after its number. */
    private record Style(Grammar.Joiner joiner, boolean commas, boolean grouped, boolean capital, String form) {
        private static final Set<String> OPTIONS = Set.of("", "or", "commas", "grouped", "capital");

        static Style of(String options, String inherited) {
            List<String> asked = List.of(options.split(":", -1));
            return new Style(
                    asked.contains("or") ? Grammar.Joiner.OR : Grammar.Joiner.AND,
                    asked.contains("commas"),
                    asked.contains("grouped"),
                    asked.contains("capital"),
                    asked.stream()
                            .filter(option -> !OPTIONS.contains(option))
                            .findFirst()
                            .orElse(inherited));
        }
    }
}
