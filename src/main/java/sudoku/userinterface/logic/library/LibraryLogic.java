package sudoku.userinterface.logic.library;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.storage.Stored;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Playing;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.Troubles;

/** The presenter of the library: which part shows, and what is done with its tiles. */
public final class LibraryLogic implements IUserInterfaceContract.Library.EventListener, ScreenLogic {
    private final IUserInterfaceContract.Library.View view;
    private final Services services;
    private final Host host;
    private final GameTiles games;
    private final CollectionTiles collections;
    private final List<ResultsListener> results;
    private LibraryState.Part part = LibraryState.Part.GAMES;

    public LibraryLogic(
            IUserInterfaceContract.Library.View view,
            Services services,
            Host host,
            Playing playing,
            List<ResultsListener> others) {
        this.view = view;
        this.services = services;
        this.host = host;
        games = new GameTiles(services, host, playing, this::refresh);
        collections = new CollectionTiles(services, host, playing, this::refresh);
        results = Stream.concat(others.stream(), Stream.of(collections)).toList();
        others.forEach(listener -> listener.show(List.of()));
    }

    public void browse(PuzzleCollection collection) {
        part = LibraryState.Part.COLLECTIONS;
        collections.browse(Optional.of(collection));
    }

    @Override
    public void onEnter() {
        onPart(part);
        services.storage().listResults(services.onUi(listed -> {
            Troubles.of(listed, Stored.RESULT).ifPresent(host::warn);
            results.forEach(listener -> listener.show(listed.items()));
        }));
    }

    @Override
    public void onLeave() {
        results.forEach(ResultsListener::onLeave);
    }

    @Override
    public void onPart(LibraryState.Part next) {
        part = next;
        refresh();
        tiles().list();
    }

    @Override
    public void onFilter(LibraryState.Filter next) {
        games.filter(next);
    }

    @Override
    public void onResume(int index) {
        tiles().open(index);
    }

    @Override
    public void onRename(UUID id, String name) {
        tiles().rename(id, name);
    }

    @Override
    public void onDelete(UUID id) {
        tiles().delete(id);
    }

    @Override
    public void onUndo() {
        tiles().undo();
    }

    @Override
    public void onBack() {
        collections.browse(Optional.empty());
    }

    @Override
    public void onSheet(Sheet sheet) {
        host.onSheet(sheet);
    }

    @Override
    public void onImport() {
        host.onOpen();
    }

    @Override
    public Optional<Subject> subject() {
        return collections.subject().filter(open -> part == LibraryState.Part.COLLECTIONS);
    }

    @Override
    public void refresh() {
        view.render(new LibraryState(
                part,
                games.filter(),
                tiles().tiles(),
                tiles().placeholder(),
                subject().map(Subject::description)));
    }

    private TileList tiles() {
        return part == LibraryState.Part.COLLECTIONS ? collections : games;
    }
}
