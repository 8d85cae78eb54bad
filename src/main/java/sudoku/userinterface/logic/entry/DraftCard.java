package sudoku.userinterface.logic.entry;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** The card beside a draft, while it says something other than the verdict. */
final class DraftCard {
    private final DraftChecker checker;
    private final Runnable changed;
    private final Job job;
    private Showing showing = new Showing.Verdict();

    DraftCard(Job job, DraftChecker checker, Runnable changed) {
        this.job = job;
        this.checker = checker;
        this.changed = changed;
    }

    Optional<Tour> tour() {
        return showing instanceof Showing.Touring touring ? Optional.of(touring.tour()) : Optional.empty();
    }

    <T extends Tour> Optional<T> tour(Class<T> type) {
        return tour().filter(type::isInstance).map(type::cast);
    }

    /** Empty while the verdict shows. */
    Optional<Page> page() {
        if (showing instanceof Showing.Remark remark) {
            return Optional.of(remark.page());
        } else if (showing instanceof Showing.Working working) {
            return Optional.of(working.page());
        }
        return tour().map(Tour::page);
    }

    void remark(Page page) {
        show(new Showing.Remark(page));
    }

    void forgetRemark() {
        if (showing instanceof Showing.Remark) {
            close();
        }
    }

    void browse(Tour tour) {
        show(new Showing.Touring(tour));
    }

    /** Says what is going on until it is done. The board goes on showing what it did. */
    <T> void work(String key, Function<Budget, T> task, Consumer<T> done) {
        Page waiting = Page.of(Card.of(Card.Tone.QUIET, Message.of(key), closeButton()));
        show(new Showing.Working(page().flatMap(Page::picture).map(waiting::on).orElse(waiting)));
        job.start(task, result -> {
            showing = new Showing.Verdict();
            done.accept(result);
            changed.run();
        });
    }

    void close() {
        job.cancel();
        checker.forgetWaiting();
        showing = new Showing.Verdict();
    }

    CardButton closeButton() {
        return new CardButton("close", this::close);
    }

    private void show(Showing next) {
        close();
        showing = next;
        changed.run();
    }
}
