package sudoku.problemdomain.grid;

/** Two houses that share two cells or more, with the shared cells as a mask of each one's slots. */
public record Overlap(House base, int baseSlots, House cover, int coverSlots) {}
