package sudoku.userinterface.logic.library;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.GameSummary;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Tile;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.LazyList;
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Playing;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.shell.Startup;

/** The stored games, newest first. */
final class GameTiles implements TileList {
    private final Services services;
    private final Host host;
    private final Playing playing;
    private final Runnable changed;
    private final Job replacing;

    private final Deque<SudokuGame> deleted;

    /** Requests wait their turn, so that none reads a game that an earlier one is about to change. */
    private final Deque<Runnable> requests = new ArrayDeque<>();

    /** The game that was deleted while in play. An undo puts it back there, unless the player has begun another. */
    private Optional<UUID> displaced = Optional.empty();

    private List<GameSummary> games = List.of();
    private boolean complete;
    private LibraryState.Filter filter = LibraryState.Filter.ALL;

    GameTiles(Services services, Host host, Playing playing, Bin bin, Runnable changed) {
        deleted = bin.games;
        this.services = services;
        this.host = host;
        this.playing = playing;
        this.changed = changed;
        replacing = new Job(services);
    }

    LibraryState.Filter filter() {
        return filter;
    }

    void filter(LibraryState.Filter next) {
        filter = next;
        changed.run();
    }

    @Override
    public List<Tile> tiles() {
        List<GameSummary> shown =
                games.stream().filter(game -> filter.admits(game.state())).toList();
        return new LazyList<>(shown.size(), index -> tile(shown.get(index)));
    }

    @Override
    public Message placeholder() {
        return Message.of(!complete ? "library.reading" : games.isEmpty() ? "library.empty" : "library.no-match");
    }

    @Override
    public void list() {
        services.storage().listGames(services.onUi(listed -> {
            LoadWarnings.of(listed, Stored.GAME).ifPresent(host::warn);
            games = listed.items().stream()
                    .sorted(Comparator.comparing(GameSummary::played).reversed().thenComparing(GameSummary::id))
                    .toList();
            complete = listed.complete();
            changed.run();
        }));
    }

    @Override
    public void open(int index) {
        withGame(tiles().get(index).id(), game -> {
            playing.play(game);
            host.onScreen(Screen.PLAY);
        });
    }

    @Override
    public void rename(UUID id, String name) {
        withGame(id, game -> {
            if (isPlaying(id)) {
                playing.play(game.withName(name));
            } else if (game.withName(name).isUntouched()) {
                discard(game);
            } else {
                services.storage().shelveGame(game.withName(name));
            }
            list();
        });
    }

    @Override
    public void delete(UUID id) {
        if (isPlaying(id)) {
            replacing.start(budget -> Startup.firstGame(services), standIn -> {
                if (isPlaying(id)) {
                    SudokuGame game = playing.game();
                    displaced = Optional.of(id);
                    playing.play(standIn);
                    discard(game);
                }
            });
        } else {
            withGame(id, this::discard);
        }
    }

    @Override
    public boolean canUndo() {
        return !deleted.isEmpty();
    }

    @Override
    public void undo() {
        if (deleted.isEmpty()) {
            return;
        }
        SudokuGame game = deleted.pop();
        // A daily puzzle may have been begun again since, under the same id. Then both are kept.
        request(game.id(), stored -> {
            if (stored.trouble().isPresent()
                    || stored.value().filter(newer -> !newer.isUntouched()).isPresent()) {
                services.storage().shelveGame(game.withId(services.newId()));
            } else if (isPlaying(game.id())
                    || (displaced.equals(Optional.of(game.id()))
                            && playing.game().isUntouched())) {
                playing.play(game);
            } else {
                services.storage().shelveGame(game);
            }
            host.toast(Message.of("library.restored"));
            list();
        });
    }

    private void discard(SudokuGame game) {
        deleted.push(game);
        services.storage().deleteGame(game.id());
        host.toast(Message.of("library.deleted"), new Offer(Message.of("offer.undo"), this::undo));
        list();
    }

    private boolean isPlaying(UUID id) {
        return playing.game().id().equals(id);
    }

    private void withGame(UUID id, Consumer<SudokuGame> then) {
        request(id, stored -> {
            LoadWarnings.of(stored, Stored.GAME).ifPresent(host::warn);
            stored.value().ifPresentOrElse(then, this::list);
        });
    }

    private void request(UUID id, Consumer<Loaded<SudokuGame>> then) {
        requests.add(() -> services.storage().openGame(id, services.onUi(stored -> {
            try {
                then.accept(isPlaying(id) ? Loaded.of(playing.game()) : stored);
            } finally {
                requests.remove();
                Optional.ofNullable(requests.peek()).ifPresent(Runnable::run);
            }
        })));
        if (requests.size() == 1) {
            requests.element().run();
        }
    }

    private Tile tile(GameSummary game) {
        Duration time = game.result()
                .win()
                .filter(win -> game.state() == GameState.COMPLETE)
                .map(Win::time)
                .orElse(game.elapsed());
        Message title = GameTexts.title(game.name(), game.result());
        Message kind = GameTexts.subtitle(
                game.name(), game.result(), game.puzzle().geometry(), host.collections(), services.today());
        return new Tile(
                game.id(),
                Picture.of(game.puzzle(), game.digits()),
                game.name(),
                title,
                GameTexts.author(game.preface())
                        .map(author -> Message.of("list.dot", kind, author))
                        .orElse(kind),
                Message.of(
                        "library.game." + Ids.of(game.state()),
                        GameTexts.when(game.played(), services),
                        new Term.Time(time)),
                game.progress(),
                game.state());
    }
}
