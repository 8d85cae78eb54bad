package sudoku.problemdomain;

/** A puzzle that is being entered, and the name that its game will have. */
public record Draft(Puzzle puzzle, String name) {
    public static Draft blank(int size) {
        return new Draft(new Puzzle(Geometry.classic(size), Grid.empty(size)), "");
    }

    public Geometry geometry() {
        return puzzle.geometry();
    }

    public Grid givens() {
        return puzzle.givens();
    }

    public Draft withGivens(Grid givens) {
        return new Draft(puzzle.withGivens(givens), name);
    }

    public Draft withName(String value) {
        return new Draft(puzzle, value);
    }
}
