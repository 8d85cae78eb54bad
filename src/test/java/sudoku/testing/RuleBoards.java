package sudoku.testing;

import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;

/** Boards that between them have every look. Their clues all hold for the solution of {@link #GIVENS}. */
public final class RuleBoards {
    public static final String GIVENS =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    public static final List<Clue> LINES = List.of(
            clue(Rules.THERMOMETER, "23 13 14 15 16"),
            clue(Rules.THERMOMETER, "23 13 14 25"),
            clue(Rules.ARROW, "41 51 62 63"),
            clue(Rules.ARROW, "18 19 29 28", 2, 1),
            clue(Rules.WHISPERS, "71 81 82 91"),
            clue(Rules.WHISPERS, "75 76 77 78", 4),
            clue(Rules.RENBAN, "35 36 27 37"),
            clue(Rules.RENBAN, "37 38 39"),
            clue(Rules.PALINDROME, "44 33 22"),
            clue(Rules.REGION_SUM, "93 83 84 95"),
            clue(Rules.BETWEEN, "59 69 79 89 99"),
            clue(Rules.ODD, "56"),
            clue(Rules.EVEN, "53"));

    public static final List<Clue> MARKS = List.of(
            clue(Rules.WHITE_DOT, "12 13"),
            clue(Rules.WHITE_DOT, "21 31", 5),
            clue(Rules.WHITE_DOT, "18 19"),
            clue(Rules.BLACK_DOT, "18 19"),
            clue(Rules.BLACK_DOT, "63 64", 3),
            clue(Rules.XV, "13 14", 10),
            clue(Rules.XV, "46 47", 5),
            clue(Rules.XV, "84 85", 5),
            clue(Rules.QUADRUPLE, "55 56 65 66", 2, 3, 4, 5),
            clue(Rules.QUADRUPLE, "27 28 37 38", 3, 6),
            clue(Rules.CAGE, "66 67", 12),
            clue(Rules.OPEN_CAGE, "71 72 81"),
            clue(Rules.MAXIMUM, "43"),
            clue(Rules.MINIMUM, "85"),
            clue(Rules.LITTLE_KILLER, "12 21", 9),
            clue(Rules.LITTLE_KILLER, "97 88 79", 8),
            clue(Rules.SANDWICH, "13 23 33 43 53 63 73 83 93", 9),
            clue(Rules.SANDWICH, "11 12 13 14 15 16 17 18 19", 0),
            clue(Rules.SANDWICH, "99 98 97 96 95 94 93 92 91", 7));

    public static final List<Clue> SHADES = List.of(
            clue(Rules.CLONE, "12 13 27 28"),
            clue(Rules.CLONE, "27 28 91 92"),
            clue(Rules.CLONE, "44 45 39 38"),
            clue(Rules.EXTRA_REGION, "51 52 61 62 63"),
            clue(Rules.EXTRA_REGION, "77 88 99"),
            clue(Rules.CANDIDATES, "55", 1, 5, 9),
            clue(Rules.CANDIDATES, "64", 1, 2, 3, 4, 5, 7, 8, 9));

    private RuleBoards() {}

    /** Cells are written as a row and a column, from 1. */
    public static Clue clue(Rule rule, String cells, Integer... values) {
        return new Clue(rule, Stream.of(cells.split(" ")).map(RuleBoards::cell).toList(), List.of(values));
    }

    public static int cell(String place) {
        return (place.charAt(0) - '1') * 9 + place.charAt(1) - '1';
    }

    public static Puzzle puzzle(List<Clue> clues) {
        Puzzle plain = Puzzles.of(GIVENS);
        return new Puzzle(plain.geometry().plus(clues), plain.givens());
    }

    public static List<Clue> all() {
        return Stream.of(LINES, MARKS, SHADES).flatMap(List::stream).toList();
    }
}
