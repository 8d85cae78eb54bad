package sudoku.benchmark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.Puzzles;
import sudoku.testing.TechniqueCase;

/** Gathers positions in which a technique has no step, each one small change away from a position in which it has. */
final class NearMisses {
    private static final int PLENTY = 3;

    /** One change seldom spoils more steps than this. */
    private static final int MOST_STEPS = 3;

    private static final int MOST_SOLUTIONS = 40;
    private static final int MOST_TRIES = 150;

    private static final Set<Technique> SWAPS = EnumSet.of(
            Technique.UNIQUE_RECTANGLE,
            Technique.HIDDEN_RECTANGLE,
            Technique.AVOIDABLE_RECTANGLE,
            Technique.BUG_PLUS_ONE);

    /** What keeps the technique from firing, with how many cases of it are wanted. */
    private enum Reason {
        CANDIDATE_BACK(4),
        ENTRY_ERASED(3),
        ALREADY_DRAWN(1),
        ALL_POSSIBLE(2),
        SEVERAL_SOLUTIONS(3),
        CORNER_GIVEN(2),
        BROKEN_SWAP(4);

        private final int wanted;

        Reason(int wanted) {
            this.wanted = wanted;
        }
    }

    private record Changed(Position position, String how) {}

    private record Miss(Reason reason, String grid, Changed changed) {}

    private record Quest(Technique technique, Reason reason) {}

    private final Map<Technique, List<Miss>> found = new EnumMap<>(Technique.class);
    private final Map<Quest, Integer> tries = new HashMap<>();

    NearMisses() {
        Stream.of(Technique.values()).forEach(technique -> found.put(technique, new ArrayList<>()));
    }

    boolean isShort(Technique technique) {
        return found.get(technique).size() < PLENTY;
    }

    List<TechniqueCase> of(Technique technique) {
        return found.get(technique).stream()
                .sorted(Comparator.comparing(Miss::reason))
                .map(miss -> new TechniqueCase(
                        TechniqueCase.Kind.SILENT,
                        miss.grid + ": " + miss.changed.how,
                        miss.changed.position,
                        List.of()))
                .toList();
    }

    /** Tries to spoil a position in which a technique has these steps. */
    void lookNear(String grid, Position position, Technique technique, List<Step> steps) {
        if (needsOneSolution(technique)) {
            seek(technique, Reason.SEVERAL_SOLUTIONS, grid, () -> withSeveralSolutions(position));
        }
        if (steps.size() > MOST_STEPS) {
            return;
        }
        if (technique == Technique.AVOIDABLE_RECTANGLE) {
            seek(technique, Reason.CORNER_GIVEN, grid, () -> withAnEntryGiven(position));
        }
        seek(technique, Reason.CANDIDATE_BACK, grid, () -> withACandidateBack(position));
        seek(technique, Reason.ENTRY_ERASED, grid, () -> withAnEntryErased(position));
        if (steps.stream().allMatch(step -> step.conclusions().placements().isEmpty())) {
            Position after =
                    steps.stream().reduce(position, (at, step) -> at.after(step.conclusions()), (one, other) -> other);
            seek(
                    technique,
                    Reason.ALREADY_DRAWN,
                    grid,
                    () -> Stream.of(new Changed(after, "the pattern has nothing left to remove")));
        }
    }

    /** Looks for a swap that the boxes alone would allow, by asking about the same candidates under classic rules. */
    void lookForBrokenSwaps(String grid, GridKind kind, List<Position> path) {
        if (kind.variant() != Variant.DIAGONAL && kind.variant() != Variant.KILLER) {
            return;
        }
        Puzzle classic =
                classicTwin(path.get(0).puzzle(), path.get(path.size() - 1).digits());
        String how = (kind.variant() == Variant.KILLER ? "a cage" : "a diagonal") + " breaks the swap";
        for (Technique technique : SWAPS) {
            seek(
                    technique,
                    Reason.BROKEN_SWAP,
                    grid,
                    () -> path.stream()
                            .filter(position -> fires(underRules(classic, position), technique))
                            .map(position -> new Changed(position, how)));
        }
    }

    /**
     * Takes a given away, and leaves just the candidates that some solution has. Whatever a finder concludes there is
     * wrong, so these cases do not rest on the finders that made them.
     */
    void lookAmongSolutions(String grid, Puzzle unique) {
        Optional<Position> open = unique.givens().filled().stream()
                .mapToObj(cell -> unique.withGivens(unique.givens().with(cell, 0)))
                .flatMap(puzzle -> SudokuSolver.list(puzzle, MOST_SOLUTIONS, Budget.standard())
                        .filter(all -> all.size() > MOST_SOLUTIONS / 8 && all.size() < MOST_SOLUTIONS)
                        .map(all -> unionOf(puzzle, all))
                        .stream())
                .findFirst();
        for (Technique technique : Technique.values()) {
            seek(
                    technique,
                    Reason.ALL_POSSIBLE,
                    grid,
                    () -> open.stream()
                            .flatMap(position -> position.removed().stream()
                                    .filter(gone -> fires(putBack(position, gone), technique))
                                    .limit(1)
                                    .map(gone -> new Changed(
                                            position,
                                            "every candidate is in some solution; it would fire with "
                                                    + name(position, gone)))));
        }
    }

