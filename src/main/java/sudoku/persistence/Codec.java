package sudoku.persistence;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;

/**
 * Turns one kind of value into a file's bytes and back. It writes the latest record, and has a reading for each format version
 * there has been, which migrates record to record.
 *
 * @param freeze adds the value to some facts that are to be kept
 * @param thaw takes from the record's facts those that it knows
 * @param readings one for each version, from 1
 */
record Codec<T, S extends SavedV2>(
        BiFunction<T, Facts, S> freeze, BiFunction<S, Facts, T> thaw, List<Reading<?, S>> readings) {
    static final int VERSION = 2;

    private static final List<Class<?>> PARTS_V1 =
            List.of(String.class, String[].class, byte[].class, int[].class, int[][].class, long[].class);
    private static final List<Class<?>> PARTS_V2 = List.of(
            String.class,
            String[].class,
            byte[].class,
            int[].class,
            int[][].class,
            long[].class,
            SavedLayoutV2.class,
            SavedLayoutV2[].class,
            SavedMovesV2.class);
    private static final int DEEPEST = 6;

    static final Codec<SudokuGame, SavedGameV2> GAME =
            of(SavedGameV2::of, SavedGameV2::toGame, SavedGameV2.class, SavedGameV1.class, SavedGameV1::toV2);
    static final Codec<Draft, SavedDraftV2> DRAFT =
            of(SavedDraftV2::of, SavedDraftV2::toDraft, SavedDraftV2.class, SavedDraftV1.class, SavedDraftV1::toV2);
    static final Codec<PuzzleCollection, SavedCollectionV2> COLLECTION = of(
            SavedCollectionV2::of,
            SavedCollectionV2::toCollection,
            SavedCollectionV2.class,
            SavedCollectionV1.class,
            SavedCollectionV1::toV2);
    static final Codec<GameResult, SavedFactsV2> RESULT =
            ofFacts(GameFacts::put, GameFacts::result, SavedResultV1.class, SavedResultV1::toV2);
    static final Codec<Settings, SavedFactsV2> SETTINGS =
            ofFacts(PlayerFacts::put, PlayerFacts::settings, SavedSettingsV1.class, SavedSettingsV1::toV2);
    static final Codec<Progress, SavedFactsV2> PROGRESS =
            ofFacts(PlayerFacts::put, PlayerFacts::progress, SavedProgressV1.class, SavedProgressV1::toV2);
    static final Codec<UUID, SavedFactsV2> GAME_ID = ofFacts(
            (facts, id) -> facts.put("id", id),
            facts -> UUID.fromString(facts.text("id")),
            String.class,
            id -> new SavedFactsV2(new Facts().put("id", id).entries()));

    /** What a payload came to. */
    sealed interface Decoded<T> {
        /** The value, and the facts that this version has no use for. */
        record Whole<T>(T value, List<String> unknown) implements Decoded<T> {}

        record TooNew<T>() implements Decoded<T> {}

        /** It is not this kind of record, or describes a value that cannot exist. */
        record Unreadable<T>() implements Decoded<T> {}
    }

    /**
     * How one version is read.
     *
     * @param parts the only classes besides the record's own that the stream may hold
     */
    record Reading<R, S>(Class<R> type, List<Class<?>> parts, Function<R, S> migrate) {
        S read(Envelope envelope) throws IOException, ClassNotFoundException {
            try (ObjectInputStream in = new ObjectInputStream(envelope.stream())) {
                in.setObjectInputFilter(info -> judge(info, envelope.payload().remaining()));
                return migrate.apply(type.cast(in.readObject()));
            }
        }

        private ObjectInputFilter.Status judge(ObjectInputFilter.FilterInfo info, int length) {
            Class<?> seen = info.serialClass();
            boolean known = seen == null || seen == type || parts.contains(seen);
            return known && info.depth() <= DEEPEST && info.arrayLength() <= length
                    ? ObjectInputFilter.Status.ALLOWED
                    : ObjectInputFilter.Status.REJECTED;
        }
    }

    byte[] encode(T value, List<String> unknown) throws IOException {
        ByteArrayOutputStream payload = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(payload)) {
            out.writeObject(freeze.apply(value, Facts.of(unknown.toArray(new String[0]))));
        }
        return Envelope.wrap(VERSION, payload.toByteArray());
    }

    Decoded<T> decode(Envelope envelope) {
        if (envelope.version() > VERSION) {
            return new Decoded.TooNew<>();
        }
        try {
            S saved = readings.get(envelope.version() - 1).read(envelope);
            Facts facts = Facts.of(saved.facts());
            T value = thaw.apply(saved, facts);
            return new Decoded.Whole<>(value, List.of(facts.entries()));
        } catch (UnknownIdException e) {
            return new Decoded.TooNew<>();
        } catch (IOException | ClassNotFoundException | RuntimeException e) {
            // The domain's constructors refuse bad values in several ways; all of them mean the same here.
            return new Decoded.Unreadable<>();
        }
    }

    private static <T, S extends SavedV2, R> Codec<T, S> of(
            BiFunction<T, Facts, S> freeze,
            BiFunction<S, Facts, T> thaw,
            Class<S> latest,
            Class<R> first,
            Function<R, S> migrate) {
        return new Codec<>(
                freeze,
                thaw,
                List.of(new Reading<>(first, PARTS_V1, migrate), new Reading<S, S>(latest, PARTS_V2, same -> same)));
    }

    private static <T, R> Codec<T, SavedFactsV2> ofFacts(
            BiFunction<Facts, T, Facts> put,
            Function<Facts, T> take,
            Class<R> first,
            Function<R, SavedFactsV2> migrate) {
        return of(
                (value, facts) -> new SavedFactsV2(put.apply(facts, value).entries()),
                (saved, facts) -> take.apply(facts),
                SavedFactsV2.class,
                first,
                migrate);
    }
}
