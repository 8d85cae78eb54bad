package sudoku.userinterface.logic.pages;

import java.util.stream.Stream;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.userinterface.RuleCard;

/** A small puzzle of each kind, which shows its rule at a glance. */
public final class RuleCards {

    private static final int SIZE = Geometry.SMALLEST;

    private RuleCards() {}

    public static RuleCard of(Variant variant) {
        Geometry plain = Geometry.classic(SIZE);
        return new RuleCard(
                variant,
                switch (variant) {
                    case CLASSIC -> sample(plain, "1234" + "3400" + "2000" + "4000");
                    default -> sample(plain, "0".repeat(16));
                    case DIAGONAL -> sample(plain.plus(Rules.DIAGONALS), "1000" + "0400" + "0020" + "0003");
                    case JIGSAW ->
                        sample(
                                Geometry.withBlocks(
                                        SIZE,
                                        ("aaab" + "acbb" + "ccbd" + "cddd")
                                                .chars()
                                                .toArray()),
                                "1230" + "4000" + "0000" + "0000");
                    case KILLER ->
                        sample(
                                plain.plus(Stream.of(
                                                new Cage(CellSet.of(0, 1), 3),
                                                new Cage(CellSet.of(3, 6, 7), 7),
                                                new Cage(CellSet.of(8, 12, 13), 9))
                                        .map(Cage::clue)
                                        .toList()),
                                "1200" + "0000" + "0000" + "0000");
                });
    }

    private static Picture sample(Geometry geometry, String digits) {
        Puzzle puzzle = new Puzzle(geometry, Grid.of(SIZE, cell -> digits.charAt(cell) - '0'));
        return Picture.of(puzzle, puzzle.givens());
    }
}
