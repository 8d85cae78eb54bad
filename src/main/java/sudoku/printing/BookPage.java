package sudoku.printing;

import java.util.List;

/**
 * What a page of a book holds.
 *
 * @param from the place in the book of its first puzzle
 * @param to that of the next page's
 * @param slots how many grids it is laid out for
 * @param rules the lines under the grids
 */
public record BookPage(Part part, int from, int to, int slots, List<String> rules) {
    public enum Part {
        PUZZLES,
        SOLUTIONS
    }
}
