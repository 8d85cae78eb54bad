package sudoku.computationlogic.techniques;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * What follows because an empty {@link Rectangle} cannot be filled with two digits alone. Its cells with other candidates
 * are its <em>roof</em>, and one of them must take one of those extra digits.
 *
 * <pre>
 *   12  . | 12       one roof cell: it cannot be 1 or 2
 *   12  . | 125
 * </pre>
 */
final class UniqueRectangles {
    /** A rectangle that has already lost some of its pair, or whose roof lies crosswise, is far harder to notice. */
    private static final int OBSCURE = 27;

    private static final int LARGEST_SUBSET = 4;

    private final Worksheet sheet;
    private final Rectangle rectangle;
    private final int pair;
    private final CellSet roof;
    private final Finder.Sink sink;
    private final int obscurity;

    private UniqueRectangles(Worksheet sheet, Rectangle rectangle, Finder.Sink sink) {
        this.sheet = sheet;
        this.rectangle = rectangle;
        this.sink = sink;
        pair = sheet.candidates(rectangle.corner());
        roof = rectangle.cells().filter(cell -> (sheet.candidates(cell) & ~pair) != 0);
        obscurity = rectangle
                        .cells()
                        .filter(cell -> (sheet.candidates(cell) & pair) != pair)
                        .isEmpty()
                ? 0
                : OBSCURE;
    }

    static boolean plain(Worksheet sheet, Finder.Sink sink) {
        return each(sheet, sink, UniqueRectangles::anyType);
    }

    static boolean hidden(Worksheet sheet, Finder.Sink sink) {
        return each(sheet, sink, UniqueRectangles::oppositeCorner);
    }

