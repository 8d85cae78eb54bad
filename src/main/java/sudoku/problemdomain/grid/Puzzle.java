package sudoku.problemdomain.grid;

import java.util.Arrays;

/** Rules and givens. It may have any number of solutions: only a search tells. */
public record Puzzle(Geometry geometry, Grid givens) {
    public Puzzle {
        if (givens.size() != geometry.size()) {
            throw new IllegalArgumentException("The givens do not fit the grid");
        }
    }

    public boolean isGiven(int cell) {
        return givens.get(cell) != 0;
    }

    public Puzzle withGivens(Grid other) {
        return new Puzzle(geometry, other);
    }

    /** The cells that visibly break a rule: repeats among peers, and the digits that leave a constraint no way to be met. */
    public CellSet conflicts(Grid digits) {
        CellSet repeated = CellSet.where(geometry.cellCount(), cell -> repeats(digits, cell));
        if (geometry.constraints().isEmpty()) {
            return repeated;
        }
        int all = geometry.allDigits().bits();
        int[] options = new int[geometry.cellCount()];
        Arrays.setAll(options, cell -> digits.get(cell) == 0 ? all : DigitSet.bit(digits.get(cell)));
        CellSet placed = digits.filled();
        CellSet broken = repeated;
        for (Constraint constraint : geometry.constraints()) {
            CellSet filled = constraint.cells().asCells().and(placed);
            // A repeat among its own cells says more plainly what is wrong.
            boolean told = filled.and(repeated).stream()
                    .anyMatch(cell -> geometry.peers(cell).and(filled).intersects(digits.cellsWith(digits.get(cell))));
            if (!filled.isEmpty()
                    && !told
                    && Arrays.stream(constraint.support(options)).anyMatch(left -> left == 0)) {
                broken = broken.or(filled);
            }
        }
        return broken;
    }

    public boolean isSolvedBy(Grid digits) {
        return digits.size() == givens.size()
                && digits.isFull()
                && givens.filled().stream().allMatch(cell -> digits.get(cell) == givens.get(cell))
                && conflicts(digits).isEmpty();
    }

    private boolean repeats(Grid digits, int cell) {
        int digit = digits.get(cell);
        Indices peers = geometry.peerList(cell);
        for (int i = 0; digit != 0 && i < peers.size(); i++) {
            if (digits.get(peers.get(i)) == digit) {
                return true;
            }
        }
        return false;
    }
}
