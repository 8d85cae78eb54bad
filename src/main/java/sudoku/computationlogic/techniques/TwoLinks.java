package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.reasoning.Claim;

/**
 * Two houses each have two places for a digit, and one end of the first sees one end of the second. Those two cannot both
 * hold it, so one of the far ends does, and a cell that sees both far ends cannot. The names tell where the houses lie.
 *
 * <pre>
 *   7 . . | . 7 .      a skyscraper: two rows, joined in the first column
 *   . . . | x . .
 *   ------+------      x: removed
 *   7 . . | 7 . .
 * </pre>
 */
final class TwoLinks implements DigitFinder {
    /** Which pairs of houses count. */
    enum Shape {
        /** Two parallel lines, joined in a line across them. */
        SKYSCRAPER,
        /** A row and a column, joined in a block. */
        KITE,
        /** A line, and a block whose places lie in one row and one column, which are its two ends. */
        EMPTY_RECTANGLE,
        ANY
    }

    /** A house holds the digit at one end or the other. */
    private record Link(House house, CellSet near, CellSet far, CellSet seeingNear, CellSet seeingFar) {}

    private final Shape shape;

    TwoLinks(Shape shape) {
        this.shape = shape;
    }

    @Override
    public boolean search(Worksheet sheet, int digit, Sink sink) {
        List<Link> pairs = pairs(sheet, digit);
        List<Link> others = shape == Shape.EMPTY_RECTANGLE && !pairs.isEmpty() ? crosses(sheet, digit) : pairs;
        for (Link first : pairs) {
            for (Link second : others) {
                if (second.seeingNear.containsAll(first.near)
                        && first.seeingFar.intersects(second.seeingFar)
                        && fits(sheet.geometry(), first, second)) {
                    Conclusions gone = Conclusions.remove(Candidate.in(first.seeingFar.and(second.seeingFar), digit));
                    List<Claim> claims = List.of(
                            new Claim(first.far, digit),
                            new Claim(first.near, digit),
                            new Claim(second.near, digit),
                            new Claim(second.far, digit));
                    if (sink.take(gone, new Chain(claims, false, gone))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean fits(Geometry geometry, Link first, Link second) {
        if (first.near.or(first.far).intersects(second.near.or(second.far))) {
            return false;
        }
        House.Kind kind = first.house.kind();
        int joint = first.near.first();
        return switch (shape) {
            case SKYSCRAPER ->
                kind == second.house.kind()
                        && !first.house.isBlock()
                        && (kind == House.Kind.ROW ? geometry.columnOf(joint) : geometry.rowOf(joint))
                                .cells()
                                .containsAll(second.near);
            case KITE ->
                kind == House.Kind.ROW
                        && second.house.kind() == House.Kind.COLUMN
                        && geometry.blockOf(joint).cells().containsAll(second.near);
            case EMPTY_RECTANGLE -> !first.house.isBlock();
            case ANY -> true;
        };
    }

    private static List<Link> pairs(Worksheet sheet, int digit) {
        List<Link> links = new ArrayList<>();
        for (int id = 0; id < sheet.geometry().houseCount(); id++) {
            House house = sheet.geometry().house(id);
            int places = sheet.places(house, digit);
            if (Integer.bitCount(places) == 2) {
                addBothWays(
                        sheet,
                        digit,
                        house,
                        house.cellsAt(Integer.lowestOneBit(places)),
                        house.cellsAt(places & (places - 1)),
                        links);
            }
        }
        return links;
    }

    private static List<Link> crosses(Worksheet sheet, int digit) {
        Geometry geometry = sheet.geometry();
        List<Link> links = new ArrayList<>();
        for (int center = 0; center < geometry.cellCount(); center++) {
            House block = geometry.blockOf(center);
            if (Integer.bitCount(sheet.places(block, digit)) > 1) {
                CellSet places = block.cells().and(sheet.cellsWith(digit));
                CellSet across = places.and(geometry.rowOf(center).cells());
                CellSet down = places.and(geometry.columnOf(center).cells());
                if (across.or(down).equals(places) && !across.equals(places) && !down.equals(places)) {
                    addBothWays(sheet, digit, block, across, down, links);
                }
            }
        }
        return links;
    }

    private static void addBothWays(
            Worksheet sheet, int digit, House house, CellSet one, CellSet other, List<Link> links) {
        CellSet seeingOne = sheet.seeingAll(one, digit);
        CellSet seeingOther = sheet.seeingAll(other, digit);
        links.add(new Link(house, one, other, seeingOne, seeingOther));
        links.add(new Link(house, other, one, seeingOther, seeingOne));
    }
}
