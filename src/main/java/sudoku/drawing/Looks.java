package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;

/** Turns clues into shapes, by their rules' {@link Look}s. Any two looks differ in form, and not only in color. */
final class Looks {
    /** Where texts of several kinds share the cells, none grows beyond this. */
    private static final double CROWDED_TEXT = 0.23;

    private Looks() {}

    /** Texts grow to {@code least}, in cells, as far as there is room. */
    static List<Sketch.Shape> of(Layout layout, double least) {
        if (layout.clues().isEmpty()) {
            return List.of();
        }
        int size = layout.size();
        boolean crowded = Strips.areUsed(layout) && NoteLayout.of(layout).clearance() > 0;
        double text = crowded ? Math.min(least, CROWDED_TEXT) : least;
        Badges badges = new Badges(layout, text);
        Strips strips = new Strips(layout, badges, text);
        Lines lines = new Lines(layout);
        List<Sketch.Shape> shapes = new ArrayList<>(strips.tags());
        for (Clue clue : layout.clues()) {
            shapes.addAll(
                    switch (clue.rule().look()) {
                        case NONE -> List.of();
                        case FALLING_LINE -> List.of(Sketch.Path.of(Segment.of(0, 0, size, size), Ink.DIAGONAL));
                        case RISING_LINE -> List.of(Sketch.Path.of(Segment.of(0, size, size, 0), Ink.DIAGONAL));
                        case OUTLINE -> strips.outline(clue);
                        case CANDIDATES -> strips.candidates(clue);
                        case THERMOMETER -> lines.thermometer(clue);
                        case ARROW -> lines.arrow(clue);
                        case WHISPERS ->
                            Stream.concat(lines.whispers(clue).stream(), badges.difference(clue).stream())
                                    .toList();
                        case RENBAN -> lines.plain(clue, Ink.RENBAN, Ink.RENBAN_CORE);
                        case PALINDROME -> lines.plain(clue, Ink.PALINDROME);
                        case REGION_SUM -> lines.barred(clue);
                        case BETWEEN -> lines.between(clue);
                        case WHITE_DOT -> badges.dot(clue, Ink.WHITE, Ink.ON_WHITE);
                        case BLACK_DOT -> badges.dot(clue, Ink.BLACK, Ink.ON_BLACK);
                        case NUMERAL -> badges.numeral(clue);
                        case QUADRUPLE -> badges.quadruple(clue);
                        case SHADE -> List.of(Shades.region(clue.cellSet(), size));
                        case CLONE -> Shades.twins(clue, size);
                        case ODD -> List.of(Shades.circle(clue, size));
                        case EVEN -> List.of(Shades.square(clue, size));
                        case MINIMUM, MAXIMUM -> Shades.extreme(clue, layout, badges);
                        case MARGIN_NUMBER, MARGIN_ARROW -> Margin.shapes(clue, layout, least);
                    });
        }
        // An area with two twins is in two clues, and must not be shaded twice.
        return shapes.stream().distinct().toList();
    }
}
