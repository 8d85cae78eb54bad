package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;

/** Lists every step of a position, by technique. */
public final class StepSurvey {
    /** On an open board some techniques have thousands of steps, which take long to find and are of no use to read. */
    private static final long WORK_PER_TECHNIQUE = Budget.SECOND / 4;

    private StepSurvey() {}

    /** The steps of each technique that has any, easiest first. A last resort is tried only if nothing else applies. */
    public static List<List<Step>> of(Position position, Set<Technique> techniques, Budget budget) {
        List<List<Step>> found = new ArrayList<>();
        for (Technique technique : techniques.stream()
                .sorted(Comparator.comparing(Technique::isForcing).thenComparing(Function.identity()))
                .toList()) {
            List<Step> steps = technique.isForcing() && !found.isEmpty()
                    ? List.of()
                    : SudokuSolver.steps(
                            position,
                            technique,
                            technique.isForcing()
                                    ? budget.limitedTo(SudokuSolver.WORK_PER_VERDICT)
                                    : budget.limitedTo(WORK_PER_TECHNIQUE));
            if (!steps.isEmpty()) {
                found.add(steps.stream()
                        .sorted(Comparator.<Step>comparingInt(
                                        step -> step.rating().tenths())
                                .thenComparingInt(step -> step.evidence().length()))
                        .toList());
            }
        }
        found.sort(Comparator.comparingInt(steps -> steps.get(0).rating().tenths()));
        return found;
    }
}
