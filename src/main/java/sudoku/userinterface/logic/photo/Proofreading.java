package sudoku.userinterface.logic.photo;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import sudoku.pictures.Quad;
import sudoku.pictures.Raster;
import sudoku.pictures.Scan;
import sudoku.pictures.Scanner;
import sudoku.pictures.Spot;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.Card;
import sudoku.userinterface.CellState;
import sudoku.userinterface.PhotoState;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.Selection;

/** The grids of one picture or file as they are being checked: which one shows, and what the player has changed. */
final class Proofreading {
    /** A whole page, and a grid of it straightened. */
    record Pictures(PagePicture page, PagePicture grid) {
        static Pictures of(Raster page, Scan scan) {
            return new Pictures(page.picture(), Scanner.straightened(page, scan).picture());
        }
    }

    private final Album album;
    private final List<Album.Found> found;
    private final List<PhotoState.Place> corners;
    private Pictures pictures;
    private int index;
    private boolean framing = true;
    private Selection selection = Selection.of(Geometry.classic(Geometry.SMALLEST), 0);
    private Optional<PhotoCards.Judged> judged = Optional.empty();

    /** Until a grid is shown, the player is asked for its corners. */
    Proofreading(Album album, List<Album.Found> found, PagePicture page, List<PhotoState.Place> corners) {
        this.album = album;
        this.found = new ArrayList<>(found);
        this.corners = new ArrayList<>(corners);
        pictures = new Pictures(page, page);
    }

    Album album() {
        return album;
    }

    int index() {
        return index;
    }

    int count() {
        return found.size();
    }

    Album.Found found(int which) {
        return found.get(which);
    }

    Scan scan() {
        return found.get(index).scan();
    }

    boolean isFraming() {
        return framing;
    }

    int cursor() {
        return selection.cursor();
    }

    /** What is known of the puzzle as it now stands. */
    Optional<PhotoCards.Judged> judged() {
        return judged.filter(known -> known.rated().puzzle().equals(scan().puzzle()));
    }

    boolean isUnjudged() {
        return !framing && judged().isEmpty();
    }

    void judge(PhotoCards.Judged known) {
        judged = Optional.of(known);
    }

    void show(int which, Scan scan, Pictures shown) {
        if (found.isEmpty()) {
            found.add(new Album.Found(0, scan));
        }
        index = which;
        pictures = shown;
        framing = false;
        replace(scan);
        CellSet worthALook = scan.doubts().isEmpty() ? scan.digits().filled() : scan.doubtful();
        selection = Selection.of(scan.puzzle().geometry(), Math.max(0, worthALook.first()));
    }

    void select(UnaryOperator<Selection> change) {
        selection = change.apply(selection);
    }

    /** Settles the selected cell, where 0 is a blank. If that answered a question, the next is asked. */
    void write(int digit) {
        if (!framing && digit <= scan().digits().size()) {
            boolean asked = scan().doubtful().contains(cursor());
            replace(scan().with(cursor(), digit, takesGiven()));
            if (asked) {
                askNext();
            }
        }
    }

    void askNext() {
        scan().doubtful().stream().findFirst().ifPresent(cell -> selection = Selection.of(selection.geometry(), cell));
    }

    void toggleGiven() {
        if (!framing) {
            replace(scan().with(
                            cursor(),
                            scan().digits().get(cursor()),
                            !scan().puzzle().isGiven(cursor())));
        }
    }

    /** Another grid that has cells to check. */
    OptionalInt nextInDoubt() {
        return IntStream.range(0, count())
                .filter(other ->
                        other != index && !found.get(other).scan().doubts().isEmpty())
                .findFirst();
    }

    /** How many of the other grids show rules that were not read. */
    long othersDecorated() {
        return IntStream.range(0, count())
                .filter(other -> other != index && found.get(other).scan().decorated())
                .count();
    }

    void toggleFraming() {
        framing = found.isEmpty() || !framing;
        for (int corner = 0; corner < corners.size() && !found.isEmpty(); corner++) {
            Spot spot = scan().corners().corners().get(corner);
            moveCorner(
                    corner, new PhotoState.Place(spot.x() / pictures.page.width(), spot.y() / pictures.page.height()));
        }
    }

    void moveCorner(int corner, PhotoState.Place place) {
        corners.set(
                corner, new PhotoState.Place(Math.max(0, Math.min(place.x(), 1)), Math.max(0, Math.min(place.y(), 1))));
    }

    Quad corners() {
        return new Quad(corners.stream()
                .map(place -> new Spot(place.x() * pictures.page.width(), place.y() * pictures.page.height()))
                .toList());
    }

    PortablePuzzle portable() {
        return scan().portable();
    }

    PuzzleCollection collection(Instant now) {
        PuzzleCollection.Builder all = new PuzzleCollection.Builder();
        found.forEach(each -> all.add(each.scan().portable()));
        return all.build(album.name(), now);
    }

    PhotoState state(Card card, Settings settings) {
        if (framing) {
            return new PhotoState(
                    pictures.page, Optional.empty(), List.copyOf(corners), CellSet.NONE, index + 1, count(), card);
        }
        Scan scan = scan();
        BoardState board = new BoardPainter(scan.portable().picture())
                .select(
                        selection,
                        0,
                        settings.with(Settings.Option.HIGHLIGHT_DIGIT, false)
                                .with(Settings.Option.HIGHLIGHT_PEERS, false))
                .flag(CellState.Flag.UNSETTLED, scan.doubtful())
                .flag(
                        CellState.Flag.MISTAKE,
                        scan.puzzle().conflicts(scan.puzzle().givens()))
                .paint();
        return new PhotoState(pictures.grid, Optional.of(board), List.of(), scan.doubtful(), index + 1, count(), card);
    }

    private void replace(Scan scan) {
        found.set(index, new Album.Found(found.get(index).page(), scan));
    }

    /** A digit keeps its role. A blank takes an entry where there are others, and the givens lack nothing. */
    private boolean takesGiven() {
        Grid givens = scan().puzzle().givens();
        return scan().digits().get(cursor()) != 0
                ? givens.get(cursor()) != 0
                : scan().digits().equals(givens)
                        || judged().filter(known -> known.verdict() instanceof Verdict.Unique)
                                .isEmpty();
    }
}
