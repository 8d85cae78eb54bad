package sudoku.computationlogic.techniques;

import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * If a digit's places in n rows lie within n columns, those rows supply the digit to all n columns, so it can go from the
 * columns' other cells. Rows and columns may swap roles. Places outside the columns are <em>fins</em>: either a fin is
 * true or the fish is, so only cells that see every fin lose the digit.
 *
 * <pre>
 *   . 7 . | . 7 f      base row; f: a fin
 *   . . . | . x .      x: removed
 *   ------+------
 *   . 7 . | . 7 .      base row
 * </pre>
 */
final class Fish implements DigitFinder {
    /** The fins must be seen from one cell. Among boxes alone, they spread over no more lines than the rest of its box. */
    private static final int WIDEST_FIN = 3;

    private final int count;
    private final boolean finned;

    Fish(int count, boolean finned) {
        this.count = count;
        this.finned = finned;
    }

    @Override
    public boolean search(Worksheet sheet, int digit, Sink sink) {
        return new Hunt(sheet, digit, 0, sink).extend(0, 0, 0)
                || new Hunt(sheet, digit, sheet.size(), sink).extend(0, 0, 0);
    }

    /** The search for one digit in one direction. Lines are masks of their numbers. */
    private final class Hunt {
        private final Worksheet sheet;
        private final Geometry geometry;
        private final int digit;
        private final int firstBase;
        private final int firstCover;
        private final Sink sink;
        private final int[] places;
        private final int widest;
        private int baseLines;

        Hunt(Worksheet sheet, int digit, int firstBase, Sink sink) {
            this.sheet = sheet;
            this.digit = digit;
            this.firstBase = firstBase;
            this.sink = sink;
            geometry = sheet.geometry();
            firstCover = sheet.size() - firstBase;
            widest = !finned ? count : geometry.isClassic() ? count + WIDEST_FIN : sheet.size();
            places = new int[sheet.size()];
            for (int line = 0; line < places.length; line++) {
                places[line] = sheet.places(geometry.house(firstBase + line), digit);
            }
        }

        boolean extend(int from, int chosen, int union) {
            int spare = Integer.bitCount(union) - count;
            if (Integer.bitCount(chosen) == count) {
                baseLines = chosen;
                if (sheet.spend(4L * places.length)) {
                    return true;
                }
                // The places in the other lines, of which a fish must cover some.
                int outside = union(~chosen & ((1 << places.length) - 1));
                return (outside & union) != 0
                        && (finned ? spare > 0 : spare == 0)
                        && chooseFins(
                                union, union, spare, sheet.cellsWith(digit).minus(cells(firstBase, chosen)));
            }
            for (int line = from; line < places.length; line++) {
                int wider = union | places[line];
                if (Integer.bitCount(places[line]) > 1
                        && Integer.bitCount(wider) <= widest
                        && extend(line + 1, chosen | 1 << line, wider)) {
                    return true;
                }
            }
            return false;
        }

        /** Takes lines out of the cover until it is small enough. {@code victims} see all the fins so far. */
        private boolean chooseFins(int cover, int eligible, int missing, CellSet victims) {
            if (missing == 0) {
                return offer(cover, victims);
            } else if (sheet.spend(16L * Integer.bitCount(eligible))) {
                return true;
            }
            for (int rest = eligible; Integer.bitCount(rest) >= missing; rest &= rest - 1) {
                House line = geometry.house(firstCover + Integer.numberOfTrailingZeros(rest));
                CellSet left = victims.minus(line.cells());
                for (int fins = sheet.places(line, digit) & baseLines; fins != 0; fins &= fins - 1) {
                    left = left.and(geometry.peers(line.cell(Integer.numberOfTrailingZeros(fins))));
                }
                if (!left.isEmpty()
                        && chooseFins(cover & ~Integer.lowestOneBit(rest), rest & (rest - 1), missing - 1, left)) {
                    return true;
                }
            }
            return false;
        }

        private boolean offer(int cover, CellSet victims) {
            CellSet cleared = victims.and(cells(firstCover, cover));
            if (cleared.isEmpty()) {
                return false;
            }
            for (int rest = baseLines; rest != 0; rest &= rest - 1) {
                // A base line that is all fin makes no fish, only a pointing digit.
                if ((places[Integer.numberOfTrailingZeros(rest)] & cover) == 0) {
                    return false;
                }
            }
            CellSet all = cells(firstBase, baseLines).and(sheet.cellsWith(digit));
            CellSet body = all.and(cells(firstCover, cover));
            return sink.remove(
                    Candidate.in(cleared, digit),
                    new Catch(digit, baseLines << firstBase, cover << firstCover, body, all.minus(body), cleared),
                    0);
        }

        private int union(int lines) {
            int union = 0;
            for (int rest = lines; rest != 0; rest &= rest - 1) {
                union |= places[Integer.numberOfTrailingZeros(rest)];
            }
            return union;
        }

        private CellSet cells(int first, int lines) {
            CellSet cells = CellSet.NONE;
            for (int rest = lines; rest != 0; rest &= rest - 1) {
                cells = cells.or(geometry.house(first + Integer.numberOfTrailingZeros(rest))
                        .cells());
            }
            return cells;
        }
    }

    /** The base and the cover are masks of house ids. */
    private record Catch(int digit, int base, int cover, CellSet body, CellSet fins, CellSet cleared)
            implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Geometry geometry = position.geometry();
            Term rows = new Term.Houses(geometry, houses(geometry, base), Role.BASE);
            Term columns = new Term.Houses(geometry, houses(geometry, cover), Role.COVER);
            Term count = Message.of("number." + Integer.bitCount(base));
            Frame glance = Frame.of("look.digit", Term.digit(digit), rows);
            Frame result = Frames.removal(
                    geometry,
                    fins.isEmpty() ? "so" : "fish.fin.result",
                    Candidate.in(cleared, digit),
                    Term.digit(digit));
            Frame supply =
                    Frame.of(fins.isEmpty() ? "fish.supply" : "fish.fin.supply", count, Term.digit(digit), columns);
            Frame pattern = Frame.of(
                            fins.isEmpty() ? "fish" : "fish.fin",
                            rows,
                            Term.digit(digit),
                            columns,
                            Term.cells(geometry, fins, Role.THIRD))
                    .marking(Candidate.in(body, digit), Role.BASE)
                    .marking(Candidate.in(fins, digit), Role.THIRD);
            for (House line : houses(geometry, base)) {
                pattern = pattern.reading(position, line, digit);
            }
            return Explanation.of(glance, pattern, supply, result);
        }

        @Override
        public int length() {
            return body.size() + fins.size();
        }

        private static List<House> houses(Geometry geometry, int ids) {
            return IntStream.range(0, Integer.SIZE)
                    .filter(id -> (ids >>> id & 1) == 1)
                    .mapToObj(geometry::house)
                    .toList();
        }
    }
}
