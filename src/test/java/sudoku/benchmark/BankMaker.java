package sudoku.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.Puzzles;

/**
 * Makes the bank: for each classic technique, a few puzzles whose hardest step it is. It rates random puzzles, and when a
 * technique that is still wanted turns up on the way, adds givens until nothing harder is left.
 */
public final class BankMaker {
    private static final int EACH = 6;
    private static final int TRIES = 2;
    private static final int CLIMBS = 2_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<Technique, List<Puzzle>> bank = new EnumMap<>(Technique.class);

    private BankMaker() {}

    /** The arguments are the file to write, and the most random puzzles to look at. */
    public static void main(String[] arguments) throws IOException {
        BankMaker maker = new BankMaker();
        Stream.of(Technique.values())
                .filter(technique -> technique.variant() == Variant.CLASSIC)
                .forEach(technique -> maker.bank.put(technique, new ArrayList<>()));
        for (int round = 1; round <= Integer.parseInt(arguments[1]); round++) {
            maker.look();
            if (round % 2000 == 0) {
                maker.write(Path.of(arguments[0]));
            }
        }
        maker.climb();
        maker.write(Path.of(arguments[0]));
    }

    private void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(
                "# Generated puzzles, each after the technique that is its hardest step. BankMaker writes this file."));
        bank.forEach((technique, puzzles) ->
                puzzles.forEach(puzzle -> lines.add(technique.id() + " " + LineFormat.write(puzzle.givens()))));
        Files.write(file, lines);
    }

    /** No random puzzle needs nesting. This moves givens about so that ever fewer candidates can be refuted at the start. */
    private void climb() {
        List<Puzzle> found = bank.get(Technique.NESTED_FORCING_CHAIN);
        Map<Puzzle, Integer> openings = new HashMap<>();
        Queue<Puzzle> open = new PriorityQueue<>(Comparator.comparing(openings::get));
        Consumer<Puzzle> add = puzzle -> {
            if (!openings.containsKey(puzzle)) {
                openings.put(
                        puzzle,
                        SudokuSolver.steps(Position.start(puzzle), Technique.DYNAMIC_FORCING_CHAIN, Budget.standard())
                                .size());
                open.add(puzzle);
            }
        };
        bank.get(Technique.DYNAMIC_FORCING_CHAIN).forEach(add);
        for (int round = 0; round < CLIMBS && found.size() < 2 && !open.isEmpty(); round++) {
            Puzzle best = open.remove();
            if (SudokuSolver.rate(best, Budget.standard()).orElseThrow().technique()
                    == Technique.NESTED_FORCING_CHAIN) {
                found.add(best);
            }
            for (int given : best.givens().filled()) {
                Puzzle sparser = best.withGivens(best.givens().with(given, 0));
                for (int cell : sparser.givens().cellsWith(0)) {
                    Position.start(sparser).allowed(cell).stream()
                            .mapToObj(
                                    digit -> sparser.withGivens(sparser.givens().with(cell, digit)))
                            .filter(Puzzles::isUnique)
                            .forEach(add);
                }
            }
        }
    }

    private void look() {
        Geometry geometry = Geometry.classic(9);
        Grid full = Puzzles.full(geometry, random);
        // An empty house makes room for large subsets, and a missing digit for large fish.
        CellSet first = random.nextBoolean()
                ? geometry.house(random.nextInt(geometry.houseCount())).cells()
                : full.cellsWith(1);
        Puzzle puzzle = Puzzles.minimal(new Puzzle(geometry, full.without(first)), random);
        for (Technique technique : techniques(puzzle)) {
            for (int tries = 0; tries < TRIES && bank.get(technique).size() < EACH; tries++) {
                Optional<Puzzle> found = ease(puzzle, full, technique);
                if (found.isPresent()) {
                    bank.get(technique).add(found.get());
                    break;
                }
            }
        }
    }

    private Optional<Puzzle> ease(Puzzle start, Grid full, Technique technique) {
        Puzzle puzzle = start;
        for (int cell : Puzzles.shuffled(start.givens().cellsWith(0), random)) {
            if (SudokuSolver.rate(puzzle, Budget.standard()).orElseThrow().technique() == technique) {
                return Optional.of(puzzle);
            }
            Puzzle fuller = puzzle.withGivens(puzzle.givens().with(cell, full.get(cell)));
            puzzle = techniques(fuller).contains(technique) ? fuller : puzzle;
        }
        return Optional.empty();
    }

    private static Set<Technique> techniques(Puzzle puzzle) {
        return SudokuSolver.ratingPath(Position.start(puzzle), Budget.standard()).steps().stream()
                .map(Step::technique)
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Technique.class)));
    }
}
