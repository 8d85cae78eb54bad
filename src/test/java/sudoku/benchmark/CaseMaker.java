package sudoku.benchmark;

import static sudoku.testing.TechniqueCase.WITH_EASIER_FORM;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.testing.TechniqueCase;
import sudoku.testing.TechniqueCase.Kind;

/**
 * Makes each technique's file of {@link TechniqueCase}s from the positions on the paths of generated puzzles, in about
 * three minutes:
 *
 * <pre>
 *   ./mvnw -Pbenchmark package -Dmain=CaseMaker -Dargs=src/test/resources/techniques
 * </pre>
 *
 * Ids after the folder limit which files are written. The files record what the finders do now, so remaking one forgives
 * whatever its finder has lost. Do it for a new technique, or for a change that was meant.
 */
public final class CaseMaker {
    private static final int ROUNDS = 14;
    private static final int ROUNDS_FOR_EACH_TECHNIQUE = 5;
    private static final int ROUNDS_FOR_LARGE_GRIDS = 2;

    /** Sizes 5 and 7 are missing because a HoDoKu line cannot hold them. */
    private static final List<GridKind> KINDS = List.of(
            GridKind.USUAL,
            new GridKind(Variant.DIAGONAL, 9),
            new GridKind(Variant.JIGSAW, 9),
            new GridKind(Variant.KILLER, 9),
            new GridKind(Variant.CLASSIC, 6),
            new GridKind(Variant.CLASSIC, 8),
            new GridKind(Variant.DIAGONAL, 6),
            new GridKind(Variant.JIGSAW, 6),
            new GridKind(Variant.JIGSAW, 8),
            new GridKind(Variant.KILLER, 6),
            new GridKind(Variant.CLASSIC, 12),
            new GridKind(Variant.CLASSIC, 16));

    /** Listing all their steps takes long, so they are spared large grids and most positions that do not need them. */
    private static final Set<Technique> SLOW = EnumSet.of(
            Technique.ALS_XY_WING,
            Technique.ALS_CHAIN,
            Technique.DEATH_BLOSSOM,
            Technique.CELL_FORCING_CHAIN,
            Technique.HOUSE_FORCING_CHAIN,
            Technique.DYNAMIC_FORCING_CHAIN,
            Technique.NESTED_FORCING_CHAIN);

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<Technique, CasePicker> firing = new EnumMap<>(Technique.class);
    private final Map<Technique, CasePicker> next = new EnumMap<>(Technique.class);
    private final NearMisses misses = new NearMisses();

    private CaseMaker() {
        for (Technique technique : Technique.values()) {
            firing.put(technique, new CasePicker(Kind.FIRES));
            next.put(technique, new CasePicker(Kind.NEXT));
        }
    }

    public static void main(String[] arguments) throws IOException, FormatException {
        CaseMaker maker = new CaseMaker();
        for (int round = 0; round < ROUNDS; round++) {
            maker.generate(round);
            System.out.println("Round " + (round + 1) + " of " + ROUNDS);
        }
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (Technique technique : Technique.values()) {
            if (hasCases(technique)
                    && (arguments.length == 1 || List.of(arguments).contains(technique.id()))) {
                Files.writeString(folder.resolve(technique.id() + ".txt"), maker.file(technique));
            }
        }
    }

    private void generate(int round) {
        for (GridKind kind : KINDS) {
            if (kind.size() <= GridKind.USUAL.size() || round < ROUNDS_FOR_LARGE_GRIDS) {
                List<Level> levels = GameGenerator.levels(kind);
                // The hardest level of a large grid takes minutes to make and to walk.
                int easier = kind.size() > GridKind.USUAL.size() ? 1 : round % 2;
                walk(kind, Goal.of(levels.get(levels.size() - 1 - easier)));
            }
        }
        for (Technique technique : Technique.values()) {
            boolean wanted =
                    round < ROUNDS_FOR_EACH_TECHNIQUE || firing.get(technique).isShort() || misses.isShort(technique);
            if (wanted && hasCases(technique) && (technique != Technique.NESTED_FORCING_CHAIN || round < 2)) {
                walk(new GridKind(technique.variant(), GridKind.USUAL.size()), GameGenerator.goal(technique));
            }
        }
    }

    /** The generator may give up on a rare goal. A later round tries it again. */
    private void walk(GridKind kind, Goal goal) {
        GameGenerator.generate(kind, goal, Optional.of(Symmetry.NONE), random.nextLong(), Budget.standard())
                .map(made -> made.puzzle())
                .filter(puzzle -> new PuzzleWriter(Format.SOLO).holds(puzzle.geometry()))
                .ifPresent(puzzle -> walk(kind, puzzle));
    }

    private void walk(GridKind kind, Puzzle puzzle) {
        String grid = Ids.of(kind.variant()) + " " + kind.size();
        SolutionPath path = SudokuSolver.ratingPath(Position.start(puzzle), Budget.standard());
        List<Position> positions = path.positions();
        for (int index = 0; index < path.steps().size(); index++) {
            look(grid, positions.get(index), path.steps().get(index));
        }
        misses.lookForBrokenSwaps(grid, kind, positions);
        misses.lookAmongSolutions(grid, puzzle);
    }

    private void look(String grid, Position position, Step easiest) {
        boolean stuck = easiest.rating().tenths() > Level.MEDIUM.ceiling();
        boolean sampled = random.nextInt(8) == 0;
        for (Technique technique : Technique.values()) {
            if (technique == easiest.technique() || isWorthAsking(technique, position, easiest, stuck, sampled)) {
                List<Step> steps = TechniqueCase.steps(position, technique);
                if (!steps.isEmpty()) {
                    firing.get(technique).offer(grid, position, steps, stuck);
                    misses.lookNear(grid, position, technique, steps);
                }
                if (technique == easiest.technique()
                        && WITH_EASIER_FORM.contains(technique)
                        && isEasier(easiest, steps)) {
                    Optional.of(TechniqueCase.next(position))
                            .filter(step -> step.technique() == technique)
                            .ifPresent(step -> next.get(technique).offer(grid, position, List.of(step), true));
                }
            }
        }
    }

    private static boolean isWorthAsking(
            Technique technique, Position position, Step easiest, boolean stuck, boolean sampled) {
        if (!SLOW.contains(technique)) {
            return stuck || sampled;
        }
        boolean needed = SLOW.contains(easiest.technique()) && technique != Technique.NESTED_FORCING_CHAIN;
        return position.digits().size() <= GridKind.USUAL.size()
                && stuck
                && (needed || (sampled && position.digits().cellsWith(0).size() <= 50));
    }

    private static boolean isEasier(Step easiest, List<Step> listed) {
        return listed.stream()
                .allMatch(step -> step.rating().tenths() > easiest.rating().tenths());
    }

    private String file(Technique technique) throws FormatException {
        List<TechniqueCase> cases = new ArrayList<>(firing.get(technique).pick(technique.isForcing() ? 8 : 15));
        cases.addAll(next.get(technique).pick(6));
        cases.addAll(misses.of(technique));
        StringJoiner text = new StringJoiner("\n\n", "", "\n")
                .add("# CaseMaker writes this file from generated puzzles. TechniqueCase describes its form.");
        for (TechniqueCase each : cases) {
            text.add(each.write());
        }
        return text.toString();
    }

    private static boolean hasCases(Technique technique) {
        return !technique.id().startsWith("clue-");
    }
}
