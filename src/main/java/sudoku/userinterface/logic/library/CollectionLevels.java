package sudoku.userinterface.logic.library;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.pages.GameTexts;

/**
 * The levels of a collection's puzzles, worked out in the background as they are asked for. Rating all of a large file
 * would keep a core busy for minutes, for levels that nobody looks at.
 */
final class CollectionLevels {
    /** Requests older than this many have scrolled out of sight. */
    private static final int REMEMBERED = 64;

    private final PuzzleCollection collection;
    private final Job rating;
    private final Runnable changed;
    private final Map<Integer, Message> known = new HashMap<>();
    private final Deque<Integer> wanted = new ArrayDeque<>();

    CollectionLevels(PuzzleCollection collection, Job rating, Runnable changed) {
        this.collection = collection;
        this.rating = rating;
        this.changed = changed;
    }

    PuzzleCollection collection() {
        return collection;
    }

    Message of(int index) {
        if (!known.containsKey(index) && !wanted.contains(index)) {
            wanted.push(index);
            if (wanted.size() > REMEMBERED) {
                wanted.removeLast();
            }
            rateNext();
        }
        return known.getOrDefault(index, Message.of("collection.rating"));
    }

    void stop() {
        rating.cancel();
    }

    private void rateNext() {
        if (!rating.isRunning() && !wanted.isEmpty()) {
            int index = wanted.element();
            rating.start(budget -> SudokuSolver.assess(collection.get(index).puzzle(), budget), rated -> {
                known.put(
                        index,
                        rated.solution().isEmpty() ? Message.of("collection.faulty") : GameTexts.level(rated.level()));
                wanted.remove(index);
                changed.run();
                rateNext();
            });
        }
    }
}
