package sudoku.testing;

import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Shapes;

/** Clues of every rule, with each form that they can take. They fit a 9x9 grid, but not one another. */
public final class RuleSamples {
    private static final List<Clue> CLUES = List.of(
            clue(Rules.CAGE, List.of(0, 1, 10), 12),
            clue(Rules.CAGE, List.of(40), 5),
            clue(Rules.OPEN_CAGE, List.of(2, 3, 12)),
            clue(Rules.THERMOMETER, List.of(20, 11, 1)),
            clue(Rules.THERMOMETER, List.of(20, 11, 12, 13)),
            clue(Rules.ARROW, List.of(40, 30, 29)),
            clue(Rules.ARROW, List.of(40, 41, 42)),
            clue(Rules.ARROW, List.of(63, 64, 65, 66, 67), 2, 1),
            clue(Rules.WHITE_DOT, List.of(0, 1)),
            clue(Rules.WHITE_DOT, List.of(4, 13), 3),
            clue(Rules.BLACK_DOT, List.of(7, 8)),
            clue(Rules.BLACK_DOT, List.of(71, 80), 3),
            clue(Rules.XV, List.of(0, 9), 5),
            clue(Rules.XV, List.of(1, 2), 10),
            clue(Rules.WHISPERS, List.of(0, 1, 10, 9, 0)),
            clue(Rules.WHISPERS, List.of(80, 70, 60), 4),
            clue(Rules.RENBAN, List.of(32, 22, 23)),
            clue(Rules.REGION_SUM, List.of(1, 2, 3, 4)),
            clue(Rules.PALINDROME, List.of(18, 28, 38)),
            clue(Rules.BETWEEN, List.of(8, 7, 6, 5)),
            clue(Rules.QUADRUPLE, List.of(2, 3, 11, 12), 1, 1, 9),
            clue(Rules.CLONE, List.of(1, 0, 40, 39)),
            clue(Rules.ODD, List.of(0)),
            clue(Rules.EVEN, List.of(80)),
            clue(Rules.MINIMUM, List.of(10)),
            clue(Rules.MINIMUM, List.of(11)),
            clue(Rules.MAXIMUM, List.of(8)),
            clue(Rules.SANDWICH, Shapes.ray(9, -1, 2, 1, 0), 0),
            clue(Rules.SANDWICH, Shapes.ray(9, 4, 9, 0, -1), 20),
            clue(Rules.LITTLE_KILLER, Shapes.ray(9, 9, 9, -1, -1), 45),
            clue(Rules.LITTLE_KILLER, Shapes.ray(9, 3, -1, -1, 1), 12),
            clue(Rules.LITTLE_KILLER, List.of(72), 4),
            clue(Rules.EXTRA_REGION, List.of(0, 40, 80)),
            Rules.WINDOWS.get(0),
            clue(Rules.CANDIDATES, List.of(5), 2, 4, 9),
            clue(Rules.CANDIDATES, List.of(6), 7));

    private RuleSamples() {}

    /** A puzzle for each rule, and one that has them all. A rule without a sample here fails, unless it is for the whole grid. */
    public static List<Puzzle> puzzles() {
        List<List<Clue>> each = Rules.all().stream().map(RuleSamples::of).toList();
        return Stream.concat(
                        each.stream(),
                        Stream.of(each.stream().flatMap(List::stream).toList()))
                .map(clues -> new Puzzle(
                        Geometry.classic(9).plus(clues), Grid.empty(9).with(44, 3)))
                .toList();
    }

    private static List<Clue> of(Rule rule) {
        List<Clue> own = CLUES.stream().filter(clue -> clue.rule().equals(rule)).toList();
        return own.isEmpty() ? List.of(Clue.of(rule)) : own;
    }

    private static Clue clue(Rule rule, List<Integer> cells, Integer... values) {
        return new Clue(rule, cells, List.of(values));
    }
}
