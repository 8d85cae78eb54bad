package sudoku.problemdomain.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The lower-case, hyphenated names by which constants appear in output, saves and message keys. */
public final class Ids {
    private Ids() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String id) {
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equals(id))
                .findFirst();
    }
}
