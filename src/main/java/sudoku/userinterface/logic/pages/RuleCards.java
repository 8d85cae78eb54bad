package sudoku.userinterface.logic.pages;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.userinterface.RuleCard;

/** A small puzzle of each kind, which shows its rule at a glance. Where it can, one clue lies within the first box, which is then all that an icon shows. */
public final class RuleCards {
    private static final int SIZE = Geometry.SMALLEST;
    private static final Map<Variant, Picture> SAMPLES =
            Stream.of(Variant.values()).collect(Collectors.toUnmodifiableMap(variant -> variant, RuleCards::sample));

    private RuleCards() {}

    public static RuleCard of(Variant variant) {
        return new RuleCard(variant, Objects.requireNonNull(SAMPLES.get(variant)));
    }

    /** Where a rule has no clues to draw, a shade shows the cells that it ties together. */
    private static Picture sample(Variant variant) {
        return switch (variant) {
            case CLASSIC -> grid("1234 3400 2000 4000");
            case DIAGONAL -> grid("1000 0400 0020 0003", Rules.DIAGONALS.toArray(Clue[]::new));
            case JIGSAW ->
                picture(Geometry.withBlocks(SIZE, "aaabacbbccbdcddd".chars().toArray()), "1230 4000");
            case KILLER ->
                grid("1200", clue(Rules.CAGE, "01", 3), clue(Rules.CAGE, "367", 7), clue(Rules.CAGE, "8cd", 9));
            case SUKAKU ->
                grid(
                        "0000 0200",
                        clue(Rules.CANDIDATES, "0", 1, 3),
                        clue(Rules.CANDIDATES, "1", 3, 4),
                        clue(Rules.CANDIDATES, "4", 1, 4),
                        clue(Rules.CANDIDATES, "5", 2, 3),
                        clue(Rules.CANDIDATES, "b", 1, 2, 4),
                        clue(Rules.CANDIDATES, "e", 2, 3));
            case EXTRA_REGIONS -> grid("0000 0120 0340", shade("569a"));
            case WINDOKU -> picture(Geometry.classic(9).plus(Rules.WINDOWS), "");
            case DISJOINT_GROUPS -> grid("1020 0000 3040", Clue.of(Rules.DISJOINT_GROUPS), shade("028a"));
            case ANTI_KING -> grid("0000 0100", Clue.of(Rules.ANTI_KING), shade("028a"));
            case ANTI_KNIGHT -> grid("0000 0100", Clue.of(Rules.ANTI_KNIGHT), shade("3bce"));
            case NON_CONSECUTIVE -> grid("0400 0200", Clue.of(Rules.NON_CONSECUTIVE), shade("1469"));
            case ODD_EVEN ->
                grid(
                        "1000 0200 0030 0004",
                        clue(Rules.ODD, "0"),
                        clue(Rules.EVEN, "5"),
                        clue(Rules.ODD, "a"),
                        clue(Rules.EVEN, "f"));
            case MIN_MAX -> grid("0200 1400", clue(Rules.MAXIMUM, "5"), clue(Rules.MINIMUM, "b"));
            case CLONE -> grid("1000 2000 0010 0020", clue(Rules.CLONE, "04ae"));
            case PALINDROME -> grid("0000 0021 1200", clue(Rules.PALINDROME, "8967"));
            case QUADRUPLE -> grid("", clue(Rules.QUADRUPLE, "0145", 1, 4), clue(Rules.QUADRUPLE, "abef", 2, 3, 4));
            case XV -> grid("1400", clue(Rules.XV, "01", 5), clue(Rules.XV, "45", 5), clue(Rules.XV, "ae", 5));
            case KROPKI ->
                grid(
                        "3400 1200",
                        clue(Rules.WHITE_DOT, "01"),
                        clue(Rules.BLACK_DOT, "45"),
                        clue(Rules.WHITE_DOT, "ae"),
                        clue(Rules.BLACK_DOT, "7b"));
            case BETWEEN -> grid("2400 1000", clue(Rules.BETWEEN, "401"), clue(Rules.BETWEEN, "7ad"));
            case RENBAN -> grid("", clue(Rules.RENBAN, "401"), clue(Rules.RENBAN, "7aed"));
            case WHISPERS -> grid("", clue(Rules.WHISPERS, "401"), clue(Rules.WHISPERS, "cdab7"));
            case REGION_SUM -> grid("", clue(Rules.REGION_SUM, "0126"), clue(Rules.REGION_SUM, "cde"));
            case SANDWICH -> grid("0000 1324", clue(Rules.SANDWICH, "4567", 5), clue(Rules.SANDWICH, "26ae", 0));
            case LITTLE_KILLER ->
                grid("0100 0020 0004", clue(Rules.LITTLE_KILLER, "16b", 7), clue(Rules.LITTLE_KILLER, "8d", 4));
            case ARROW -> grid("", clue(Rules.ARROW, "401"), clue(Rules.ARROW, "fed"));
            case THERMO -> grid("", clue(Rules.THERMOMETER, "401"), clue(Rules.THERMOMETER, "da7"));
        };
    }

    /** Each cell is one hexadecimal digit. */
    private static Clue clue(Rule rule, String cells, Integer... values) {
        return new Clue(
                rule,
                cells.chars()
                        .mapToObj(cell -> Character.digit(cell, SIZE * SIZE))
                        .toList(),
                List.of(values));
    }

    private static Clue shade(String cells) {
        return clue(Rules.EXTRA_REGION, cells);
    }

    private static Picture grid(String rows, Clue... clues) {
        return picture(Geometry.classic(SIZE).plus(List.of(clues)), rows);
    }

    /** Rows that are left out are empty. */
    private static Picture picture(Geometry geometry, String rows) {
        String digits = rows.replace(" ", "");
        Puzzle puzzle = new Puzzle(
                geometry, Grid.of(geometry.size(), cell -> cell < digits.length() ? digits.charAt(cell) - '0' : 0));
        return Picture.of(puzzle, puzzle.givens());
    }
}
