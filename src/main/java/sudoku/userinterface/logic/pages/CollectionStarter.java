package sudoku.userinterface.logic.pages;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.KnownCollections;
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Services;

/** Puts a puzzle of a collection on the board, as the game that it already is if it has been begun. */
public final class CollectionStarter {
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Job opening;

    public CollectionStarter(Services services, Host host, Consumer<SudokuGame> play) {
        this.services = services;
        this.host = host;
        this.play = play;
        opening = new Job(services);
    }

    public void start(PuzzleCollection collection, int index) {
        start(collection, index, play);
    }

    /** Starts the next unsolved puzzle in the order that the player was following. It passes over any that cannot be played. */
    public void startAfter(Origin.Collected last) {
        host.collections().resume(last.collection(), trail -> {
            Set<Integer> solved = host.results().solvedIn(last.collection());
            await(budget -> {
                int faulty = 0;
                for (int index : after(trail, last.index())) {
                    if (solved.contains(index) || budget.isCancelled()) {
                        continue;
                    }
                    Puzzle puzzle = trail.collection().get(index).puzzle();
                    if (!puzzle.givens().isFull() && SudokuSolver.isUnique(puzzle, budget.renewed())) {
                        return passingOver(faulty, trail.collection(), index);
                    }
                    faulty++;
                }
                return () -> host.warn(Message.of("collection.only-faulty"));
            });
        });
    }

    /** The rest of the trail, then its beginning, then the puzzles that it leaves out. */
    private static int[] after(KnownCollections.Trail trail, int last) {
        List<Integer> order = trail.order();
        int next = order.indexOf(last) + 1;
        BitSet followed = new BitSet();
        order.forEach(followed::set);
        return IntStream.concat(
                        IntStream.range(0, order.size()).map(step -> order.get((next + step) % order.size())),
                        IntStream.range(0, trail.collection().size()).filter(index -> !followed.get(index)))
                .toArray();
    }

    private Runnable passingOver(int faulty, PuzzleCollection collection, int index) {
        return () -> start(collection, index, game -> {
            play.accept(game);
            if (faulty > 0) {
                host.toast(Message.of("collection.passed-over", Term.count(faulty)));
            }
        });
    }

    private void start(PuzzleCollection collection, int index, Consumer<SudokuGame> then) {
        services.storage().openGame(collection.gameId(index), services.onUi(stored -> {
            LoadWarnings.of(stored, Stored.GAME).ifPresent(host::warn);
            stored.value().ifPresent(then);
            if (stored.equals(Loaded.missing())) {
                await(budget -> begin(collection, index, budget, then));
            }
        }));
    }

    private Runnable begin(PuzzleCollection collection, int index, Budget budget, Consumer<SudokuGame> then) {
        PortablePuzzle portable = collection.get(index);
        if (!(SudokuSolver.solve(portable.puzzle(), budget) instanceof Verdict.Unique unique)) {
            return () -> host.warn(Message.of("collection.improper"));
        } else if (portable.puzzle().givens().isFull()) {
            return () -> host.warn(Message.of("open.full"));
        }
        RatedPuzzle rated = SudokuSolver.readyToPlay(portable.puzzle(), unique.solution(), budget);
        return () -> then.accept(GameLogic.adopt(
                SudokuGame.start(
                        collection.gameId(index), rated, new Origin.Collected(collection.id(), index), services.now()),
                portable));
    }

    /** The work does the slow part, and returns what is left to do on the presenters' thread. */
    private void await(Function<Budget, Runnable> work) {
        opening.start(work, Runnable::run);
        host.await(opening, () -> Message.of("open.opening"), () -> true);
    }
}
