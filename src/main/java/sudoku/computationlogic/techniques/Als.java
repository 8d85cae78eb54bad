package sudoku.computationlogic.techniques;

import static sudoku.problemdomain.reasoning.Mark.Link.Kind.WEAK;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Inferences;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * An almost locked set: n cells of a house with n + 1 digits between them. It can do without one of its digits, but then
 * it needs all the others.
 */
final class Als {
    final CellSet cells;
    final int size;
    final int digits;

    private final Geometry geometry;
    private final SharedIndexes indexes;

    /** For each digit asked about so far, its candidates elsewhere that see all of the set's; none if the set has none. */
    private final @Nullable CellSet[] seeing;

    Als(Worksheet sheet, CellSet cells, int digits) {
        this.cells = cells;
        this.digits = digits;
        size = cells.size();
        geometry = sheet.geometry();
        indexes = sheet.indexes();
        seeing = new CellSet[sheet.size() + 1];
    }

    CellSet seeing(int digit) {
        CellSet known = seeing[digit];
        if (known == null) {
            known = (digits & DigitSet.bit(digit)) == 0
                    ? CellSet.NONE
                    : geometry.seeingAll(holding(digit)).and(indexes.cellsWith(digit));
            seeing[digit] = known;
        }
        return known;
    }

    Claim claim(int digit) {
        return new Claim(holding(digit), digit);
    }

    CellSet holding(int digit) {
        return cells.and(indexes.cellsWith(digit));
    }

    /** The digits that cannot be in both this set and another, because all their cells see each other. */
    int restricted(Als other) {
        int found = 0;
        for (int rest = digits & other.digits; rest != 0; rest &= rest - 1) {
            int digit = DigitSet.lowest(rest);
            found |= seeing(digit).containsAll(other.holding(digit)) ? Integer.lowestOneBit(rest) : 0;
        }
        return found;
    }

    /** A sentence about the set. The key's terms are its cells, their digits, and two of those. */
    Frame frame(Position position, String key, Role role, int first, int second) {
        return Frame.of(
                        key,
                        Term.cells(position.geometry(), cells, role),
                        Term.digits(new DigitSet(digits)),
                        Term.digit(first),
                        Term.digit(second))
                .reading(position, cells)
                .markingCells(cells, role);
    }

    /** As {@link #frame}, where the set lacks the first of the two digits and so needs the second. */
    Frame deprived(Position position, String key, Role role, int lacked, int needed) {
        return frame(position, key, role, lacked, needed)
                .denying(claim(lacked).candidates(), role)
                .marking(claim(needed).candidates(), role);
    }

    /** Explains sets of which each, lacking one digit, needs the next. {@code digits} begins and ends with the one that is removed. */
    static Step.Evidence chain(List<Als> sets, List<Integer> digits, List<Candidate> removals) {
        return new Step.Evidence() {
            @Override
            public Explanation explain(Position position) {
                List<Frame> frames = new ArrayList<>();
                for (int index = 0; index < sets.size(); index++) {
                    int lacked = digits.get(index);
                    Frame frame = sets.get(index)
                            .deprived(
                                    position,
                                    index == 0 ? "als.first" : "als.next",
                                    Role.ofCase(index),
                                    lacked,
                                    digits.get(index + 1));
                    frames.add(
                            index == 0
                                    ? frame
                                    : frame.linking(
                                            sets.get(index - 1).claim(lacked),
                                            sets.get(index).claim(lacked),
                                            WEAK));
                }
                frames.add(Frames.removal(position.geometry(), "als.result", removals, Term.digit(digits.get(0))));
                return new Explanation(Frames.glance(position, "look.als", sets.get(0).cells), frames);
            }

            @Override
            public List<Inferences> chains(Position position) {
                List<Claim> claims = new ArrayList<>();
                for (int index = 0; index < sets.size(); index++) {
                    claims.add(sets.get(index).claim(digits.get(index)));
                    claims.add(sets.get(index).claim(digits.get(index + 1)));
                }
                return List.of(new Inferences(claims, true));
            }

            @Override
            public int length() {
                return sets.stream().mapToInt(set -> set.size).sum();
            }
        };
    }
}
