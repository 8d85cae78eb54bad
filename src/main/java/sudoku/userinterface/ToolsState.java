package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Filter;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.text.Message;

/**
 * How the tools' card looks.
 *
 * @param tip what to do next with the tool in hand
 * @param caged whether there are sums to be had
 * @param sums present while they show in place of the other tools
 */
public record ToolsState(
        int size, Filter filter, Marker marker, boolean automatic, Message tip, boolean caged, Optional<Sums> sums) {
    /**
     * What the selection adds up to, and the calculator.
     *
     * @param ways those of the selected cage
     * @param answer the ways to make the calculator's sum
     */
    public record Sums(Card selection, List<Way> ways, Question question, Message answer) {}

    public record Way(DigitSet digits, boolean struck) {}

    /** So many different digits of a grid, and a sum that they can make. */
    public record Question(int size, int count, int sum) {
        public Question {
            count = Math.max(1, Math.min(count, size));
            sum = Math.max(least(count), Math.min(sum, most(size, count)));
        }

        public List<Integer> sums() {
            return IntStream.rangeClosed(least(count), most(size, count))
                    .boxed()
                    .toList();
        }

        private static int least(int count) {
            return count * (count + 1) / 2;
        }

        private static int most(int size, int count) {
            return count * (size + 1) - least(count);
        }
    }
}
