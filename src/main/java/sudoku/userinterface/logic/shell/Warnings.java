package sudoku.userinterface.logic.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import sudoku.problemdomain.storage.SaveFailure;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Notice;
import sudoku.userinterface.logic.Offer;

/** The notices that stay: warnings until they are dismissed, and a failure to save until saving works again. */
final class Warnings {
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final List<Message> shown = new ArrayList<>();
    private Optional<Offer> offer = Optional.empty();
    private Optional<SaveFailure> saveFailure = Optional.empty();
    private long retriedAt;

    void add(Message message) {
        if (!shown.contains(message)) {
            shown.add(message);
        }
    }

    void offer(Offer next) {
        offer = Optional.of(next);
    }

    /** Puts the warnings away, and returns what their button does. */
    Optional<Offer> dismiss() {
        Optional<Offer> taken = offer;
        shown.clear();
        offer = Optional.empty();
        return taken;
    }

    Notice notice() {
        return new Notice(List.copyOf(shown), offer.map(Offer::label));
    }

    /** Returns whether that is news. The first reason stands: each retry may name another file, and the notice would flicker. */
    boolean onSaveResult(Optional<SaveFailure> failure) {
        boolean news = !failure.map(SaveFailure::what).equals(saveFailure.map(SaveFailure::what));
        saveFailure = news ? failure : saveFailure;
        return news;
    }

    /** Runs {@code retry} every few seconds while saving fails. */
    void onTick(long nanos, Runnable retry) {
        if (saveFailure.isPresent() && nanos - retriedAt > RETRY_NANOS) {
            retriedAt = nanos;
            retry.run();
        }
    }

    boolean isGameUnsaved() {
        return saveFailure.filter(failure -> failure.what() == Stored.GAME).isPresent();
    }

    Optional<Message> saveFailure() {
        return saveFailure.map(failure -> Message.of(
                isGameUnsaved() ? "storage.failing" : "storage.failing.other",
                failure.reason(),
                failure.what().title()));
    }
}