    private static boolean each(Worksheet sheet, Finder.Sink sink, Predicate<UniqueRectangles> offer) {
        CellSet pairs = sheet.indexes().pairs();
        for (int corner = pairs.first(); corner >= 0; corner = pairs.after(corner)) {
            int pair = sheet.candidates(corner);
            for (Rectangle rectangle : Rectangle.around(sheet, corner, cell -> (sheet.candidates(cell) & pair) != 0)) {
                if (offer.test(new UniqueRectangles(sheet, rectangle, sink))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean anyType() {
        if (roof.size() <= 1) {
            return offer(
                    sheet.candidatesIn(roof, pair),
                    obscurity,
                    position -> Frame.of("rectangle.one", roof(), Term.digits(new DigitSet(pair))));
        }
        int extras = (sheet.candidates(rectangle.across())
                        | sheet.candidates(rectangle.down())
                        | sheet.candidates(rectangle.opposite()))
                & ~pair;
        if (roof.size() > 2 && Integer.bitCount(extras) > 1) {
            return false;
        }
        List<House> shared = sheet.geometry().housesWith(roof);
        if (Integer.bitCount(extras) == 1) {
            int digit = DigitSet.lowest(extras);
            if (offer(
                    Candidate.in(sheet.seeingAll(roof, digit), digit),
                    shared.isEmpty() ? OBSCURE : obscurity,
                    position -> Frame.of("rectangle.extra", roof(), Term.digit(digit))
                            .marking(Candidate.in(roof, digit), Role.COVER))) {
                return true;
            }
        }
        if (roof.size() == 2 && shared.isEmpty()) {
            return new DigitSet(pair).stream().anyMatch(this::crosswise);
        }
        return roof.size() == 2
                && shared.stream()
                        .anyMatch(house -> new DigitSet(pair).stream().anyMatch(digit -> confined(house, digit))
                                || subset(house, sheet.openSlots(house) & ~house.slotsOf(roof), 0, extras));
    }

    /** One of the roof must be this digit, so neither can be the other of the pair. */
    private boolean confined(House house, int digit) {
        int other = pair & ~DigitSet.bit(digit);
        return isConfined(house, digit)
                && offer(
                        sheet.candidatesIn(roof, other),
                        obscurity,
                        position -> Frame.of(
                                        "rectangle.confined",
                                        Term.house(sheet.geometry(), house, Role.COVER),
                                        Term.digit(digit),
                                        roof(),
                                        Term.digits(new DigitSet(other)))
                                .reading(position, house, digit));
    }

    private boolean crosswise(int digit) {
        Geometry geometry = sheet.geometry();
        for (List<House> lines : List.of(
                List.of(geometry.rowOf(rectangle.corner()), geometry.rowOf(rectangle.opposite())),
                List.of(geometry.columnOf(rectangle.corner()), geometry.columnOf(rectangle.opposite())))) {
            if (lines.stream().allMatch(line -> isConfined(line, digit))) {
                return offer(
                        sheet.candidatesIn(roof, DigitSet.bit(digit)),
                        OBSCURE,
                        position -> Frame.of(
                                        "rectangle.crosswise",
                                        new Term.Houses(
                                                geometry,
                                                lines.stream()
                                                        .sorted(Comparator.comparingInt(House::id))
                                                        .toList(),
                                                Role.COVER),
                                        Term.digit(digit),
                                        roof())
                                .reading(position, cellsOf(lines), DigitSet.of(digit)));
            }
        }
        return false;
    }

    /** The roof's extra digits act as one cell, which may form a naked subset with others of the house. */
    private boolean subset(House house, int eligible, int chosen, int digits) {
        int members = Integer.bitCount(chosen) + 1;
        if (members > 1 && Integer.bitCount(digits) == members) {
            CellSet others = house.cellsAt(chosen);
            CellSet all = others.or(roof);
            CellSet cleared = cellsOf(sheet.geometry().housesWith(all)).minus(all);
            return offer(
                    sheet.candidatesIn(cleared, digits),
                    obscurity + members - 2,
                    position -> Frame.of(
                                    "rectangle.subset",
                                    roof(),
                                    Term.cells(sheet.geometry(), others, Role.COVER),
                                    Term.digits(new DigitSet(digits)),
                                    Term.house(sheet.geometry(), house, Role.PLAIN))
                            .reading(position, others)
                            .markingCells(others, Role.COVER)
                            .marking(Frames.candidatesIn(position, all, new DigitSet(digits)), Role.COVER));
        }
        for (int rest = eligible; rest != 0; rest &= rest - 1) {
            int wider = digits | sheet.candidates(house.cell(Integer.numberOfTrailingZeros(rest)));
            if (members < LARGEST_SUBSET + 1
                    && Integer.bitCount(wider) <= LARGEST_SUBSET + 1
                    && subset(house, rest & (rest - 1), chosen | Integer.lowestOneBit(rest), wider)) {
                return true;
            }
        }
        return false;
    }

    /** If the opposite corner were one of the pair, the other would be forced into both its neighbors. */
    private boolean oppositeCorner() {
        int opposite = rectangle.opposite();
        List<House> lines =
                List.of(sheet.geometry().rowOf(opposite), sheet.geometry().columnOf(opposite));
        for (int digit : new DigitSet(pair)) {
            int other = pair & ~DigitSet.bit(digit);
            if (lines.stream().allMatch(line -> isConfined(line, digit))
                    && offer(
                            sheet.candidatesIn(CellSet.of(opposite), other),
                            0,
                            position -> Frame.of(
                                            "rectangle.hidden",
                                            new Term.Houses(sheet.geometry(), lines, Role.COVER),
                                            Term.digit(digit),
                                            Frames.cell(position, opposite, Role.PLAIN),
                                            Term.digits(new DigitSet(other)),
                                            Frames.cell(position, rectangle.corner(), Role.PLAIN))
                                    .reading(position, cellsOf(lines), DigitSet.of(digit)))) {
                return true;
            }
        }
        return false;
    }

    private boolean isConfined(House house, int digit) {
        int places = sheet.places(house, digit);
        return Integer.bitCount(places) == 2 && (places & ~house.slotsOf(rectangle.cells())) == 0;
    }

    private static CellSet cellsOf(List<House> houses) {
        return houses.stream().map(House::cells).reduce(CellSet.NONE, CellSet::or);
    }

    private Term roof() {
        return Term.cells(sheet.geometry(), roof, Role.PLAIN);
    }

    private boolean offer(List<Candidate> removals, int extra, Function<Position, Frame> reason) {
        return sink.remove(
                removals,
                position -> Explanation.of(
                        Frames.glance(position, "look.rectangle", rectangle.cells()),
                        rectangle.frame(position, "rectangle", new DigitSet(pair)),
                        reason.apply(position),
                        Frames.removal(position.geometry(), "so", removals)),
                extra);
    }
}
