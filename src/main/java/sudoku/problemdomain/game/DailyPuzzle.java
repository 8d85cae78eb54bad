package sudoku.problemdomain.game;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;

/** One of a day's puzzles: a classic one of each level, and one of a variant. */
public record DailyPuzzle(LocalDate date, Variant variant, Level level) {

    /** The variants take turns. Days that are past must keep theirs, so a new one needs a date from which it joins. */
    private static final List<Variant> TURNS = List.of(
            Variant.KILLER,
            Variant.THERMO,
            Variant.JIGSAW,
            Variant.KROPKI,
            Variant.ANTI_KNIGHT,
            Variant.ARROW,
            Variant.ODD_EVEN,
            Variant.SANDWICH,
            Variant.DIAGONAL,
            Variant.WHISPERS,
            Variant.XV,
            Variant.WINDOKU,
            Variant.RENBAN,
            Variant.NON_CONSECUTIVE,
            Variant.LITTLE_KILLER,
            Variant.ANTI_KING);

    public static DailyPuzzle classic(LocalDate date, Level level) {
        return new DailyPuzzle(date, Variant.CLASSIC, level);
    }

    public static List<DailyPuzzle> of(LocalDate date) {
        Variant turn = TURNS.get(Math.floorMod(date.toEpochDay(), TURNS.size()));
        return Stream.concat(
                        Stream.of(Level.values()).map(level -> classic(date, level)),
                        Stream.of(new DailyPuzzle(date, turn, Level.MEDIUM)))
                .toList();
    }

    public GridKind kind() {
        return new GridKind(variant, GridKind.USUAL.size());
    }

    /** Opening it again resumes it. */
    public UUID gameId() {
        String name = variant == Variant.CLASSIC ? level.id() : Ids.of(variant);
        return UUID.nameUUIDFromBytes(("daily " + date + " " + name).getBytes(StandardCharsets.UTF_8));
    }
}
