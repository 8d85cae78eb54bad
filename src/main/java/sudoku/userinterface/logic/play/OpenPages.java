package sudoku.userinterface.logic.play;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** What is open beside one game, and the work on what will be. */
final class OpenPages {

    private final CurrentGame current;
    private final Job working;
    private Showing showing = new Showing.Nothing();

    OpenPages(CurrentGame current, Job working) {
        this.current = current;
        this.working = working;
    }

    Showing showing() {
        return showing;
    }

    void show(Showing next) {
        working.cancel();
        showing = next;
    }

    void browse(Tour tour) {
        show(new Showing.Touring(tour, showing instanceof Showing.Touring touring ? touring.before() : showing));
    }

    Optional<Tour> tour() {
        return showing instanceof Showing.Touring touring ? Optional.of(touring.tour()) : Optional.empty();
    }

    Optional<Page> page() {
        if (working.isSlow()) {
            return Optional.of(Page.of(Card.of(Card.Tone.QUIET, Message.of("hint.thinking"), closeButton())));
        } else if (showing instanceof Showing.Remark remark) {
            return Optional.of(remark.page());
        } else if (showing instanceof Showing.Hint hint) {
            return Optional.of(hint.page());
        } else if (showing instanceof Showing.Asking asking) {
            return Optional.of(asking.answer().orElseGet(this::question));
        }
        return tour().map(Tour::page);
    }

    boolean isOpen() {
        return !(showing instanceof Showing.Nothing) || isThinking();
    }

    boolean isThinking() {
        return working.isRunning();
    }

    /** The screen is shown anew once the work is done. */
    <T> void think(Function<Budget, T> work, Consumer<T> done) {
        working.start(work, found -> {
            done.accept(found);
            current.commit(current.game());
        });
    }

    /** Puts away the topmost thing. */
    void leave() {
        show(showing instanceof Showing.Touring touring ? touring.before() : new Showing.Nothing());
    }

    void close() {
        show(new Showing.Nothing());
    }

    CardButton closeButton() {
        return new CardButton("close", this::leave);
    }

    private Page question() {
        Term where = Term.cells(
                current.game().geometry(), CellSet.of(current.selection().cursor()), Role.BASE);
        return Page.of(Card.of(Card.Tone.PLAIN, Message.of("why.ask", where), closeButton()));
    }
}
