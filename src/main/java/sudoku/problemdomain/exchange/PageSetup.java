package sudoku.problemdomain.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * How puzzles are put on paper.
 *
 * @param perPage the most puzzles on a page
 * @param solutions whether the solutions follow at the back
 */
public record PageSetup(int perPage, Paper paper, boolean solutions) {
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    /** How many go on a page unless somebody says: four, but one puzzle fills its page, and two share it. */
    public static int usualPerPage(int puzzles) {
        return puzzles <= 2 ? Math.max(1, puzzles) : 4;
    }

    public enum Paper {
        A4,
        LETTER;

        private static final Set<String> LETTER_COUNTRIES =
                Set.of("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE", "SV", "NI", "BZ");

        public static Paper usualIn(Locale locale) {
            return LETTER_COUNTRIES.contains(locale.getCountry()) ? LETTER : A4;
        }
    }
}
