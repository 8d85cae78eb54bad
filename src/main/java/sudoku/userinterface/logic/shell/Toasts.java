package sudoku.userinterface.logic.shell;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Notice;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Offer;

/** The notice that goes away by itself, and the word on work that the player is waiting for. */
final class Toasts {

    private static final long PLAIN_NANOS = TimeUnit.SECONDS.toNanos(4);
    private static final long OFFER_NANOS = TimeUnit.SECONDS.toNanos(30);

    private record Toast(Message text, Optional<Offer> offer, long since) {}

    private record Awaited(Job job, Supplier<Message> progress, BooleanSupplier bringsGame) {}

    private final LongSupplier nanos;
    private Optional<Toast> toast = Optional.empty();
    private Optional<Awaited> awaited = Optional.empty();

    Toasts(LongSupplier nanos) {
        this.nanos = nanos;
    }

    void show(Message text, Optional<Offer> offer) {
        toast = Optional.of(new Toast(text, offer, nanos.getAsLong()));
    }

    void clear() {
        toast = Optional.empty();
    }

    void await(Job job, Supplier<Message> progress, BooleanSupplier bringsGame) {
        awaited.filter(other -> !other.job.equals(job)).ifPresent(other -> other.job.cancel());
        awaited = Optional.of(new Awaited(job, progress, bringsGame));
    }

    void stopAwaiting() {
        awaited.ifPresent(work -> work.job.cancel());
    }

    /** Cancels the work whose notice shows. Returns whether there was any. */
    boolean cancelShown() {
        Optional<Job> shown = awaited.map(Awaited::job).filter(Job::isSlow);
        shown.ifPresent(Job::cancel);
        return shown.isPresent();
    }

    boolean isReplacingGame() {
        return awaited.filter(work -> work.job.isRunning() && work.bringsGame.getAsBoolean())
                .isPresent();
    }

    /** Puts the notice away, and returns what its button does. */
    Optional<Offer> take() {
        Optional<Offer> offer = current().flatMap(Toast::offer);
        clear();
        return offer;
    }

    Notice notice() {
        return current()
                .map(shown -> new Notice(List.of(shown.text), shown.offer.map(Offer::label)))
                .orElse(Notice.NONE);
    }

    private Optional<Toast> current() {
        long now = nanos.getAsLong();
        return awaited.filter(work -> work.job.isSlow())
                .map(work -> new Toast(
                        work.progress.get(), Optional.of(new Offer(Message.of("offer.cancel"), work.job::cancel)), now))
                .or(() -> toast.filter(
                        shown -> now - shown.since <= (shown.offer.isPresent() ? OFFER_NANOS : PLAIN_NANOS)));
    }
}
