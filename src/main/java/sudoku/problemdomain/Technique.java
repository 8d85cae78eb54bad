package sudoku.problemdomain;

/** The ways of reasoning that the solver knows. A constant's name is its id, which keeps its meaning for ever. */
public enum Technique {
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
    HIDDEN_QUAD;

    public String id() {
        return Ids.of(this);
    }

    public Message title() {
        return Message.of("technique." + id());
    }
}
