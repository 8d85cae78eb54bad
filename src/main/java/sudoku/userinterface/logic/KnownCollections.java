package sudoku.userinterface.logic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;

/** The stored collections, for everything that names one or goes on to its next puzzle. */
public final class KnownCollections {
    /**
     * A collection as the player goes through it.
     *
     * @param order the indices of some or all of its puzzles; it may be read from any thread
     */
    public record Trail(PuzzleCollection collection, List<Integer> order) {}

    private final Services services;
    private final Consumer<Message> warn;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Set<UUID> sought = new HashSet<>();
    private List<PuzzleCollection.Summary> summaries = List.of();
    private boolean complete;
    private Optional<Trail> trail = Optional.empty();
    private Consumer<PuzzleCollection> browser = collection -> {};

    public KnownCollections(Services services, Consumer<Message> warn) {
        this.services = services;
        this.warn = warn;
    }

    public void listen(Runnable changed) {
        listeners.add(changed);
    }

    /** Names who shows a collection's puzzles. */
    public void browseWith(Consumer<PuzzleCollection> shower) {
        browser = shower;
    }

    /** Reads the list anew. */
    public void list() {
        services.storage().listCollections(services.onUi(listed -> {
            LoadWarnings.of(listed, Stored.COLLECTION).ifPresent(warn);
            summaries = listed.items().stream()
                    .sorted(Comparator.comparing(PuzzleCollection.Summary::added)
                            .reversed())
                    .toList();
            complete = listed.complete();
            listeners.forEach(Runnable::run);
        }));
    }

    /** Newest first. */
    public List<PuzzleCollection.Summary> all() {
        return summaries;
    }

    public boolean isComplete() {
        return complete;
    }

    /** The collection that a game is from. One that is not known yet is looked for once, and the listeners hear of it. */
    public Optional<PuzzleCollection.Summary> of(Origin origin) {
        if (!(origin instanceof Origin.Collected from)) {
            return Optional.empty();
        }
        if (find(from.collection()).isEmpty() && sought.add(from.collection())) {
            list();
        }
        return find(from.collection());
    }

    /** Reads a collection, or says why it cannot. */
    public void open(UUID id, Consumer<PuzzleCollection> then) {
        services.storage().openCollection(id, services.onUi(stored -> {
            LoadWarnings.of(stored, Stored.COLLECTION).ifPresent(warn);
            stored.value().ifPresentOrElse(then, this::list);
        }));
    }

    public void browse(UUID id) {
        open(id, browser);
    }

    /** Notes how the player has sorted and filtered a collection, so that "next" means what they saw. */
    public void follow(Trail next) {
        trail = Optional.of(next);
    }

    /** Gives a collection as it was last followed, or else in the order of its file. */
    public void resume(UUID id, Consumer<Trail> then) {
        trail.filter(last -> last.collection().id().equals(id))
                .ifPresentOrElse(
                        then,
                        () -> open(id, read -> {
                            Trail plain = new Trail(read, new LazyList<>(read.size(), index -> index));
                            follow(plain);
                            then.accept(plain);
                        }));
    }

    private Optional<PuzzleCollection.Summary> find(UUID id) {
        return summaries.stream().filter(summary -> summary.id().equals(id)).findFirst();
    }
}
