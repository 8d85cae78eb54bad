package sudoku.userinterface.logic.library;

import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Tile;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.KnownCollections;
import sudoku.userinterface.logic.LazyList;
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameTexts;

/** The collections, newest first. */
final class CollectionTiles implements TileList {
    private final Services services;
    private final Host host;
    private final KnownCollections known;
    private final Consumer<PuzzleCollection> browse;
    private final Deque<PuzzleCollection> deleted;

    CollectionTiles(Services services, Host host, Bin bin, Consumer<PuzzleCollection> browse) {
        deleted = bin.collections;
        this.services = services;
        this.host = host;
        this.browse = browse;
        known = host.collections();
    }

    @Override
    public List<Tile> tiles() {
        List<PuzzleCollection.Summary> summaries = known.all();
        return new LazyList<>(summaries.size(), index -> tile(summaries.get(index)));
    }

    @Override
    public Message placeholder() {
        return Message.of(known.isComplete() ? "collection.none" : "library.reading");
    }

    @Override
    public void list() {
        known.list();
    }

    @Override
    public void open(int index) {
        known.open(known.all().get(index).id(), browse);
    }

    @Override
    public void rename(UUID id, String name) {
        known.open(id, all -> store(all.withName(name.strip())));
    }

    @Override
    public void delete(UUID id) {
        known.open(id, all -> {
            deleted.push(all);
            services.storage().deleteCollection(id);
            host.toast(Message.of("collection.deleted"), new Offer(Message.of("offer.undo"), this::undo));
            list();
        });
    }

    @Override
    public boolean canUndo() {
        return !deleted.isEmpty();
    }

    @Override
    public void undo() {
        Optional.ofNullable(deleted.poll()).ifPresent(this::restore);
    }

    /** The same puzzles may have been imported again since, under the same id, and even by a newer version. */
    private void restore(PuzzleCollection gone) {
        services.storage().openCollection(gone.id(), services.onUi(stored -> {
            LoadWarnings.of(stored, Stored.COLLECTION).ifPresent(host::warn);
            if (stored.isLeftAlone()) {
                deleted.addLast(gone);
                list();
            } else {
                store(stored.value().map(since -> gone.withBegun(since.begun())).orElse(gone));
            }
        }));
    }

    private void store(PuzzleCollection collection) {
        services.storage().saveCollection(collection);
        list();
    }

    private Tile tile(PuzzleCollection.Summary summary) {
        int solved = host.results().solvedIn(summary.id()).size();
        return new Tile(
                summary.id(),
                Picture.of(summary.first(), summary.first().givens()),
                summary.name(),
                GameTexts.collection(summary.name()),
                GridKind.title(summary.first().geometry()),
                Message.of("collection.solved", Term.count(solved), Term.count(summary.size())),
                (double) solved / summary.size(),
                solved == summary.size() ? GameState.COMPLETE : GameState.ACTIVE);
    }
}
