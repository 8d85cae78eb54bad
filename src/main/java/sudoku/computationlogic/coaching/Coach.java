package sudoku.computationlogic.coaching;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.History;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.CageSums;

/** Reads the player's board as a position, and decides what is worth saying about it. */
public final class Coach {
    private static final int MOST_NOTED = 4;

    private Coach() {}

    /** A mistake if there is one, and otherwise the first step toward the next digit. */
    public static Advice advise(SudokuGame game, Approach approach, Budget budget) {
        return mistake(game, budget)
                .orElseGet(() -> SudokuSolver.route(understood(game, budget), approach.noting(loneNotes(game)), budget)
                        .<Advice>map(Advice.Next::new)
                        .orElseGet(Advice.Stuck::new));
    }

    /** The player's position, with what their unfinished marks leave out for a reason that simple techniques confirm. */
    public static Position understood(SudokuGame game, Budget budget) {
        Position position = position(game);
        boolean unfinished = !game.board()
                .where(content -> !content.pencilled().isEmpty())
                .and(position.digits().cellsWith(0))
                .minus(Pencilling.complete(game))
                .isEmpty();
        while (unfinished) {
            Position now = position;
            List<Candidate> made = SudokuSolver.steps(now, Goal.upTo(Level.HARD.ceiling()), budget).stream()
                    .flatMap(step -> step.conclusions().removals().stream()
                            .filter(gone -> Pencilling.shows(game.board(), step, now, gone)))
                    .toList();
            position = now.after(Conclusions.remove(made));
            unfinished = !made.isEmpty();
        }
        return position;
    }

    private static CellSet loneNotes(SudokuGame game) {
        Position bare = new Position(game.puzzle(), game.digits(), List.of());
        return game.geometry()
                .allCells()
                .filter(cell ->
                        game.board().get(cell).notes().and(bare.allowed(cell)).size() == 1);
    }

    /**
     * The solution to hold the board against. Where there are several, it is one that keeps the player's entries,
     * oldest first, as far as any does.
     */
    public static Optional<Grid> solution(SudokuGame game, Budget budget) {
        if (game.rated().solution().isPresent()) {
            return game.rated().solution();
        }
        Optional<Grid> best = SudokuSolver.solve(position(game), budget).anySolution();
        if (best.isPresent()) {
            return best;
        }
        Puzzle kept = game.puzzle();
        best = SudokuSolver.solve(kept, budget).anySolution();
        CellSet entries = game.board().where(content -> content.digit() != 0);
        for (int cell : entries.stream()
                .boxed()
                .sorted(Comparator.comparingInt(game.history()::placing))
                .toList()) {
            Puzzle more = kept.withGivens(
                    kept.givens().with(cell, game.board().get(cell).digit()));
            Optional<Grid> found = SudokuSolver.solve(more, budget).anySolution();
            if (found.isPresent()) {
                kept = more;
                best = found;
            }
        }
        return best;
    }

    /** The player's position without its mistakes, and with one cell open to one digit. */
    static Position soundPosition(SudokuGame game, Grid solution, Candidate open) {
        Grid digits = game.digits()
                .without(GameLogic.wrongEntries(game, solution)
                        .with(open.cell())
                        .minus(game.puzzle().givens().filled()));
        return new Position(
                game.puzzle(),
                digits,
                position(game).removed().stream()
                        .filter(gone -> !gone.equals(open) && solution.get(gone.cell()) != gone.digit())
                        .toList());
    }

    /** Does what was advised: takes the step, or mends the mistake. */
    public static SudokuGame follow(SudokuGame game, Advice advice, boolean tidy) {
        if (advice instanceof Advice.Next next) {
            return GameLogic.takeStep(game, next.step().conclusions(), worthNoting(next), tidy);
        } else if (advice instanceof Advice.WrongEntries wrong) {
            return GameLogic.takeOut(game, wrong.cells());
        }
        return advice instanceof Advice.LostNotes lost
                ? GameLogic.restoreMarks(game, lost.candidates(), lost.corners())
                : game;
    }

    /** What a removal leaves in the cells that it is about, where that is few enough digits to be of use. */
    private static List<Candidate> worthNoting(Advice.Next next) {
        Conclusions conclusions = next.step().conclusions();
        Position after = next.position().after(conclusions);
        return IntStream.concat(
                        conclusions.cells().stream(),
                        next.step().explain(next.position()).marks(Mark.Premise.class).stream()
                                .filter(premise ->
                                        premise.asked().equals(after.geometry().allDigits()))
                                .mapToInt(Mark.Premise::cell))
                .filter(cell -> conclusions.placements().isEmpty()
                        && after.candidates(cell).size() <= MOST_NOTED)
                .boxed()
                .flatMap(cell -> after.candidates(cell).stream().mapToObj(digit -> new Candidate(cell, digit)))
                .toList();
    }

