package sudoku.persistence;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;

/**
 * Turns one kind of value into a file's bytes and back, by way of its frozen record.
 *
 * @param version the format version that is written, and the highest that can be read
 * @param type the one class besides strings and arrays that the stream may hold
 */
record Codec<T, S extends Serializable>(int version, Class<S> type, Function<T, S> freeze, Function<S, T> thaw) {
    static final Codec<SudokuGame, SavedGameV1> GAME =
            new Codec<>(1, SavedGameV1.class, SavedGameV1::of, SavedGameV1::toGame);
    static final Codec<Settings, SavedSettingsV1> SETTINGS =
            new Codec<>(1, SavedSettingsV1.class, SavedSettingsV1::of, SavedSettingsV1::toSettings);
    static final Codec<GameResult, SavedResultV1> RESULT =
            new Codec<>(1, SavedResultV1.class, SavedResultV1::of, SavedResultV1::toResult);
    static final Codec<Draft, SavedDraftV1> DRAFT =
            new Codec<>(1, SavedDraftV1.class, SavedDraftV1::of, SavedDraftV1::toDraft);
    static final Codec<PuzzleCollection, SavedCollectionV1> COLLECTION =
            new Codec<>(1, SavedCollectionV1.class, SavedCollectionV1::of, SavedCollectionV1::toCollection);
    static final Codec<Progress, SavedProgressV1> PROGRESS =
            new Codec<>(1, SavedProgressV1.class, SavedProgressV1::of, SavedProgressV1::toProgress);
    static final Codec<UUID, String> GAME_ID = new Codec<>(1, String.class, UUID::toString, UUID::fromString);

    private static final int DEEPEST = 4;

    byte[] encode(T value) throws IOException {
        ByteArrayOutputStream payload = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(payload)) {
            out.writeObject(freeze.apply(value));
        }
        return Envelope.wrap(version, payload.toByteArray());
    }

    /** Empty if the payload is not this kind of record, or describes a value that cannot exist. */
    Optional<T> decode(Envelope envelope) {
        try (ObjectInputStream in = new ObjectInputStream(envelope.stream())) {
            in.setObjectInputFilter(info -> judge(info, envelope.payload().remaining()));
            return Optional.of(thaw.apply(type.cast(in.readObject())));
        } catch (IOException | ClassNotFoundException | RuntimeException e) {
            // The domain's constructors refuse bad values in several ways; all of them mean the same here.
            return Optional.empty();
        }
    }

    private ObjectInputFilter.Status judge(ObjectInputFilter.FilterInfo info, int length) {
        Class<?> seen = info.serialClass();
        boolean known = seen == null
                || List.of(type, String.class, String[].class, byte[].class, int[].class, int[][].class, long[].class)
                        .contains(seen);
        return known && info.depth() <= DEEPEST && info.arrayLength() <= length
                ? ObjectInputFilter.Status.ALLOWED
                : ObjectInputFilter.Status.REJECTED;
    }
}
