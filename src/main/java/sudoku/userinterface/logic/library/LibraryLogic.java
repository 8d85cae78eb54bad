package sudoku.userinterface.logic.library;

import java.util.Optional;
import java.util.UUID;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Playing;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;

/** The presenter of the library: which part shows, and what is done with its tiles. */
public final class LibraryLogic implements IUserInterfaceContract.Library.EventListener, ScreenLogic {
    private final IUserInterfaceContract.Library.View view;

    private final Host host;
    private final GameTiles games;
    private final CollectionTiles collections;
    private final StatisticsLogic statistics;
    private LibraryState.Part part = LibraryState.Part.GAMES;

    public LibraryLogic(
            IUserInterfaceContract.Library.View view,
            Services services,
            Host host,
            Playing playing,
            StatisticsLogic statistics) {
        this.view = view;

        this.host = host;
        games = new GameTiles(services, host, playing, this::refresh);
        collections = new CollectionTiles(services, host, playing, this::refresh);
        this.statistics = statistics;
        host.results().listen(collections::readResults);
        collections.readResults();
    }

    public void browse(PuzzleCollection collection) {
        part = LibraryState.Part.COLLECTIONS;
        collections.browse(Optional.of(collection));
    }

    @Override
    public void onEnter() {
        onPart(part);
        host.results().load(() -> {});
    }

    @Override
    public void onLeave() {
        collections.onLeave();
    }

    @Override
    public void onPart(LibraryState.Part next) {
        part = next;
        refresh();
        if (part == LibraryState.Part.STATISTICS) {
            statistics.onEnter();
        } else {
            tiles().list();
        }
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
        if (part == LibraryState.Part.STATISTICS) {
            statistics.refresh();
        }
        view.render(new LibraryState(
                part,
                games.filter(),
                tiles().tiles(),
                tiles().placeholder(),
                subject().map(Subject::description),
                tiles().canUndo()));
    }

    private TileList tiles() {
        return part == LibraryState.Part.COLLECTIONS ? collections : games;
    }
}