    /** Undoes to just before the earliest move that is part of a mistake. */
    public static SudokuGame undoToBefore(SudokuGame game, Advice mistake) {
        History history = game.history();
        IntStream moves = IntStream.empty();
        if (mistake instanceof Advice.WrongEntries wrong) {
            moves = wrong.cells().stream().map(cell -> history.placing(cell));
        } else if (mistake instanceof Advice.LostNotes lost && lost.corners()) {
            moves = lost.candidates().stream()
                    .mapToInt(gone -> history.last(change ->
                            game.geometry().blockOf(gone.cell()).cells().contains(change.cell())
                                    && change.before().corners().contains(gone.digit())
                                            != change.after().corners().contains(gone.digit())));
        } else if (mistake instanceof Advice.LostNotes lost) {
            // A digit that was never noted was left out when the cell got its first note.
            moves = lost.candidates().stream()
                    .mapToInt(gone -> history.last(change -> change.cell() == gone.cell()
                            && !change.after().notes().contains(gone.digit())
                            && (change.before().notes().contains(gone.digit())
                                    || change.before().notes().isEmpty())));
        }
        return GameLogic.rewind(game, moves.min().orElse(-1));
    }

    /** The solved grid, if singles and the last cells of cages alone lead there from the player's position. */
    public static Optional<Grid> bySingles(SudokuGame game, Budget budget) {
        Position position = position(game);
        Goal singles = Goal.upTo(
                Level.MEDIUM.ceiling(),
                Stream.of(Technique.values())
                        .filter(technique -> technique.isSingle() || technique == Technique.CAGE_COMBINATION)
                        .collect(Collectors.toSet()));
        Optional<Conclusions> next = Optional.of(Conclusions.remove(List.of()));
        while (next.isPresent()) {
            position = position.after(next.get());
            next = SudokuSolver.steps(position, singles, budget).stream()
                    .map(Step::conclusions)
                    .filter(found -> !found.placements().isEmpty())
                    .findFirst();
        }
        return Optional.of(position.digits()).filter(game.puzzle()::isSolvedBy);
    }

    /** Whether a step still fits the board and has something left to do. */
    public static boolean stillApplies(Advice.Next next, SudokuGame game) {
        Position now = position(game);
        List<Candidate> removals = next.step().conclusions().removals();
        return now.digits().equals(next.position().digits())
                && next.position().removed().stream()
                        .noneMatch(gone -> now.candidates(gone.cell()).contains(gone.digit())
                                && game.board().get(gone.cell()).notes().contains(gone.digit()))
                && (removals.isEmpty() || !now.removed().containsAll(removals));
    }

    /** Wrong entries or, failing those, marks that rule a true digit out. */
    public static Optional<Advice> mistake(SudokuGame game, Budget budget) {
        return solution(game, budget).flatMap(solution -> mistake(game, solution));
    }

    private static Optional<Advice> mistake(SudokuGame game, Grid solution) {
        CellSet wrong = GameLogic.wrongEntries(game, solution);
        if (!wrong.isEmpty()) {
            return Optional.of(new Advice.WrongEntries(wrong));
        }
        Position bare = new Position(game.puzzle(), game.digits(), List.of());
        Predicate<Candidate> isTrue = gone -> solution.get(gone.cell()) == gone.digit();
        return Stream.of(
                        new Advice.LostNotes(
                                Pencilling.struck(game, bare).stream()
                                        .filter(isTrue)
                                        .toList(),
                                false),
                        new Advice.LostNotes(
                                Pencilling.cornered(game, bare).stream()
                                        .filter(isTrue)
                                        .toList(),
                                true))
                .filter(lost -> !lost.candidates().isEmpty())
                .map(Advice.class::cast)
                .findFirst();
    }

    /** The player's digits, and what their marks and accepted hints rule out. */
    public static Position position(SudokuGame game) {
        Position bare = new Position(game.puzzle(), game.digits(), List.of());
        return new Position(
                game.puzzle(),
                bare.digits(),
                Stream.concat(Pencilling.struck(game, bare).stream(), Pencilling.cornered(game, bare).stream())
                        .distinct()
                        .toList());
    }

    /** The game as another program can take it. */
    public static PortablePuzzle portable(SudokuGame game) {
        boolean pencilled =
                !game.board().where(content -> !content.pencilled().isEmpty()).isEmpty();
        Position bare = new Position(game.puzzle(), game.digits(), List.of());
        return new PortablePuzzle(
                bare.after(Conclusions.remove(Pencilling.struck(game, bare))),
                Optional.of(game.board()).filter(board -> pencilled),
                game.name(),
                game.preface());
    }

    /** The ways in which a cage can still make its sum, in the player's position. */
    public static List<DigitSet> combinations(SudokuGame game, CageSums cage) {
        return cage.remaining(position(game).options());
    }
}
