package sudoku.problemdomain.reasoning;

import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.text.Role;

/** Something that an explanation points at on the board. */
public sealed interface Mark {
    Role role();

    record OnCell(int cell, Role role) implements Mark {}

    record OnCandidate(Candidate candidate, Role role) implements Mark {}

    record OnHouse(House house, Role role) implements Mark {}

    /**
     * One inference of a chain, from one digit in some cells to the next.
     *
     * @param strong if so, "not the first, therefore the second"; if not, "the first, therefore not the second"
     */
    record Link(Claim from, Claim to, boolean strong) implements Mark {
        @Override
        public Role role() {
            return strong ? Role.BASE : Role.COVER;
        }
    }
}
