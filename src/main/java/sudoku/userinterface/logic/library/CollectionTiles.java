package sudoku.userinterface.logic.library;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Tile;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Playing;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.Troubles;

/** The collections or, while one is open, its puzzles.  */
final class CollectionTiles implements TileList {
    private final Services services;
    private final Host host;
    private final Playing playing;
    private final Runnable changed;
    private final Job opening;
    private final Deque<PuzzleCollection> deleted = new ArrayDeque<>();
    private List<PuzzleCollection.Summary> summaries = List.of();
    private Map<Origin, GameResult> results = Map.of();
    private boolean complete;
    private Optional<CollectionLevels> open = Optional.empty();

    CollectionTiles(Services services, Host host, Playing playing, Runnable changed) {
        this.services = services;
        this.host = host;
        this.playing = playing;
        this.changed = changed;
        opening = new Job(services);
    }

    void browse(Optional<PuzzleCollection> collection) {
        open.ifPresent(CollectionLevels::stop);
        open = collection.map(puzzles -> new CollectionLevels(puzzles, new Job(services), changed));
        changed.run();
        list();
    }

    Optional<Subject> subject() {
        return open.map(CollectionLevels::collection)
                .map(all -> new Subject(
                        Message.of(
                                "list.dot", title(all.name()), Message.of("collection.size", Term.count(all.size()))),
                        all.name(),
                        new LazyList<>(all.size(), all::get)));
    }

    void readResults() {
        results = host.results().all().stream()
                .filter(result -> result.origin() instanceof Origin.Collected)
                .collect(Collectors.toMap(
                        GameResult::origin,
                        result -> result,
                        (one, other) -> one.win().isPresent() ? one : other));
    }

    void onLeave() {
        opening.cancel();
    }

    @Override
    public List<Tile> tiles() {
        return open.<List<Tile>>map(
                        levels -> new LazyList<>(levels.collection().size(), index -> puzzleTile(levels, index)))
                .orElseGet(() -> new LazyList<>(summaries.size(), index -> tile(summaries.get(index))));
    }

    @Override
    public Message placeholder() {
        return Message.of(complete ? "collection.none" : "library.reading");
    }

    @Override
    public void list() {
        if (open.isEmpty()) {
            services.storage().listCollections(services.onUi(listed -> {
                Troubles.of(listed, Stored.COLLECTION).ifPresent(host::warn);
                summaries = listed.items().stream()
                        .sorted(Comparator.comparing(PuzzleCollection.Summary::added)
                                .reversed())
                        .toList();
                complete = listed.complete();
                changed.run();
            }));
        }
    }

    @Override
    public void open(int index) {
        open.ifPresentOrElse(
                levels -> play(levels.collection(), index),
                () -> with(summaries.get(index).id(), all -> browse(Optional.of(all))));
    }

    @Override
    public void rename(UUID id, String name) {
        with(id, all -> store(all.withName(name.strip())));
    }

    @Override
    public void delete(UUID id) {
        with(id, all -> {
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
            Troubles.of(stored, Stored.COLLECTION).ifPresent(host::warn);
            if (stored.isLeftAlone()) {
                deleted.addLast(gone);
                changed.run();
            } else {
                store(stored.value().map(since -> gone.withBegun(since.begun())).orElse(gone));
            }
        }));
    }

    private void store(PuzzleCollection collection) {
        services.storage().saveCollection(collection);
        list();
    }

    private void with(UUID id, Consumer<PuzzleCollection> then) {
        services.storage().openCollection(id, services.onUi(stored -> {
            Troubles.of(stored, Stored.COLLECTION).ifPresent(host::warn);
            stored.value().ifPresentOrElse(then, this::list);
        }));
    }

    private void play(PuzzleCollection collection, int index) {
        services.storage().openGame(collection.gameId(index), services.onUi(stored -> {
            Troubles.of(stored, Stored.GAME).ifPresent(host::warn);
            stored.value().ifPresent(this::play);
            if (stored.equals(Loaded.missing())) {
                opening.start(budget -> begin(collection, index, budget), Runnable::run);
                host.await(opening, () -> Message.of("open.opening"), () -> true);
            }
        }));
    }

    /** Does the slow part, and returns what is left to do on the presenters' thread. */
    private Runnable begin(PuzzleCollection collection, int index, Budget budget) {
        PortablePuzzle portable = collection.get(index);
        if (!(SudokuSolver.solve(portable.puzzle(), budget) instanceof Verdict.Unique unique)) {
            return () -> host.warn(Message.of("collection.improper"));
        } else if (portable.puzzle().givens().isFull()) {
            return () -> host.warn(Message.of("open.full"));
        }
        RatedPuzzle rated = SudokuSolver.readyToPlay(portable.puzzle(), unique.solution(), budget);
        return () -> play(GameLogic.adopt(
                SudokuGame.start(
                        collection.gameId(index), rated, new Origin.Collected(collection.id(), index), services.now()),
                portable));
    }

    private void play(SudokuGame game) {
        playing.play(game);
        host.onScreen(Screen.PLAY);
    }

    private Tile tile(PuzzleCollection.Summary summary) {
        long solved = results.values().stream()
                .filter(result -> result.win().isPresent()
                        && result.origin() instanceof Origin.Collected from
                        && from.collection().equals(summary.id()))
                .count();
        return new Tile(
                summary.id(),
                Picture.of(summary.first(), summary.first().givens()),
                Optional.of(summary.name()),
                title(summary.name()),
                GridKind.title(summary.first().geometry()),
                Message.of("collection.solved", Term.count(solved), Term.count(summary.size())),
                (double) solved / summary.size(),
                solved == summary.size() ? GameState.COMPLETE : GameState.ACTIVE);
    }

    private Tile puzzleTile(CollectionLevels levels, int index) {
        PortablePuzzle portable = levels.collection().get(index);
        Optional<GameResult> result = Optional.ofNullable(
                results.get(new Origin.Collected(levels.collection().id(), index)));
        Optional<Win> win = result.flatMap(GameResult::win);
        Message detail = win.map(won -> Message.of("collection.won", new Term.Time(won.time())))
                .orElse(
                        result.isPresent() || portable.isBegun()
                                ? Message.of("collection.begun")
                                : Message.of("verbatim", Term.text(portable.name())));
        return new Tile(
                levels.collection().gameId(index),
                portable.picture(),
                Optional.empty(),
                Message.of("print.caption", Term.count(index + 1L), levels.of(index)),
                GridKind.title(portable.puzzle().geometry()),
                detail,
                win.isPresent() ? 1 : 0,
                win.isPresent() ? GameState.COMPLETE : GameState.NEW);
    }

    private static Message title(String name) {
        return name.isEmpty() ? Message.of("collection.unnamed") : Message.of("verbatim", Term.text(name));
    }
}
