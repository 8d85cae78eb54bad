package sudoku.computationlogic.coaching;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;

/** Goes through a finished game for its stalls, mistakes and leaps. */
public final class Reviewer {
    private static final int MOST_STALLS = 3;

    /** A stall is at least this long, and several times the player's usual wait. */
    private static final Duration SHORTEST_STALL = Duration.ofSeconds(20);

    private static final int TIMES_USUAL = 3;

    private record Entry(int move, Candidate candidate, Duration waited) {}

    private Reviewer() {}

    /** In the order of the moves, and at most one for each. */
    public static List<ReviewedMove> review(SudokuGame game, Approach approach, Budget budget) {
        Grid solution = Coach.solution(game, budget).orElse(game.digits());
        List<Entry> entries = entries(game);
        List<Duration> waits = entries.stream().map(Entry::waited).sorted().toList();
        Duration least = waits.isEmpty()
                ? SHORTEST_STALL
                : Collections.max(List.of(
                        SHORTEST_STALL,
                        waits.get((waits.size() - 1) / 2).multipliedBy(waits.size() > 2 ? TIMES_USUAL : 0),
                        waits.get(Math.max(0, waits.size() - MOST_STALLS))));
        List<ReviewedMove> moments = new ArrayList<>();
        SudokuGame before = game;
        for (Entry entry : entries) {
            if (budget.isSpent()) {
                break;
            }
            before = before.withHistory(before.history().at(entry.move));
            moment(before, entry, least, solution, approach, budget).ifPresent(moments::add);
        }
        return moments;
    }

    private static Optional<ReviewedMove> moment(
            SudokuGame before, Entry entry, Duration least, Grid solution, Approach approach, Budget budget) {
        boolean own = before.history().moves().get(entry.move).source() == Move.Source.PLAYER;
        Optional<ReviewedMove.Kind> kind = Optional.empty();
        if (own && solution.get(entry.candidate.cell()) != entry.candidate.digit()) {
            kind = Optional.of(ReviewedMove.Kind.MISTAKE);
        } else if (entry.waited.compareTo(least) >= 0) {
            kind = Optional.of(ReviewedMove.Kind.STALL);
        } else if (own
                && !SudokuSolver.justifies(
                        Coach.soundPosition(before, solution, entry.candidate), entry.candidate, budget)) {
            kind = Optional.of(ReviewedMove.Kind.LEAP);
        }
        return kind.map(found -> new ReviewedMove(
                found,
                entry.move,
                entry.candidate,
                entry.waited,
                Coach.advise(before, approach.lookingAt(entry.candidate.cell()), budget),
                Optional.of(found)
                        .filter(ReviewedMove.Kind.MISTAKE::equals)
                        .map(mistake -> WhyNot.of(before, entry.candidate, approach.techniques(), budget))));
    }

    /** The moves that put a digit on the board. Giving up is one too, since it ends a wait. */
    private static List<Entry> entries(SudokuGame game) {
        List<Entry> entries = new ArrayList<>();
        Set<Integer> tried = Trials.onlyTried(game.history());
        Duration since = Duration.ZERO;
        for (int index = 0; index < game.history().cursor(); index++) {
            Move move = game.history().moves().get(index);
            Optional<Move.Change> placing =
                    move.changes().stream().filter(Move.Change::placesDigit).findFirst();
            boolean jump = move.source().jumps();
            if (placing.isPresent() && !jump && !tried.contains(index)) {
                entries.add(new Entry(
                        index,
                        new Candidate(
                                placing.get().cell(), placing.get().after().digit()),
                        Collections.max(List.of(Duration.ZERO, move.time().minus(since)))));
            }
            since = placing.isPresent() || jump ? move.time() : since;
        }
        return entries;
    }
}
