package sudoku.problemdomain.storage;

import java.nio.file.Path;
import java.util.Optional;
import sudoku.problemdomain.text.Message;

/**
 * What came of reading something stored. There can be both a value and trouble: a damaged file whose last good copy
 * opened. With neither, nothing had been stored.
 */
public record Loaded<T>(Optional<T> value, Optional<Trouble> trouble) {
    /** Why a file did not simply open. */
    public sealed interface Trouble {
        /** The file failed its checks and now lies, untouched, at this path. */
        record Damaged(Path setAside) implements Trouble {}

        /** A later version of the program wrote the file. It is left alone. */
        record TooNew(Path file) implements Trouble {}

        /** The file is as it was written, but holds nothing that this version can make sense of. It is left alone. */
        record Unreadable(Path file) implements Trouble {}

        record Inaccessible(Message reason) implements Trouble {}

        /** Another window has the game open. */
        record InUse() implements Trouble {}
    }

    public static <T> Loaded<T> of(T value) {
        return new Loaded<>(Optional.of(value), Optional.empty());
    }

    public static <T> Loaded<T> missing() {
        return new Loaded<>(Optional.empty(), Optional.empty());
    }

    public static <T> Loaded<T> failed(Trouble trouble) {
        return new Loaded<>(Optional.empty(), Optional.of(trouble));
    }

    /** Whether the file is whole but not understood. The store would refuse to write over it, at every retry. */
    public boolean isLeftAlone() {
        return trouble.filter(why -> why instanceof Trouble.TooNew || why instanceof Trouble.Unreadable)
                .isPresent();
    }
}
