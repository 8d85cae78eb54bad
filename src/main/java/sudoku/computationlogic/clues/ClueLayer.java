package sudoku.computationlogic.clues;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import sudoku.computationlogic.search.Search;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;

/**
 * Makes a full grid with the clues of some variants. Lines are drawn first and the digits found to suit, because long
 * or symmetric ones are seldom to be had in a grid that is already filled. Other clues are read off the digits.
 */
public final class ClueLayer {
    /** The share of the cells that lines cover, where they are the only clues. */
    private static final double LINED = 0.52;

    private static final int TRIES = 300;
    private static final int TRIES_ON_A_GRID = 1500;

    /** So many lines may turn out to leave no grid. After that there is little room for more. */
    private static final int MOST_MISFITS = 6;

    private static final long GUESSES_PER_GRID = 1000;
    private static final long GUESSES_PER_LINE = 300;

    /** What building a geometry with clues costs. */
    private static final long WORK_PER_CELL = 2000;

    private final Canvas canvas;
    private final Budget budget;

    private ClueLayer(Canvas canvas, Budget budget) {
        this.canvas = canvas;
        this.budget = budget;
    }

    /** The clues of a variant whose rule is for the whole grid; none for any other. */
    public static List<Clue> standing(Variant variant) {
        return switch (variant) {
            case DIAGONAL -> Rules.DIAGONALS;
            case WINDOKU -> Rules.WINDOWS;
            case ANTI_KNIGHT -> List.of(Clue.of(Rules.ANTI_KNIGHT));
            case ANTI_KING -> List.of(Clue.of(Rules.ANTI_KING));
            case NON_CONSECUTIVE -> List.of(Clue.of(Rules.NON_CONSECUTIVE));
            default -> List.of();
        };
    }

    /** One try, on a layout that has only its blocks. Empty if no digits were found. */
    public static Optional<Puzzle> lay(
            Layout blank, List<Variant> variants, Symmetry symmetry, SplittableRandom random, Budget budget) {
        Canvas canvas = new Canvas(blank, symmetry, random);
        variants.forEach(variant -> canvas.add(standing(variant)));
        List<Pen> pens = variants.stream()
                .flatMap(variant -> Pen.of(variant, random).stream())
                .toList();
        List<Variant> marked = variants.stream().filter(ClueDeriver::marks).toList();
        // A rule for the whole grid does some of the work of clues, too.
        double share = 2.0 / (1 + variants.size() + 0.5 * Math.max(0, pens.size() + marked.size() - 1));
        ClueLayer layer = new ClueLayer(canvas, budget);
        return layer.fill(canvas.layout(), GUESSES_PER_GRID)
                .map(first -> {
                    Grid grid = first;
                    for (Pen pen : pens) {
                        grid = layer.draw(pen, LINED * share * blank.blocks().size(), grid);
                    }
                    marked.forEach(new ClueDeriver(canvas, grid, share)::mark);
                    return new Puzzle(canvas.layout().geometry(), grid);
                })
                .filter(full -> Variant.allIn(full.geometry()).size() == variants.size());
    }

    /** Returns digits that suit all that is then on the canvas. */
    private Grid draw(Pen pen, double cells, Grid before) {
        Grid grid = before;
        int covered = 0;
        for (int tries = 0, misfits = 0; tries < TRIES && misfits < MOST_MISFITS && covered < cells; tries++) {
            List<Clue> lines = pen.draw(canvas);
            Optional<Grid> suiting =
                    lines.isEmpty() ? Optional.empty() : fill(canvas.layout().plus(lines), GUESSES_PER_LINE);
            if (suiting.isPresent()) {
                canvas.add(lines);
                covered += lines.size() * lines.get(0).cells().size();
                grid = suiting.get();
            } else if (!lines.isEmpty()) {
                misfits++;
            }
        }
        if (2 * covered < cells) {
            fit(pen, cells - covered, grid);
        }
        return grid;
    }

    /** Where the other rules leave few grids, lines have to suit the one in hand, and do without symmetry. */
    private void fit(Pen pen, double cells, Grid grid) {
        int covered = 0;
        for (int tries = 0; tries < TRIES_ON_A_GRID && covered < cells && !budget.isSpent(); tries++) {
            List<Clue> line = pen.draw(canvas).stream().limit(1).toList();
            budget.spend(line.size() * WORK_PER_CELL * grid.size() * grid.size());
            if (!line.isEmpty()
                    && new Puzzle(canvas.layout().minus(any -> true).plus(line).geometry(), grid)
                            .conflicts(grid)
                            .isEmpty()) {
                canvas.add(line);
                covered += line.get(0).cells().size();
            }
        }
    }

    private Optional<Grid> fill(Layout layout, long guesses) {
        budget.spend(WORK_PER_CELL * layout.blocks().size());
        return Search.randomSolution(
                new Puzzle(layout.geometry(), Grid.empty(layout.size())), canvas.random, budget.withGuesses(guesses));
    }
}
