package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * A few cells with the notes that rows, columns and boxes allow, of which a variant's own rule strikes some out.
 *
 * @param instances all that the rule says in the position
 */
record RuleExercise(Topic lesson, StepExercise asked, List<Step> instances, CellSet noted) implements Exercise {
    private static final int FEW = 3;

    /** A few at a puzzle's start that need only its clues and givens, and that leave the least unsaid. */
    static List<Exercise> allIn(Topic topic, Puzzle puzzle, Grid solution, Budget budget) {
        Position start = Position.start(puzzle);
        List<Step> byClues = SudokuSolver.steps(start, Technique.CLUE_RULE, budget);
        List<Step> instances = byClues.isEmpty() ? bySight(topic, start) : byClues;
        return instances.stream()
                .filter(step -> step.conclusions().placements().isEmpty()
                        && step.rating().tenths() <= Level.EASY.ceiling())
                .map(step -> new RuleExercise(
                        topic, new StepExercise(start, step, solution), instances, around(step, start)))
                .sorted(Comparator.comparingLong(RuleExercise::leftOver))
                .<Exercise>map(exercise -> exercise)
                .limit(FEW)
                .toList();
    }

    @Override
    public Picture picture() {
        Position usual = usual(asked.position());
        Board notes = Board.empty(usual.geometry())
                .updateEach(noted, cell -> CellContent.EMPTY.withNotes(usual.candidates(cell)));
        return new Picture(asked.position().puzzle(), usual.digits(), notes);
    }

    @Override
    public Answer answer() {
        return Answer.REMOVALS;
    }

    @Override
    public Frame question() {
        return Frame.of("drill.rule");
    }

    @Override
    public Explanation explanation() {
        return asked.explanation();
    }

    @Override
    public Judgement judge(List<Candidate> marks, Budget budget) {
        return asked.judge(marks, instances);
    }

    /** The notes in view that the rule forbids too, and that the explanation would leave standing. */
    private long leftOver() {
        return instances.stream()
                .flatMap(step -> step.conclusions().removals().stream())
                .distinct()
                .filter(gone -> noted.contains(gone.cell())
                        && !asked.step().conclusions().removals().contains(gone))
                .count();
    }

    /** For a rule that only lets cells see each other: what each given takes from the cells that it alone reaches. */
    private static List<Step> bySight(Topic topic, Position start) {
        Geometry geometry = start.geometry();
        Position usual = usual(start);
        List<Step> steps = new ArrayList<>();
        for (int cell : start.digits().filled()) {
            int digit = start.digits().get(cell);
            CellSet reached = geometry.peers(cell).minus(usual.geometry().peers(cell));
            List<Candidate> removals =
                    Candidate.in(reached.filter(other -> usual.candidates(other).contains(digit)), digit);
            Term source = Term.cells(geometry, CellSet.of(cell), Role.BASE);
            Explanation reason = Explanation.of(
                    Frame.of("rule.sight.look", Term.digit(digit), source).markingCells(CellSet.of(cell), Role.BASE),
                    new Frame(topic.variant().orElseThrow().rule(), List.of()),
                    Frame.of("rule.sight", Term.digit(digit), source)
                            .markingCells(CellSet.of(cell), Role.BASE)
                            .markingCells(reached, Role.COVER),
                    Frame.of("rule.sight.so", Term.digit(digit)).marking(removals, Role.REMOVE));
            if (!removals.isEmpty()) {
                steps.add(new Step(
                        new Rating(Technique.CLUE_RULE, Level.EASY.ceiling()),
                        Conclusions.remove(removals),
                        position -> reason));
            }
        }
        return steps;
    }

    /** The cells of the clues that a step strikes notes from, or else the boxes. */
    private static CellSet around(Step step, Position start) {
        CellSet struck = step.conclusions().cells();
        CellSet clues = start.geometry().layout().clues().stream()
                .map(Clue::cellSet)
                .filter(struck::intersects)
                .reduce(struck, CellSet::or);
        return clues.size() > struck.size()
                ? clues
                : struck.or(start.geometry().blockOf(struck.first()).cells());
    }

    private static Position usual(Position position) {
        return Position.start(new Puzzle(Geometry.classic(position.geometry().size()), position.digits()));
    }
}
