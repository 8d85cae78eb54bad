package sudoku.problemdomain.rules;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Every rule that this version knows. */
public final class Rules {
    public static final Rule FALLING_DIAGONAL = new DiagonalRule(false);
    public static final Rule RISING_DIAGONAL = new DiagonalRule(true);
    public static final Rule CAGE = new CageRule();
    public static final Rule OPEN_CAGE = new OpenCageRule();
    public static final Rule THERMOMETER = new ThermometerRule();
    public static final Rule ARROW = new ArrowRule();
    public static final Rule WHITE_DOT = new DotRule(false);
    public static final Rule BLACK_DOT = new DotRule(true);
    public static final Rule NON_CONSECUTIVE = new NegativeRule("non-consecutive", Look.WHITE_DOT);
    public static final Rule ALL_BLACK_DOTS = new NegativeRule("all-black-dots", Look.BLACK_DOT);
    public static final Rule XV = new XvRule();
    public static final Rule ALL_XV = new NegativeRule("all-xv", Look.NUMERAL);
    public static final Rule WHISPERS = new WhispersRule();
    public static final Rule RENBAN = new RenbanRule();
    public static final Rule REGION_SUM = new RegionSumRule();
    public static final Rule PALINDROME = new PalindromeRule();
    public static final Rule BETWEEN = new BetweenRule();
    public static final Rule QUADRUPLE = new QuadrupleRule();
    public static final Rule CLONE = new CloneRule();
    public static final Rule ODD = new ParityRule(true);
    public static final Rule EVEN = new ParityRule(false);
    public static final Rule MINIMUM = new ExtremeRule(false);
    public static final Rule MAXIMUM = new ExtremeRule(true);
    public static final Rule SANDWICH = new SandwichRule();
    public static final Rule LITTLE_KILLER = new LittleKillerRule();
    public static final Rule EXTRA_REGION = new ExtraRegionRule();
    public static final Rule DISJOINT_GROUPS = new DisjointGroupsRule();
    public static final Rule ANTI_KNIGHT = ChessRule.knight();
    public static final Rule ANTI_KING = ChessRule.king();
    public static final Rule CANDIDATES = new CandidatesRule();

    /** Both diagonals, as a diagonal puzzle has them. */
    public static final List<Clue> DIAGONALS = List.of(Clue.of(FALLING_DIAGONAL), Clue.of(RISING_DIAGONAL));

    /** The four shaded squares of a 9x9 windoku. */
    public static final List<Clue> WINDOWS = IntStream.of(10, 14, 46, 50)
            .mapToObj(corner -> Clue.of(
                    EXTRA_REGION,
                    CellSet.of(IntStream.range(0, 9)
                            .map(slot -> corner + slot / 3 * 9 + slot % 3)
                            .toArray())))
            .toList();

    /** A rule, and what players call a puzzle that has it. */
    private record Row(Rule rule, Variant variant) {}

    private static final List<Row> ROWS = List.of(
            new Row(FALLING_DIAGONAL, Variant.DIAGONAL),
            new Row(RISING_DIAGONAL, Variant.DIAGONAL),
            new Row(CAGE, Variant.KILLER),
            new Row(OPEN_CAGE, Variant.KILLER),
            new Row(THERMOMETER, Variant.THERMO),
            new Row(ARROW, Variant.ARROW),
            new Row(WHITE_DOT, Variant.KROPKI),
            new Row(BLACK_DOT, Variant.KROPKI),
            new Row(NON_CONSECUTIVE, Variant.NON_CONSECUTIVE),
            new Row(ALL_BLACK_DOTS, Variant.KROPKI),
            new Row(XV, Variant.XV),
            new Row(ALL_XV, Variant.XV),
            new Row(WHISPERS, Variant.WHISPERS),
            new Row(RENBAN, Variant.RENBAN),
            new Row(REGION_SUM, Variant.REGION_SUM),
            new Row(PALINDROME, Variant.PALINDROME),
            new Row(BETWEEN, Variant.BETWEEN),
            new Row(QUADRUPLE, Variant.QUADRUPLE),
            new Row(CLONE, Variant.CLONE),
            new Row(ODD, Variant.ODD_EVEN),
            new Row(EVEN, Variant.ODD_EVEN),
            new Row(MINIMUM, Variant.MIN_MAX),
            new Row(MAXIMUM, Variant.MIN_MAX),
            new Row(SANDWICH, Variant.SANDWICH),
            new Row(LITTLE_KILLER, Variant.LITTLE_KILLER),
            new Row(EXTRA_REGION, Variant.EXTRA_REGIONS),
            new Row(DISJOINT_GROUPS, Variant.DISJOINT_GROUPS),
            new Row(ANTI_KNIGHT, Variant.ANTI_KNIGHT),
            new Row(ANTI_KING, Variant.ANTI_KING),
            new Row(CANDIDATES, Variant.SUKAKU));

    private Rules() {}

    public static List<Rule> all() {
        return ROWS.stream().map(Row::rule).toList();
    }

    public static Optional<Rule> withId(String id) {
        return all().stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    /** What a clue's rule says, in a sentence. */
    public static Message statement(Clue clue, Layout layout) {
        return clue.rule() instanceof DrawnRule known
                ? known.statement(clue, layout)
                : Message.of("rule." + clue.rule().id());
    }

    /** What a clue is called where a sentence points at it, by the cells that the sentence is about. */
    public static Message name(Clue clue, Geometry geometry, CellSet about, Role role) {
        boolean own = clue.rule().gesture() == Gesture.EDGE || clue.cells().isEmpty();
        return Message.of(
                "rule." + clue.rule().id() + ".name",
                Term.cells(geometry, own ? about : CellSet.of(clue.cells().get(0)), role),
                Term.count(clue.values().isEmpty() ? 0 : clue.values().get(0)));
    }

    /** Throws for a rule without a row, whose puzzles would otherwise be named and counted as classic ones. */
    public static Variant variantOf(Rule rule, Layout layout) {
        if (rule.equals(EXTRA_REGION) && layout.cluesOf(rule).equals(WINDOWS)) {
            return Variant.WINDOKU;
        } else if (rule.equals(NON_CONSECUTIVE)
                && !Collections.disjoint(layout.rules(), List.of(WHITE_DOT, BLACK_DOT))) {
            return Variant.KROPKI;
        }
        return ROWS.stream()
                .filter(row -> row.rule.equals(rule))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The rule " + rule.id() + " has no row"))
                .variant;
    }

    /** How far apart the neighbors on a whisper are, unless it says otherwise. */
    public static int usualGap(int size) {
        return (size + 1) / 2;
    }
}
