package sudoku.testing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Coach;
import sudoku.computationlogic.search.Search;
import sudoku.formats.FormatException;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.Cage;

/** Puzzles for tests: a few fixed ones from our own generator, and seeded ones of any geometry. */
public final class Puzzles {
    public static final String EASY =
            "......15.54.13869...3.2..7..954..72.3...7...5.76..534..8..5.2...51842.36.32......";
    public static final String HARD =
            ".....5.2.9.41.....5...8.4.......3....798.236....4.......2.9...1.....47.6.1.7.....";

    private Puzzles() {}

    public static Puzzle of(String line) {
        try {
            Grid givens = LineFormat.read(line);
            return new Puzzle(Geometry.classic(givens.size()), givens);
        } catch (FormatException e) {
            throw new IllegalArgumentException(line, e);
        }
    }

    public static RatedPuzzle rated(Puzzle puzzle) {
        Verdict verdict = SudokuSolver.solve(puzzle, Budget.standard());
        return new RatedPuzzle(
                puzzle,
                verdict.anySolution().filter(grid -> verdict instanceof Verdict.Unique),
                SudokuSolver.rate(puzzle, Budget.standard()));
    }

    public static SudokuGame game(Puzzle puzzle) {
        return SudokuGame.start(
                new UUID(1, puzzle.givens().hashCode()),
                rated(puzzle),
                new Origin.Generated(),
                Instant.parse("2026-03-01T09:00:00Z"));
    }

    public static SudokuGame game(String line) {
        return game(of(line));
    }

    public static Grid solution(SudokuGame game) {
        return game.rated().solution().orElseThrow();
    }

    public static Puzzle blank(Geometry geometry) {
        return new Puzzle(geometry, Grid.empty(geometry.size()));
    }

    public static Grid full(Geometry geometry, SplittableRandom random) {
        return Search.randomSolution(blank(geometry), random, Budget.standard()).orElseThrow();
    }

    public static Geometry jigsaw() {
        return Geometry.withBlocks(
                6,
                ("aaabbb" + "aacbbb" + "acccdd" + "eccddd" + "eeefdf" + "eeffff")
                        .chars()
                        .toArray());
    }

    /** Cages of two cells and of three, along the rows of a random full grid. */
    public static Geometry killer(int size, SplittableRandom random) {
        Grid full = full(Geometry.classic(size), random);
        List<Cage> cages = new ArrayList<>();
        for (int cell = 0; cell < size * size; ) {
            int left = size - cell % size;
            int length = left == 3 || (left > 4 && random.nextBoolean()) ? 3 : 2;
            CellSet cells = CellSet.of(IntStream.range(cell, cell + length).toArray());
            cages.add(new Cage(cells, cells.stream().map(full::get).sum()));
            cell += length;
        }
        return Geometry.classic(size).plus(cages.stream().map(Cage::clue).toList());
    }

    /** A puzzle with one solution, from which no given can go. */
    public static Puzzle minimal(Geometry geometry, SplittableRandom random) {
        return minimal(new Puzzle(geometry, full(geometry, random)), random);
    }

    public static List<Integer> shuffled(CellSet cells, SplittableRandom random) {
        List<Integer> order = new ArrayList<>(cells.stream().boxed().toList());
        Collections.shuffle(order, new Random(random.nextLong()));
        return order;
    }

    public static Puzzle minimal(Puzzle unique, SplittableRandom random) {
        Puzzle puzzle = unique;
        for (int cell : shuffled(unique.givens().filled(), random)) {
            Puzzle sparser = puzzle.withGivens(puzzle.givens().with(cell, 0));
            puzzle = SudokuSolver.solve(sparser, Budget.standard()) instanceof Verdict.Unique ? sparser : puzzle;
        }
        return puzzle;
    }

    /** A digit that is not the solution's for an empty cell, and that no placed digit forbids there. */
    public static Candidate plausibleMistake(SudokuGame game) {
        Position position = Coach.position(game);
        return position.digits().cellsWith(0).stream()
                .boxed()
                .flatMap(cell -> position.allowed(cell).without(solution(game).get(cell)).stream()
                        .mapToObj(digit -> new Candidate(cell, digit)))
                .findFirst()
                .orElseThrow();
    }

    public static boolean isUnique(Puzzle puzzle) {
        return SudokuSolver.isUnique(puzzle, Budget.standard());
    }
}
