package sudoku.problemdomain.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What reasoning starts from: a puzzle, the digits placed so far (givens included), and the candidates that are ruled
 * out although no placed digit forbids them.
 */
public record Position(Puzzle puzzle, Grid digits, List<Candidate> removed) {
    public Position {
        removed = List.copyOf(removed);
    }

    public static Position start(Puzzle puzzle) {
        return new Position(puzzle, puzzle.givens(), List.of());
    }

    public Geometry geometry() {
        return puzzle.geometry();
    }

    /** The digits that no peer holds. A filled cell has none. */
    public DigitSet allowed(int cell) {
        if (digits.get(cell) != 0) {
            return DigitSet.NONE;
        }
        // Shifted by one, so that an empty peer's 0 lands on a bit that is dropped.
        int seen = 0;
        Indices peers = geometry().peerList(cell);
        for (int i = 0; i < peers.size(); i++) {
            seen |= 1 << digits.get(peers.get(i));
        }
        return geometry().allDigits().minus(new DigitSet(seen >> 1));
    }

    public DigitSet candidates(int cell) {
        DigitSet left = allowed(cell);
        for (Candidate gone : removed) {
            if (gone.cell() == cell) {
                left = left.without(gone.digit());
            }
        }
        return left;
    }

    /** For each cell, its candidates or, if it is filled, its digit, as a mask. */
    public int[] options() {
        int[] options = new int[geometry().cellCount()];
        Arrays.setAll(options, cell -> digits.get(cell) == 0 ? allowed(cell).bits() : DigitSet.bit(digits.get(cell)));
        for (Candidate gone : removed) {
            options[gone.cell()] &= digits.get(gone.cell()) == 0 ? ~DigitSet.bit(gone.digit()) : -1;
        }
        return options;
    }

    public Position after(Conclusions conclusions) {
        Grid next = digits;
        for (Candidate placed : conclusions.placements()) {
            next = next.with(placed.cell(), placed.digit());
        }
        Position bare = new Position(puzzle, next, List.of());
        List<Candidate> stillRemoved = Stream.concat(removed.stream(), conclusions.removals().stream())
                .distinct()
                .filter(gone -> bare.allowed(gone.cell()).contains(gone.digit()))
                .toList();
        return new Position(puzzle, next, stillRemoved);
    }
}
