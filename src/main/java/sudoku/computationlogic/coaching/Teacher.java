package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.PuzzleBank;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;

/** Chooses what to teach, finds positions to teach it on, and judges answers. */
public final class Teacher {
    /** The order of the lessons: each builds on those before it. The variants' techniques come last. */
    public static final List<Technique> ORDER = Stream.of("""
            full-house hidden-single naked-single pointing claiming naked-pair hidden-pair naked-triple hidden-triple x-wing swordfish
            skyscraper two-string-kite turbot-fish xy-wing empty-rectangle finned-x-wing xyz-wing unique-rectangle naked-quad hidden-quad
            jellyfish remote-pair simple-coloring x-chain finned-swordfish finned-jellyfish bug-plus-one w-wing avoidable-rectangle als-xz
            xy-chain aic grouped-aic hidden-rectangle sue-de-coq cell-forcing-chain house-forcing-chain als-xy-wing death-blossom als-chain
            dynamic-forcing-chain nested-forcing-chain cage-combination cage-pointing innies-and-outies cage-pair common-peer law-of-leftovers""".split("\\s+", -1))
            .map(id -> Ids.parse(Technique.class, id).orElseThrow())
            .toList();

    private static final int ATTEMPTS = 200;
    private static final int SMALL_SIZE = 6;

    private Teacher() {}

    /** Of the techniques not yet learned, the one that has most often taken a hint, or else the first. */
    public static Technique suggestion(Progress progress) {
        return unlearned(progress)
                .max(Comparator.comparingInt(
                        technique -> progress.with(technique).hints()))
                .orElse(ORDER.get(ORDER.size() - 1));
    }

    /** A lesson's example, which is always the same: of the bank's, the one that is quickest to explain. */
    public static Optional<Exercise> example(Technique technique, Budget budget) {
        return PuzzleBank.puzzles(technique).stream()
                .limit(technique == Technique.NESTED_FORCING_CHAIN ? 1 : Long.MAX_VALUE)
                .flatMap(puzzle -> exercises(puzzle, technique, budget).stream().limit(1))
                .min(Comparator.comparingInt(
                        found -> found.step().explain(found.position()).marks().size()))
                .or(() -> drill(technique, 1, budget));
    }

    public static Optional<Exercise> drill(Technique technique, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed);
        GridKind kind =
                technique.variant() == Variant.CLASSIC ? GridKind.USUAL : new GridKind(technique.variant(), SMALL_SIZE);
        Goal goal = technique.variant() != Variant.CLASSIC
                ? Goal.of(Level.HARD)
                : technique == Technique.FULL_HOUSE ? Goal.of(Level.EASY) : GameGenerator.goal(technique);
        for (int attempt = 0; attempt < ATTEMPTS && !budget.isSpent(); attempt++) {
            List<Exercise> found = GameGenerator.generate(kind, goal, Optional.empty(), random.nextLong(), budget)
                    .map(made -> exercises(made.puzzle(), technique, budget))
                    .orElse(List.of());
            if (!found.isEmpty()) {
                // Late in a puzzle there is too little left to look at.
                return Optional.of(found.get(random.nextInt((found.size() + 2) / 3)));
            }
        }
        return Optional.empty();
    }

    /** A whole puzzle whose hardest step is a technique. */
    public static Optional<RatedPuzzle> puzzle(Technique technique, long seed, Budget budget) {
        return GameGenerator.generate(
                new GridKind(technique.variant(), GridKind.USUAL.size()),
                GameGenerator.goal(technique),
                Optional.empty(),
                seed,
                budget);
    }

    /** A puzzle that needs only singles, what has been learned, and one technique more. */
    public static Optional<RatedPuzzle> puzzleFor(Progress progress, long seed, Budget budget) {
        Technique next = unlearned(progress)
                .filter(technique -> technique != Technique.FULL_HOUSE && technique.variant() == Variant.CLASSIC)
                .findFirst()
                .orElse(Technique.AIC);
        Predicate<Technique> known = technique -> technique == next
                || technique == Technique.FULL_HOUSE
                || progress.with(technique).isLearned();
        return new SplittableRandom(seed)
                .longs(ATTEMPTS)
                .takeWhile(own -> !budget.isSpent())
                .mapToObj(own -> puzzle(next, own, budget))
                .flatMap(Optional::stream)
                .filter(made -> SudokuSolver.ratingPath(Position.start(made.puzzle()), budget).steps().stream()
                        .map(Step::technique)
                        .allMatch(known))
                .findFirst();
    }

    /** Judges the marked digits, or the candidates marked for removal, of which there must be at least one. */
    public static Judgement judge(Exercise exercise, List<Candidate> marks, Budget budget) {
        Position position = exercise.position();
        boolean placing = exercise.asksForADigit();
        for (Candidate mark : marks) {
            if ((exercise.solution().get(mark.cell()) == mark.digit()) != placing) {
                return new Judgement(
                        Judgement.Kind.WRONG,
                        placing
                                ? SudokuSolver.reasonsAgainst(position, mark, Goal.ANY, budget).stream()
                                        .findFirst()
                                : Optional.empty(),
                        mark);
            }
        }
        List<Step> instances = new ArrayList<>(List.of(exercise.step()));
        instances.addAll(SudokuSolver.steps(position, exercise.step().technique(), budget));
        BiPredicate<Step, Candidate> gives = (step, mark) -> placing
                ? step.conclusions().placements().contains(mark)
                : step.conclusions().rulesOut(mark, position.geometry());
        for (Candidate mark : marks) {
            if (instances.stream().noneMatch(step -> gives.test(step, mark))) {
                return new Judgement(
                        Judgement.Kind.OTHER_MEANS,
                        placing
                                ? Optional.empty()
                                : SudokuSolver.reasonsAgainst(position, mark, Goal.ANY, budget).stream()
                                        .findFirst(),
                        mark);
            }
        }
        return new Judgement(
                Judgement.Kind.RIGHT,
                instances.stream()
                        .max(Comparator.comparingLong(step -> marks.stream()
                                .filter(mark -> gives.test(step, mark))
                                .count())),
                marks.get(0));
    }

    private static Stream<Technique> unlearned(Progress progress) {
        return ORDER.stream().filter(technique -> !progress.with(technique).isLearned());
    }

    /** The steps of a technique on a puzzle's path, but for its direct forms, which hide the removal that is being taught. */
    private static List<Exercise> exercises(Puzzle puzzle, Technique technique, Budget budget) {
        SolutionPath path = SudokuSolver.ratingPath(Position.start(puzzle), budget);
        List<Position> positions = path.positions();
        boolean hasDirectForm = List.of(
                        Technique.POINTING, Technique.CLAIMING, Technique.HIDDEN_PAIR, Technique.HIDDEN_TRIPLE)
                .contains(technique);
        return IntStream.range(0, path.solved() ? path.steps().size() : 0)
                .mapToObj(index -> new Exercise(
                        positions.get(index),
                        path.steps().get(index),
                        positions.get(path.steps().size()).digits()))
                .filter(found -> found.step().technique() == technique && !(hasDirectForm && found.asksForADigit()))
                .toList();
    }
}
