package sudoku.problemdomain.grid;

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

    /** The cells that visibly break a rule: repeats among peers, and full cages with the wrong sum. */
    public CellSet conflicts(Grid digits) {
        CellSet broken = CellSet.where(geometry.cellCount(), cell -> repeats(digits, cell));
        for (Cage cage : geometry.cages()) {
            boolean full = cage.cells().stream().allMatch(cell -> digits.get(cell) != 0);
            if (full && cage.cells().stream().map(digits::get).sum() != cage.sum()) {
                broken = broken.or(cage.cells());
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
