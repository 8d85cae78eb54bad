package sudoku.testing;

import java.util.Locale;
import sudoku.wording.Wording;

/** The wording that tests read. */
public final class English {
    public static final Wording WORDING = Wording.in(Locale.ENGLISH);

    private English() {}
}
