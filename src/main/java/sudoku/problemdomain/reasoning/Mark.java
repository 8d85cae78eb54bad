package sudoku.problemdomain.reasoning;

import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.text.Role;

/** Something that an explanation points at on the board. */
public sealed interface Mark {
    Role role();

    record OnCell(int cell, Role role) implements Mark {}

    /** A candidate, which is denied where the argument supposes it false. */
    record OnCandidate(Candidate candidate, Role role, boolean denied) implements Mark {
        public OnCandidate(Candidate candidate, Role role) {
            this(candidate, role, false);
        }
    }

    /** Places of a digit that count as one. Where it is supposed true the digit is in just one of them, so none has a dot. */
    record Group(Claim claim, Role role) implements Mark {}

    record OnHouse(House house, Role role) implements Mark {}

    /** The clue that an argument is about: its cells, and its number if that stands outside the grid. */
    record OnClue(Clue clue) implements Mark {
        @Override
        public Role role() {
            return Role.BASE;
        }
    }

    /**
     * The argument rests on a cell having only these candidates, among the digits that it asks about. The board shows
     * them, and the argument holds wherever they are the same.
     */
    record Premise(int cell, DigitSet asked, DigitSet present) implements Mark {
        public DigitSet absent() {
            return asked.minus(present);
        }

        @Override
        public Role role() {
            return Role.PLAIN;
        }
    }

    /** A placed digit, and how far along a straight line it is seen. Both ends are its own cell if no line is to blame. */
    record Beam(int from, int to) implements Mark {
        @Override
        public Role role() {
            return Role.COVER;
        }
    }

    /** A cell that a digit cannot go in. */
    record Cross(int cell) implements Mark {
        @Override
        public Role role() {
            return Role.COVER;
        }
    }

    /** One inference, from one digit in some cells to the next. */
    record Link(Claim from, Claim to, Kind kind, Role role) implements Mark {
        /** What the first claim does to the second. */
        public enum Kind {
            /** Not the first, therefore the second. */
            STRONG,
            /** The first, therefore not the second. */
            WEAK,
            /** The first is one of the causes that together make the second true. */
            FORCING,
            FORBIDDING;

            public boolean makesTrue() {
                return this == STRONG || this == FORCING;
            }
        }

        public Link(Claim from, Claim to, Kind kind) {
            this(from, to, kind, kind.makesTrue() ? Role.BASE : Role.COVER);
        }
    }
}
