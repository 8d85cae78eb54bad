package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.History;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Route;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Reads the player's board as a position, and decides what is worth saying about it. */
public final class Coach {
    private Coach() {}

    /** A mistake if there is one, and otherwise the easiest step, near a cell if there is a choice. */
    public static Advice advise(SudokuGame game, int near, Budget budget) {
        return solution(game, budget)
                .flatMap(solution -> mistake(game, solution))
                .orElseGet(() -> {
                    Position position = position(game);
                    return SudokuSolver.route(position, Approach.USUAL.lookingAt(near), budget)
                            .map(Route::first)
                            .<Advice>map(step -> new Advice.Next(step, position))
                            .orElseGet(Advice.Stuck::new);
                });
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

    /** The shortest reason that a digit cannot go in a cell, or word that it can. It rests on nothing that is wrong on the board. */
    public static WhyNot whyNot(SudokuGame game, Candidate asked, Budget budget) {
        Geometry geometry = game.geometry();
        CellSet cell = CellSet.of(asked.cell());
        Grid solution = solution(game, budget).orElse(game.digits());
        Position position = soundPosition(game, solution, asked);
        Grid digits = position.digits();
        Term digit = Term.digit(asked.digit());
        Term where = Term.cells(geometry, cell, Role.BASE);
        CellSet copies = geometry.peers(asked.cell()).and(digits.cellsWith(asked.digit()));
        Optional<Step> step = Optional.empty();
        Frame plain;
        if (game.puzzle().isGiven(asked.cell())) {
            plain = Frame.of("why.given", where, Term.digit(digits.get(asked.cell())));
        } else if (!copies.isEmpty()) {
            plain = Frame.of("why.seen", where, digit, Term.cells(geometry, copies, Role.COVER))
                    .markingCells(copies, Role.COVER);
        } else if (SudokuSolver.solve(position.after(Conclusions.place(asked)), budget)
                .anySolution()
                .isPresent()) {
            plain = Frame.of(game.rated().solution().isPresent() ? "why.right" : "why.possible", where, digit);
        } else {
            step = SudokuSolver.whyNot(position, asked, budget);
            plain = Frame.of(step.isEmpty() ? "why.unknown" : "why.so", where, digit)
                    .marking(List.of(asked), Role.REMOVE);
        }
        Frame ending = plain.markingCells(cell, Role.BASE);
        Explanation explanation = step.map(
                        found -> found.conclusions().removals().equals(List.of(asked))
                                ? found.explain(position)
                                : found.explain(position).then(ending))
                .orElseGet(() -> Explanation.of(ending, ending));
        return new WhyNot(Message.of("why.title", digit), explanation, position, step);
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
            return GameLogic.takeStep(game, next.step().conclusions(), tidy);
        } else if (advice instanceof Advice.WrongEntries wrong) {
            return GameLogic.takeOut(game, wrong.cells());
        }
        return advice instanceof Advice.LostNotes lost ? GameLogic.restoreNotes(game, lost.candidates()) : game;
    }

    /** Undoes to just before the earliest move that is part of a mistake. */
    public static SudokuGame undoToBefore(SudokuGame game, Advice mistake) {
        History history = game.history();
        IntStream moves = IntStream.empty();
        if (mistake instanceof Advice.WrongEntries wrong) {
            moves = wrong.cells().stream().map(cell -> history.placing(cell));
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

    /** Whether a step still fits the board and has something left to do. */
    public static boolean stillApplies(Advice.Next next, SudokuGame game) {
        Position now = position(game);
        List<Candidate> removals = next.step().conclusions().removals();
        return now.digits().equals(next.position().digits())
                && now.removed().containsAll(next.position().removed())
                && (removals.isEmpty() || !now.removed().containsAll(removals));
    }

    /** Wrong entries or, failing those, full notes that have lost a true digit. */
    public static Optional<Advice> mistake(SudokuGame game, Grid solution) {
        CellSet wrong = GameLogic.wrongEntries(game, solution);
        if (!wrong.isEmpty()) {
            return Optional.of(new Advice.WrongEntries(wrong));
        }
        List<Candidate> lost = position(game).removed().stream()
                .filter(gone -> solution.get(gone.cell()) == gone.digit())
                .toList();
        return lost.isEmpty() ? Optional.empty() : Optional.of(new Advice.LostNotes(lost));
    }

    /**
     * The player's position. Removals by accepted hints always count. A digit missing from a cell's notes counts only
     * when every empty cell has notes: until then it may just not have been written yet.
     */
    public static Position position(SudokuGame game) {
        Position bare = new Position(game.puzzle(), game.digits(), List.of());
        CellSet empty = bare.digits().cellsWith(0);
        boolean fullNotes = hasFullNotes(game);
        List<Candidate> removed = new ArrayList<>();
        for (int cell : empty) {
            CellContent content = game.board().get(cell);
            DigitSet allowed = bare.allowed(cell);
            DigitSet kept = (fullNotes ? content.notes() : allowed).minus(content.ruledOut());
            allowed.minus(kept).forEach(digit -> removed.add(new Candidate(cell, digit)));
        }
        return new Position(game.puzzle(), bare.digits(), removed);
    }

    public static boolean hasFullNotes(SudokuGame game) {
        return !game.digits()
                .cellsWith(0)
                .intersects(game.board().where(content -> content.notes().isEmpty()));
    }

    /** The game as another program can take it. */
    public static PortablePuzzle portable(SudokuGame game) {
        boolean pencilled =
                !game.board().where(content -> !content.pencilled().isEmpty()).isEmpty();
        return new PortablePuzzle(position(game), Optional.of(game.board()).filter(board -> pencilled), game.name());
    }

    /** The ways in which a cage can still make its sum, in the player's position. */
    public static List<DigitSet> combinations(SudokuGame game, CageSums cage) {
        return cage.remaining(position(game).options());
    }
}
