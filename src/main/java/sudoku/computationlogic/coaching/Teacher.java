package sudoku.computationlogic.coaching;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.PuzzleBank;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;

/** Finds positions and puzzles to teach on. */
public final class Teacher {

    private static final int ATTEMPTS = 200;
    private static final int GAMES_TRIED = 60;
    private static final int SMALL_SIZE = 6;

    private Teacher() {}

    /** A lesson's example, which is always the same. For a technique it is the one of the bank's that is quickest to explain. */
    public static Optional<Exercise> example(Lesson lesson, Budget budget) {
        return (lesson instanceof Technique technique
                        ? PuzzleBank.puzzles(technique).stream()
                                .limit(technique == Technique.NESTED_FORCING_CHAIN ? 1 : Long.MAX_VALUE)
                                .<Exercise>flatMap(puzzle -> exercises(puzzle, technique, budget).stream()
                                        .limit(1))
                        : Stream.<Exercise>empty())
                .min(Comparator.comparingInt(
                        found -> found.explanation().marks().size()))
                .or(() -> drill(lesson, 1, budget));
    }

    /** The first steps are a game, and have none. */
    public static Optional<Exercise> drill(Lesson lesson, long seed, Budget budget) {
        if (lesson instanceof Technique technique) {
            return step(technique, seed, budget).map(Exercise.class::cast);
        }
        return switch ((Topic) lesson) {
            case FIRST_STEPS -> Optional.empty();
            case SEEING -> onAFreshGrid(SeeingExercise::allIn, seed, budget);
            case NOTES -> onAFreshGrid(NotesExercise::allIn, seed, budget);
            case LINKS -> step(Technique.SKYSCRAPER, seed, budget).map(LinkExercise::of);
            default -> onARule((Topic) lesson, seed, budget);
        };
    }

    private static Optional<Exercise> onAFreshGrid(Function<Position, List<Exercise>> asker, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed);
        return random.longs(ATTEMPTS)
                .mapToObj(own -> GameGenerator.generate(GridKind.USUAL, Level.MEDIUM, own, budget))
                .flatMap(Optional::stream)
                .map(made -> asker.apply(Position.start(made.puzzle())))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .map(found -> found.get(random.nextInt(found.size())));
    }

    private static Optional<Exercise> onARule(Topic topic, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed);
        GridKind kind = new GridKind(topic.variant().orElseThrow(), GridKind.USUAL.size());
        return GameGenerator.generate(kind, Level.EASY, random.nextLong(), budget)
                .map(made ->
                        RuleExercise.allIn(topic, made.puzzle(), made.solution().orElseThrow(), budget))
                .filter(found -> !found.isEmpty())
                .map(found -> found.get(random.nextInt(found.size())))
                .or(() -> budget.isSpent() ? Optional.empty() : onARule(topic, random.nextLong(), budget));
    }

    private static Optional<StepExercise> step(Technique technique, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed);
        GridKind kind = technique.variant() == Variant.CLASSIC
                ? GridKind.USUAL
                : new GridKind(
                                technique.variant(),
                                technique == Technique.CLUE_SQUEEZE ? GridKind.USUAL.size() : SMALL_SIZE)
                        .offered();
        Goal goal = technique.variant() != Variant.CLASSIC
                ? Goal.of(
                        technique == Technique.COMMON_PEER || technique == Technique.CAGE_PAIR
                                ? Level.EXPERT
                                : Level.HARD)
                : technique == Technique.FULL_HOUSE ? Goal.of(Level.EASY) : GameGenerator.goal(technique);
        for (int attempt = 0; attempt < ATTEMPTS && !budget.isSpent(); attempt++) {
            List<StepExercise> found = GameGenerator.generate(kind, goal, Optional.empty(), random.nextLong(), budget)
                    .map(made -> exercises(made.puzzle(), technique, budget))
                    .orElse(List.of());
            if (!found.isEmpty()) {
                // Late in a puzzle there is too little left to look at.
                return Optional.of(found.get(random.nextInt((found.size() + 2) / 3)));
            }
        }
        return Optional.empty();
    }

    /**
     * A whole puzzle whose hardest step is a technique, and whose hints use it. Those that are seldom a variant's hardest need only
     * be used.
     */
    public static Optional<RatedPuzzle> puzzle(Technique technique, long seed, Budget budget) {
        GridKind kind = new GridKind(
                technique.variant(), technique == Technique.COMMON_PEER ? SMALL_SIZE : GridKind.USUAL.size());
        Goal goal = switch (technique) {
            case CLUE_RULE -> Goal.of(Level.MEDIUM);
            case CAGE_POINTING, CLUE_POINTING, CLUE_TOTALS, CLUE_SQUEEZE, CLUE_CASES -> Goal.of(Level.HARD);
            case COMMON_PEER -> Goal.of(Level.EXPERT);
            default -> GameGenerator.goal(technique);
        };
        Optional<RatedPuzzle> last = Optional.empty();
        for (long own : new SplittableRandom(seed).longs(GAMES_TRIED).toArray()) {
            Optional<RatedPuzzle> made = GameGenerator.generate(kind, goal, Optional.empty(), own, budget);
            if (made.isPresent()
                    && (technique == Technique.NESTED_FORCING_CHAIN
                            || SudokuSolver.path(Position.start(made.get().puzzle()), budget).steps().stream()
                                    .anyMatch(step -> step.technique() == technique))) {
                return made;
            }
            last = made.isPresent() ? made : last;
        }
        return last;
    }

    /** A puzzle that needs only singles, what has been learned, and one technique more. */
    public static Optional<RatedPuzzle> puzzleFor(Progress progress, long seed, Budget budget) {
        Technique next = Stream.of(Technique.values())
                .filter(technique -> !progress.hasLearned(technique)
                        && technique != Technique.FULL_HOUSE
                        && technique.variant() == Variant.CLASSIC)
                .min(Comparator.comparingInt(
                        technique -> GameGenerator.goal(technique).ceiling()))
                .orElse(Technique.AIC);
        Predicate<Technique> known =
                technique -> technique == next || technique == Technique.FULL_HOUSE || progress.hasLearned(technique);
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

    /** The steps of a technique on a puzzle's path, but for its direct forms, which hide the removal that is being taught. */
    private static List<StepExercise> exercises(Puzzle puzzle, Technique technique, Budget budget) {
        SolutionPath path = SudokuSolver.ratingPath(Position.start(puzzle), budget);
        List<Position> positions = path.positions();
        boolean hasDirectForm = List.of(
                        Technique.POINTING, Technique.CLAIMING, Technique.HIDDEN_PAIR, Technique.HIDDEN_TRIPLE)
                .contains(technique);
        return IntStream.range(0, path.solved() ? path.steps().size() : 0)
                .mapToObj(index -> new StepExercise(
                        positions.get(index),
                        path.steps().get(index),
                        positions.get(path.steps().size()).digits()))
                .filter(found -> found.step().technique() == technique
                        && !(hasDirectForm && found.answer() == Exercise.Answer.DIGIT))
                .toList();
    }
}
