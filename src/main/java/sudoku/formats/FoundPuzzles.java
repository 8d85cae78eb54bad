package sudoku.formats;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Grid;

/** The puzzles found in an input and not yet handed out. A solution is dropped, and a region map joins its givens. */
final class FoundPuzzles {
    /** How far back a solution's puzzle may be: a book has its answers at the end. */
    static final int REMEMBERED = 500;

    private final Deque<PortablePuzzle> queued = new ArrayDeque<>();
    private final Deque<Grid> recent = new ArrayDeque<>();

    /** A map that came before any givens. It holds for all that follow it. */
    private @Nullable Grid regions;

    private boolean regionsUnused;

    int size() {
        return queued.size();
    }

    Optional<PortablePuzzle> poll() {
        return Optional.ofNullable(queued.poll());
    }

    /** Whether a map is still without givens. */
    boolean lacksGivens() {
        return regionsUnused;
    }

    /** Drops a full grid that agrees with an earlier puzzle. A full line is kept, as a list of lines gets an answer to each. */
    void addGrid(PortablePuzzle portable) {
        Grid grid = portable.puzzle().givens();
        if (!grid.isFull() || recent.stream().noneMatch(puzzle -> Symbols.solves(grid, puzzle))) {
            add(portable);
        }
    }

    /** A program may set out the solution first. */
    void dropSolutionOf(Grid puzzle) {
        if (!queued.isEmpty()
                && queued.getLast().puzzle().givens().isFull()
                && Symbols.solves(queued.getLast().puzzle().givens(), puzzle)) {
            queued.removeLast();
        }
    }

    void add(PortablePuzzle portable) {
        Grid grid = portable.puzzle().givens();
        if (!RegionMaps.showsRegions(grid)) {
            queued.add(regions != null && takes(portable, regions) ? within(portable, regions) : portable);
            recent.addFirst(grid);
            if (recent.size() > REMEMBERED) {
                recent.removeLast();
            }
        } else if (regions == null && !queued.isEmpty() && takes(queued.getLast(), grid)) {
            queued.add(within(queued.removeLast(), grid));
        } else {
            regions = grid;
            regionsUnused = true;
        }
    }

    private static boolean takes(PortablePuzzle portable, Grid map) {
        return portable.puzzle().geometry().isClassic()
                && portable.puzzle().givens().size() == map.size();
    }

    private PortablePuzzle within(PortablePuzzle portable, Grid map) {
        regionsUnused = false;
        return PortablePuzzle.of(RegionMaps.jigsaw(portable.puzzle().givens(), map))
                .named(portable.name());
    }
}
