package sudoku.userinterface.logic;

import java.util.Optional;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.storage.StoredList;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Tells the player why something stored did not simply open. */
public final class LoadWarnings {
    private LoadWarnings() {}

    public static Optional<Message> of(Loaded<?> loaded, Stored what) {
        Term thing = what.title();
        return loaded.trouble().map(trouble -> {
            if (trouble instanceof Loaded.Trouble.Damaged damaged) {
                return Message.of(
                        loaded.value().isPresent() ? "storage.recovered" : "storage.damaged",
                        thing,
                        Term.text(damaged.setAside()));
            } else if (trouble instanceof Loaded.Trouble.TooNew newer) {
                return Message.of("storage.too-new", thing, Term.text(newer.file()));
            } else if (trouble instanceof Loaded.Trouble.Unreadable unreadable) {
                return Message.of("storage.unreadable", thing, Term.text(unreadable.file()));
            } else if (trouble instanceof Loaded.Trouble.Inaccessible inaccessible) {
                return Message.of("storage.inaccessible", thing, inaccessible.reason());
            }
            return Message.of("storage.in-use");
        });
    }

    /** The first of a list's troubles stands for them all. */
    public static Optional<Message> of(StoredList<?> listed, Stored what) {
        int others = listed.troubles().size() - 1;
        return listed.troubles().stream()
                .findFirst()
                .flatMap(first -> of(first, what))
                .map(text -> others == 0 ? text : Message.of("storage.more", text, Term.count(others)));
    }
}
