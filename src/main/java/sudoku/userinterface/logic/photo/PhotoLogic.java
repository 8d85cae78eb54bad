package sudoku.userinterface.logic.photo;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sudoku.computationlogic.GameLogic;
import sudoku.pictures.PictureException;
import sudoku.pictures.Quad;
import sudoku.pictures.Raster;
import sudoku.pictures.Scan;
import sudoku.pictures.Scanner;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Mode;
import sudoku.userinterface.PhotoState;
import sudoku.userinterface.Screen;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;

/** Reads a picture, and has the player check the reading before it becomes a game. */
public final class PhotoLogic implements IUserInterfaceContract.Photo.EventListener, ScreenLogic {
    private static final List<PhotoState.Place> FIRST_CORNERS = List.of(
            new PhotoState.Place(0.15, 0.15),
            new PhotoState.Place(0.85, 0.15),
            new PhotoState.Place(0.85, 0.85),
            new PhotoState.Place(0.15, 0.85));

    private final IUserInterfaceContract.Photo.View view;
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Consumer<PortablePuzzle> edit;
    private final Consumer<PuzzleCollection> keep;
    private final Job reading;
    private final Job judging;
    private Optional<Proofreading> open = Optional.empty();

    /** {@code edit} takes a reading to the screen for entering a puzzle, and {@code keep} several to the library. */
    public PhotoLogic(
            IUserInterfaceContract.Photo.View view,
            Services services,
            Host host,
            Consumer<SudokuGame> play,
            Consumer<PortablePuzzle> edit,
            Consumer<PuzzleCollection> keep) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.play = play;
        this.edit = edit;
        this.keep = keep;
        reading = new Job(services);
        judging = new Job(services);
    }

    public void read(File file) {
        read(new Album.Stored(file));
    }

    public void read(PagePicture image) {
        read(new Album.Pasted(image));
    }

    @Override
    public void onPress(Coordinates cell, boolean add) {
        change(proof -> proof.select(now -> now.pressed(cell, false)));
    }

    @Override
    public void onDrag(Coordinates cell) {
        onPress(cell, false);
    }

    @Override
    public void onMove(int rows, int columns, boolean extend) {
        change(proof -> proof.select(now -> now.moved(rows, columns, false)));
    }

    @Override
    public void onDeselect() {
        // One cell is always in view beside its picture.
    }

    @Override
    public void onDigit(int digit) {
        change(proof -> proof.write(digit));
    }

    @Override
    public void onMark(Mode mode, int digit) {
        onDigit(digit);
    }

    @Override
    public void onErase() {
        onDigit(0);
    }

    @Override
    public void onToggleGiven() {
        change(Proofreading::toggleGiven);
    }

    @Override
    public void onButton(CardButton button) {
        change(proof -> button.effect().run());
    }

    @Override
    public void onEnterKey() {
        open.flatMap(proof -> card(proof).buttons().stream().findFirst()).ifPresent(this::onButton);
    }

    @Override
    public void onTurn() {
        open.filter(proof -> !proof.isFraming()).ifPresent(proof -> {
            Scan before = proof.scan();
            reread(proof, (page, budget) -> new Scanner().turned(page, before, budget));
        });
    }

    @Override
    public void onToggleCorners() {
        change(Proofreading::toggleFraming);
    }

    @Override
    public void onCorner(int corner, PhotoState.Place place) {
        change(proof -> proof.moveCorner(corner, place));
    }

    @Override
    public void onGrid(int places) {
        open.filter(proof -> proof.count() > 1)
                .ifPresent(proof -> turnTo(proof, Math.floorMod(proof.index() + places, proof.count())));
    }

    @Override
    public void onLeave() {
        reading.cancel();
        judging.cancel();
    }

    @Override
    public void refresh() {
        open.ifPresent(proof -> {
            if (proof.isUnjudged() && !judging.isRunning()) {
                Puzzle puzzle = proof.scan().puzzle();
                judging.start(
                        budget -> PhotoCards.Judged.of(puzzle, budget), judged -> change(any -> proof.judge(judged)));
            }
            view.render(proof.state(card(proof), host.settings()));
        });
    }

    private void read(Album album) {
        AtomicReference<Message> progress = new AtomicReference<>(Message.of("photo.reading"));
        work(
                budget -> {
                    List<Album.Found> found = album.scan(
                            (page, pages) -> progress.set(
                                    pages > 1
                                            ? Message.of("photo.reading.page", Term.count(page), Term.count(pages))
                                            : progress.get()),
                            budget);
                    Raster page = album.page(found.isEmpty() ? 0 : found.get(0).page());
                    PagePicture whole = page.picture();
                    Proofreading proof = new Proofreading(album, found, whole, FIRST_CORNERS);
                    if (!found.isEmpty()) {
                        Scan first = found.get(0).scan();
                        proof.show(
                                0,
                                first,
                                new Proofreading.Pictures(
                                        whole, Scanner.straightened(page, first).picture()));
                    }
                    return () -> {
                        open = Optional.of(proof);
                        host.onScreen(Screen.PHOTO);
                    };
                },
                progress::get);
    }

    private void turnTo(Proofreading proof, int index) {
        Album.Found found = proof.found(index);
        work(
                budget -> {
                    Proofreading.Pictures pictures =
                            Proofreading.Pictures.of(proof.album().page(found.page()), found.scan());
                    return () ->
                            change(any -> proof.show(index, proof.found(index).scan(), pictures));
                },
                () -> Message.of("photo.reading"));
    }

    private void readCorners(Proofreading proof) {
        Quad corners = proof.corners();
        reread(proof, (page, budget) -> new Scanner().read(page, corners, budget));
    }

    private void reread(Proofreading proof, BiFunction<Raster, Budget, Scan> reader) {
        int index = proof.index();
        int number = proof.count() == 0 ? 0 : proof.found(index).page();
        work(
                budget -> {
                    Raster page = proof.album().page(number);
                    Scan scan = reader.apply(page, budget);
                    Proofreading.Pictures pictures = Proofreading.Pictures.of(page, scan);
                    return () -> change(any -> proof.show(index, scan, pictures));
                },
                () -> Message.of("photo.reading"));
    }

    private Card card(Proofreading proof) {
        return new PhotoCards(
                        proof,
                        new CardButton("read-corners", () -> readCorners(proof)),
                        new CardButton(
                                "next-doubt",
                                () -> turnTo(proof, proof.nextInDoubt().orElseThrow())),
                        new CardButton(
                                "keep-all",
                                List.of(Term.count(proof.count())),
                                () -> keep.accept(proof.collection(services.now()))),
                        new CardButton("edit-reading", () -> edit.accept(proof.portable())),
                        rated -> play.accept(
                                GameLogic.adopt(services.newGame(rated, new Origin.Imported()), proof.portable())))
                .card();
    }

    private void change(Consumer<Proofreading> change) {
        open.ifPresent(change);
        refresh();
    }

    /** Does the slow part, and returns what is left to do on the presenters' thread. */
    private interface Work {
        Runnable run(Budget budget) throws PictureException;
    }

    private void work(Work work, Supplier<Message> progress) {
        reading.<Runnable>start(
                budget -> {
                    try {
                        return work.run(budget);
                    } catch (PictureException e) {
                        return () -> host.warn(Message.of("open.unreadable", e.reason()));
                    }
                },
                Runnable::run);
        host.await(reading, progress, () -> true);
    }
}
