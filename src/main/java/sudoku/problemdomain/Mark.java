package sudoku.problemdomain;

/** Something that an explanation points at on the board. */
public sealed interface Mark {
    Role role();

    record OnCell(int cell, Role role) implements Mark {}

    record OnCandidate(Candidate candidate, Role role) implements Mark {}

    record OnHouse(House house, Role role) implements Mark {}
}
