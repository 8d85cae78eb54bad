package sudoku.userinterface.logic.entry;

import java.util.function.Consumer;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.Page;

/** Reads pasted text in the background, and says on the card if it is no puzzle. */
record DraftReader(Services services, DraftCard card, Job reading) {
    void read(String text, Consumer<PortablePuzzle> then) {
        reading.<Runnable>start(
                budget -> {
                    try (PuzzleReader reader = PuzzleReader.ofText(text, services.aids(budget))) {
                        PortablePuzzle read = reader.next().orElseThrow();
                        return () -> then.accept(read);
                    } catch (FormatException e) {
                        return () -> card.remark(Page.of(Card.of(
                                Card.Tone.BAD, Message.of("entry.unreadable", e.reason()), card.closeButton())));
                    }
                },
                Runnable::run);
    }
}
