package sudoku.wording;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.PluralRules;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;

/**
 * What a language does with lists, plurals and numbers.
 *
 * @param listLocale where lists are written as the bundles want them, such as with no comma before "and"
 */
record Grammar(Locale locale, Locale listLocale) {
    /** How the things of a list are joined. */
    enum Joiner {
        AND,
        OR,
        COMMAS
    }

    String join(List<String> items, Joiner joiner) {
        if (items.size() < 2) {
            return String.join("", items);
        }
        ListFormatter.Type type = switch (joiner) {
            case AND -> ListFormatter.Type.AND;
            case OR -> ListFormatter.Type.OR;
            case COMMAS -> ListFormatter.Type.UNITS;
        };
        return ListFormatter.getInstance(listLocale, type, ListFormatter.Width.WIDE)
                .format(items);
    }

    /** One of zero, one, two, few, many and other. */
    String category(long count) {
        return PluralRules.forLocale(locale).select((double) count);
    }

    String grouped(long number) {
        return NumberFormat.getIntegerInstance(locale).format(number);
    }

    String decimal(BigDecimal number) {
        return number.toPlainString()
                .replace('.', DecimalFormatSymbols.getInstance(locale).getDecimalSeparator());
    }

    String capitalized(String text) {
        int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
        return text.substring(0, first).toUpperCase(locale) + text.substring(first);
    }
}
