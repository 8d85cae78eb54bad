package sudoku.computationlogic.coaching;

import java.util.List;

/** A given that may be mistyped, with each correction that was found for it, likeliest first. There may be none. */
public record Suspect(int cell, List<Correction> corrections) {}
