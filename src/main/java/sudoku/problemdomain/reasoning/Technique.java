package sudoku.problemdomain.reasoning;

import java.util.Set;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** The ways of reasoning that the solver knows. A constant's name is its id, which keeps its meaning for ever. */
public enum Technique implements Lesson {
    FULL_HOUSE,
    HIDDEN_SINGLE,
    NAKED_SINGLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    NAKED_TRIPLE,
    NAKED_QUAD,
    HIDDEN_PAIR,
    HIDDEN_TRIPLE,
    HIDDEN_QUAD,
    X_WING,
    SWORDFISH,
    JELLYFISH,
    FINNED_X_WING,
    FINNED_SWORDFISH,
    FINNED_JELLYFISH,
    SKYSCRAPER,
    TWO_STRING_KITE,
    EMPTY_RECTANGLE,
    TURBOT_FISH,
    SIMPLE_COLORING,
    XY_WING,
    XYZ_WING,
    W_WING,
    UNIQUE_RECTANGLE,
    HIDDEN_RECTANGLE,
    AVOIDABLE_RECTANGLE,
    BUG_PLUS_ONE,
    REMOTE_PAIR,
    X_CHAIN,
    XY_CHAIN,
    AIC,
    GROUPED_AIC,
    SUE_DE_COQ,
    ALS_XZ,
    ALS_XY_WING,
    ALS_CHAIN,
    DEATH_BLOSSOM,
    CELL_FORCING_CHAIN,
    HOUSE_FORCING_CHAIN,
    DYNAMIC_FORCING_CHAIN,
    NESTED_FORCING_CHAIN,
    CAGE_COMBINATION,
    CAGE_POINTING,
    INNIES_AND_OUTIES,
    CAGE_PAIR,
    COMMON_PEER,
    LAW_OF_LEFTOVERS,
    CLUE_RULE,
    CLUE_POINTING,
    CLUE_TOTALS,
    CLUE_SQUEEZE,
    CLUE_CASES;

    /** The variant on which the technique is taught. */
    public Variant variant() {
        return switch (this) {
            case CAGE_COMBINATION, CAGE_POINTING, INNIES_AND_OUTIES, CAGE_PAIR, COMMON_PEER -> Variant.KILLER;
            case LAW_OF_LEFTOVERS -> Variant.JIGSAW;
            case CLUE_RULE -> Variant.THERMO;
            case CLUE_POINTING -> Variant.RENBAN;
            case CLUE_TOTALS -> Variant.XV;
            case CLUE_SQUEEZE -> Variant.WHISPERS;
            case CLUE_CASES -> Variant.NON_CONSECUTIVE;
            default -> Variant.CLASSIC;
        };
    }

    /** Whether it can have a step in a kind of grid. */
    public boolean appliesTo(GridKind kind) {
        if (name().startsWith("CLUE")) {
            return !Set.of(
                            Variant.KILLER,
                            Variant.DIAGONAL,
                            Variant.JIGSAW,
                            Variant.WINDOKU,
                            Variant.ANTI_KNIGHT,
                            Variant.ANTI_KING)
                    .containsAll(kind.variants());
        }
        return variant() == Variant.CLASSIC
                || kind.variants().contains(variant())
                || (this == COMMON_PEER && !kind.is(Variant.CLASSIC));
    }

    public boolean isSingle() {
        return this == FULL_HOUSE || this == HIDDEN_SINGLE || this == NAKED_SINGLE;
    }

    /** Whether it argues from the puzzle having one solution. */
    public boolean assumesUniqueness() {
        return this == UNIQUE_RECTANGLE
                || this == HIDDEN_RECTANGLE
                || this == AVOIDABLE_RECTANGLE
                || this == BUG_PLUS_ONE;
    }

    /** Whether it is a last resort, which follows suppositions rather than a pattern. */
    public boolean isForcing() {
        return name().endsWith("FORCING_CHAIN");
    }

    /** Whether its steps can be of any length. */
    public boolean isChain() {
        return name().endsWith("CHAIN") || name().endsWith("AIC");
    }

    @Override
    public Message heading() {
        return switch (this) {
            case FULL_HOUSE -> Message.of("lesson.full-house.title");
            case HIDDEN_SINGLE -> Message.of("lesson.hidden-single.title");
            case NAKED_SINGLE -> Message.of("lesson.naked-single.title");
            case INNIES_AND_OUTIES -> Message.of("lesson.innies-and-outies.title");
            default ->
                variant() == Variant.CLASSIC
                        ? title()
                        : Message.of("lesson.variant", Message.of("variant." + Ids.of(variant())), title());
        };
    }

    @Override
    public String id() {
        return Ids.of(this);
    }

    public Message title() {
        return Message.of("technique." + id());
    }

    /** The technique in a sentence or two, which speak of boxes or of regions as the grid has them. */
    public Message idea(Geometry geometry) {
        return Message.of(
                "idea." + id(), Message.of("word." + Ids.of(geometry.blockOf(0).kind())));
    }
}
