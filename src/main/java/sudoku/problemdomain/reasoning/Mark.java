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

    /** A placed digit, and how far along a straight line it is seen. Both ends are its own cell if no line is to blame. */
    record Beam(int from, int to) implements Mark {
        @Override
        public Role role() {
            return Role.COVER;
        }
    }

    /** A cell that a beam's digit cannot go in. */
    record Cross(int cell) implements Mark {
        @Override
        public Role role() {
            return Role.COVER;
        }
    }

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
