package sudoku.problemdomain.rules;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Something that one clue says about its cells, and why. Deductions in the same words are told as one.
 *
 * @param from the cells that it rests on
 * @param asked the digits that it asks those cells about
 * @param limits for each cell that it speaks of, the digits that it leaves, whether or not the cell still has them
 * @param words the reason, after the rule itself and before the conclusion
 */
public record Deduction(
        Effort effort, CellSet from, DigitSet asked, Map<Integer, DigitSet> limits, List<Message> words) {
    /** How much there is to hold in mind. */
    public enum Effort {
        /** The clue and the placed digits. */
        PLAIN,
        /** The candidates of a cell, or the extremes of several. */
        NOTED,
        /** A list of ways. */
        LISTED,
        /** Ways that each have ways of their own. */
        INTRICATE;

        /** Of reading one cell. */
        static Effort of(int options) {
            return Masks.isSettled(options) ? PLAIN : NOTED;
        }
    }

    /** A constraint that can say why it rules a digit out. */
    public interface Source extends Constraint {
        /** Any of them may have nothing new to say. What they leave of {@link #support} is told without a reason of its own. */
        List<Deduction> deduce(Geometry geometry, int[] options);
    }

    static Deduction of(Effort effort, CellSet from, int cell, int kept, Message... words) {
        return new Deduction(
                effort, from, DigitSet.upTo(Geometry.LARGEST), Map.of(cell, new DigitSet(kept)), List.of(words));
    }

    /** With a mask for each of some cells. */
    public static Deduction of(Effort effort, CellSet from, Indices cells, int[] kept, Message... words) {
        Map<Integer, DigitSet> limits = new TreeMap<>();
        for (int slot = 0; slot < cells.size(); slot++) {
            limits.put(cells.get(slot), new DigitSet(kept[slot]));
        }
        return new Deduction(effort, from, DigitSet.upTo(Geometry.LARGEST), limits, List.of(words));
    }

    Deduction asking(DigitSet digits) {
        return new Deduction(effort, from, digits, limits, words);
    }

    /** "Row 2, column 3 is 4", or "can only be 4 or 6". */
    static Message content(Geometry geometry, int cell, int options) {
        return Message.of(
                Masks.isSettled(options) ? "clue.holds" : "clue.can-hold",
                name(geometry, CellSet.of(cell)),
                Term.digits(new DigitSet(options)));
    }

    static Term name(Geometry geometry, CellSet cells) {
        return Term.cells(geometry, cells, Role.BASE);
    }
}
