package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.Rating;
import sudoku.problemdomain.Step;
import sudoku.problemdomain.Technique;

/** Every technique with its rating and its finder, easiest first. */
public final class Catalogue {
    /**
     * A <em>direct</em> row is a pattern that at once leaves one place for a digit. It can be seen without notes, so it
     * rates lower than the same pattern used to remove candidates.
     */
    private record Row(Rating rating, boolean direct, Finder finder) {}

    private static final List<Row> ROWS = List.of(
            plain(Technique.FULL_HOUSE, 10, Singles::fullHouse),
            plain(Technique.HIDDEN_SINGLE, 12, Singles::hiddenInBlocks),
            plain(Technique.HIDDEN_SINGLE, 15, Singles::hiddenInLines),
            direct(Technique.POINTING, 17, Intersections.pointing(true)),
            direct(Technique.CLAIMING, 19, Intersections.claiming(true)),
            direct(Technique.HIDDEN_PAIR, 20, Subsets.hidden(2, true)),
            plain(Technique.NAKED_SINGLE, 23, Singles::naked),
            direct(Technique.HIDDEN_TRIPLE, 25, Subsets.hidden(3, true)),
            plain(Technique.POINTING, 26, Intersections.pointing(false)),
            plain(Technique.CLAIMING, 28, Intersections.claiming(false)),
            plain(Technique.NAKED_PAIR, 30, Subsets.naked(2)),
            plain(Technique.HIDDEN_PAIR, 34, Subsets.hidden(2, false)),
            plain(Technique.NAKED_TRIPLE, 36, Subsets.naked(3)),
            plain(Technique.HIDDEN_TRIPLE, 40, Subsets.hidden(3, false)),
            plain(Technique.NAKED_QUAD, 50, Subsets.naked(4)),
            plain(Technique.HIDDEN_QUAD, 54, Subsets.hidden(4, false)));

    private Catalogue() {}

    /** Up to {@code limit} steps of the easiest kind that applies and is rated no higher than the ceiling. */
    public static List<Step> easiest(Worksheet sheet, int ceiling, int limit) {
        List<Step> found = new ArrayList<>();
        for (Row row : ROWS) {
            if (!found.isEmpty() || row.rating.tenths() > ceiling) {
                break;
            }
            collect(row, sheet, limit, found);
        }
        return found;
    }

    /** Every step of one technique, whether or not an easier one gives the same. */
    public static List<Step> all(Worksheet sheet, Technique technique) {
        List<Step> found = new ArrayList<>();
        for (Row row : ROWS) {
            if (row.rating.technique() == technique && !row.direct) {
                collect(row, sheet, Integer.MAX_VALUE, found);
            }
        }
        return found;
    }

    private static void collect(Row row, Worksheet sheet, int limit, List<Step> found) {
        row.finder.search(sheet, (conclusions, evidence) -> {
            found.add(new Step(row.rating, conclusions, evidence));
            return found.size() >= limit;
        });
    }

    private static Row plain(Technique technique, int tenths, Finder finder) {
        return new Row(new Rating(technique, tenths), false, finder);
    }

    private static Row direct(Technique technique, int tenths, Finder finder) {
        return new Row(new Rating(technique, tenths), true, finder);
    }
}
