package sudoku.persistence;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import sudoku.problemdomain.text.Ids;

/**
 * Named values, stored as {@code key=value}. A reader takes out what it knows. What is left was written by a later version, and
 * is written back with the next save, so a new fact needs no new format version.
 */
final class Facts {
    private final SortedMap<String, String> values = new TreeMap<>();

    static Facts of(String... entries) {
        Facts facts = new Facts();
        for (String entry : entries) {
            int equals = entry.indexOf('=');
            facts.put(entry.substring(0, equals), entry.substring(equals + 1));
        }
        return facts;
    }

    String[] entries() {
        return values.entrySet().stream()
                .map(fact -> fact.getKey() + "=" + fact.getValue())
                .toArray(String[]::new);
    }

    /** A constant is stored by its id, and anything else as its text. */
    Facts put(String key, Object value) {
        values.put(key, value instanceof Enum<?> constant ? Ids.of(constant) : value.toString());
        return this;
    }

    Optional<String> take(String key) {
        return Optional.ofNullable(values.remove(key));
    }

    /** Throws if the fact is missing. */
    String text(String key) {
        return take(key).orElseThrow();
    }

    long number(String key) {
        return Long.parseLong(text(key));
    }

    int number(String key, int usual) {
        return take(key).map(Integer::valueOf).orElse(usual);
    }

    /** Takes a constant that this version can do without. One that it does not know stays among the facts. */
    <E extends Enum<E>> Optional<E> takeIfKnown(String key, Class<E> type) {
        Optional<E> known = Ids.parse(type, values.getOrDefault(key, ""));
        known.ifPresent(constant -> values.remove(key));
        return known;
    }

    /** Takes all whose keys begin in one way, and gives them by the rest of the key. */
    Map<String, String> takeAll(String prefix) {
        Map<String, String> under = values.subMap(prefix, prefix + Character.MAX_VALUE);
        Map<String, String> taken = new TreeMap<>();
        under.forEach((key, value) -> taken.put(key.substring(prefix.length()), value));
        under.clear();
        return taken;
    }
}
