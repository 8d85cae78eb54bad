package sudoku.problemdomain.reasoning;

/** How many solutions a search found, and why it stopped there. */
public record SolutionCount(long count, Stop stop) {
    public enum Stop {
        /** There are no more. */
        ALL_FOUND,
        /** As many were found as were asked for. */
        LIMIT,
        /** The budget ran out or the search was cancelled. */
        BUDGET
    }
}
