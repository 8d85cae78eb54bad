package sudoku.userinterface.logic.exchange;

import sudoku.formats.FormatException;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;

/** Background work that may fail with something to tell the player. */
interface FileWork {
    /** Does the slow part, and returns what is left to do on the presenters' thread. */
    Runnable run(Budget budget) throws FormatException;

    /** {@code ended} runs first on the presenters' thread, however the work went. */
    default void start(Job job, Host host, Runnable ended) {
        job.<Runnable>start(
                budget -> {
                    try {
                        return run(budget);
                    } catch (FormatException e) {
                        return () -> host.warn(e.reason());
                    }
                },
                rest -> {
                    ended.run();
                    rest.run();
                });
    }
}
