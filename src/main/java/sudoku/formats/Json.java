package sudoku.formats;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.text.Term;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** A JSON value, read with a complaint whenever it is not of the kind expected. */
record Json(@Nullable Object value) {
    static final int DEEPEST = 64;

    static Json parse(String text) throws FormatException {
        new Nesting().add(text);
        try {
            return new Json(JSON.std.anyFrom(text));
        } catch (JacksonException e) {
            throw FormatException.of(
                    "input.syntax", Term.text("JSON"), Term.text(Tidy.name(String.valueOf(e.getOriginalMessage()))));
        }
    }

    /** Absent, false, or with nothing in it. */
    boolean isEmpty() {
        return value == null
                || Boolean.FALSE.equals(value)
                || "".equals(value)
                || (value instanceof Collection<?> all && all.isEmpty());
    }

    boolean has(String key) {
        return value instanceof Map<?, ?> fields && fields.containsKey(key);
    }

    List<String> keys() {
        return value instanceof Map<?, ?> fields
                ? fields.keySet().stream().map(String::valueOf).toList()
                : List.of();
    }

    Json get(String key) {
        return new Json(value instanceof Map<?, ?> fields ? fields.get(key) : null);
    }

    List<Json> items() throws FormatException {
        if (value instanceof List<?> all) {
            return all.stream().map(Json::new).toList();
        } else if (value == null) {
            return List.of();
        }
        throw unexpected();
    }

    String text() {
        return value == null ? "" : value.toString();
    }

    /** 0 if absent. */
    int number() throws FormatException {
        if (!text().strip().matches("[0-9]{0,6}")) {
            throw unexpected();
        }
        return text().isBlank() ? 0 : Integer.parseInt(text().strip());
    }

    /** A list of digits, as a mask. */
    int mask() throws FormatException {
        int mask = 0;
        for (Json digit : items()) {
            mask |= digit.number() <= Geometry.LARGEST ? 1 << digit.number() >> 1 : 0;
        }
        return mask;
    }

    FormatException unexpected() {
        return FormatException.of("input.json-value", Term.text(Tidy.name(text())));
    }

    /** Follows the brackets of a text that comes in pieces. */
    static final class Nesting {
        private int depth;
        private boolean quoted;

        /** Returns whether all that have opened have closed. */
        boolean add(String text) throws FormatException {
            boolean escaped = false;
            for (int index = 0; index < text.length(); index++) {
                char character = text.charAt(index);
                quoted ^= character == '"' && !escaped;
                escaped = character == '\\' && !escaped;
                depth += quoted ? 0 : "[{".indexOf(character) >= 0 ? 1 : "]}".indexOf(character) >= 0 ? -1 : 0;
                if (depth > DEEPEST) {
                    throw FormatException.of("input.too-deep");
                }
            }
            return depth <= 0;
        }
    }
}