    private void seek(Technique technique, Reason reason, String grid, Supplier<Stream<Changed>> changes) {
        List<Miss> same = found.get(technique).stream()
                .filter(miss -> miss.reason == reason)
                .toList();
        // Half at most come from one kind of grid, and each from a puzzle of its own.
        if (same.size() < reason.wanted
                && same.stream().filter(miss -> miss.grid.equals(grid)).count() < (reason.wanted + 1) / 2
                && tries.merge(new Quest(technique, reason), 1, Integer::sum) <= MOST_TRIES) {
            changes.get()
                    .filter(changed -> same.stream().noneMatch(miss -> isSamePuzzle(miss.changed, changed)))
                    .filter(changed -> !fires(changed.position, technique))
                    .findFirst()
                    .ifPresent(changed -> found.get(technique).add(new Miss(reason, grid, changed)));
        }
    }

    /** Each change may have touched one given. */
    private static boolean isSamePuzzle(Changed one, Changed other) {
        Puzzle first = one.position.puzzle();
        Puzzle second = other.position.puzzle();
        return first.geometry().equals(second.geometry())
                && first.givens().differences(second.givens()).size() <= 2;
    }

    private static boolean needsOneSolution(Technique technique) {
        return SWAPS.contains(technique) || technique == Technique.NESTED_FORCING_CHAIN;
    }

    private static boolean fires(Position position, Technique technique) {
        return !TechniqueCase.steps(position, technique).isEmpty();
    }

    private static Stream<Changed> withACandidateBack(Position position) {
        return position.removed().stream()
                .map(gone -> new Changed(putBack(position, gone), "spoiled by " + name(position, gone)));
    }

    private static Stream<Changed> withAnEntryErased(Position position) {
        return entries(position)
                .map(entry -> new Changed(
                        new Position(position.puzzle(), position.digits().with(entry.cell(), 0), position.removed()),
                        "spoiled by erasing " + name(position, entry)));
    }

    private static Stream<Changed> withAnEntryGiven(Position position) {
        return entries(position)
                .map(entry -> new Changed(
                        withGiven(position, entry.cell(), entry.digit()), name(position, entry) + " is a given"));
    }

    /** A given becomes an entry, so the candidates and the pattern stay as they were. */
    private static Stream<Changed> withSeveralSolutions(Position position) {
        return position.puzzle().givens().filled().stream()
                .mapToObj(cell -> withGiven(position, cell, 0))
                .filter(looser -> !Puzzles.isUnique(looser.puzzle()))
                .limit(1)
                .map(looser -> new Changed(looser, "the pattern is there, but the givens have several solutions"));
    }

    private static Stream<Candidate> entries(Position position) {
        return position.digits().differences(position.puzzle().givens()).stream()
                .mapToObj(cell -> new Candidate(cell, position.digits().get(cell)));
    }

    private static Position withGiven(Position position, int cell, int digit) {
        Puzzle puzzle = position.puzzle();
        return new Position(
                puzzle.withGivens(puzzle.givens().with(cell, digit)), position.digits(), position.removed());
    }

    private static Position putBack(Position position, Candidate back) {
        return new Position(
                position.puzzle(),
                position.digits(),
                position.removed().stream().filter(gone -> !gone.equals(back)).toList());
    }

    /** A classic puzzle with a variant's givens, and as few more as its solution needs to be the only one. */
    private static Puzzle classicTwin(Puzzle variant, Grid solution) {
        Puzzle twin = new Puzzle(Geometry.classic(solution.size()), solution);
        for (int cell : variant.givens().cellsWith(0)) {
            Puzzle sparser = twin.withGivens(twin.givens().with(cell, 0));
            twin = Puzzles.isUnique(sparser) ? sparser : twin;
        }
        return twin;
    }

    private static Position underRules(Puzzle puzzle, Position position) {
        return keeping(puzzle, position.digits(), position::candidates);
    }

    private static Position unionOf(Puzzle puzzle, List<Grid> solutions) {
        IntFunction<DigitSet> possible = cell -> DigitSet.of(
                solutions.stream().mapToInt(solution -> solution.get(cell)).toArray());
        Grid settled = Grid.of(
                puzzle.givens().size(),
                cell -> possible.apply(cell).size() == 1 ? solutions.get(0).get(cell) : 0);
        return keeping(puzzle, settled, possible);
    }

    private static Position keeping(Puzzle puzzle, Grid digits, IntFunction<DigitSet> candidates) {
        Position bare = new Position(puzzle, digits, List.of());
        List<Candidate> removed = new ArrayList<>();
        for (int cell : digits.cellsWith(0)) {
            bare.allowed(cell).minus(candidates.apply(cell)).forEach(digit -> removed.add(new Candidate(cell, digit)));
        }
        return new Position(puzzle, digits, removed);
    }

    private static String name(Position position, Candidate candidate) {
        int size = position.digits().size();
        return "the " + DigitSet.symbol(candidate.digit()) + " in r" + (candidate.cell() / size + 1) + "c"
                + (candidate.cell() % size + 1);
    }
}
