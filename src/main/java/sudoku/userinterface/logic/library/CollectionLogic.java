package sudoku.userinterface.logic.library;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CollectionState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.KnownCollections;
import sudoku.userinterface.logic.LazyList;
import sudoku.userinterface.logic.Playing;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.pages.CollectionStarter;
import sudoku.userinterface.logic.pages.GameTexts;

/** The presenter of an open collection: which of its puzzles show, in what order, and which one is chosen. */
public final class CollectionLogic implements IUserInterfaceContract.Browser.EventListener {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private final IUserInterfaceContract.Browser.View view;
    private final Services services;
    private final Host host;
    private final Playing playing;
    private final CollectionStarter starter;

    /** It stays after it is closed, so that opening it again finds its ratings and its arrangement. */
    private @Nullable OpenCollection open;

    private CollectionState.Arrangement arrangement = CollectionState.Arrangement.PLAIN;
    private boolean visible;
    private int resultsSeen;

    /** The indices of the puzzles that show. */
    private int[] shown = {};

    /** The index of the puzzle that the player chose. Without one, the first unsolved is chosen. */
    private OptionalInt picked = OptionalInt.empty();

    private int sightFrom;
    private int sightTo;

    public CollectionLogic(
            IUserInterfaceContract.Browser.View view,
            Services services,
            Host host,
            Playing playing,
            CollectionStarter starter) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.playing = playing;
        this.starter = starter;
    }

    @Override
    public void onArrange(CollectionState.Arrangement next) {
        arrangement = next;
        picked = OptionalInt.empty();
        arrange();
        render();
    }

    @Override
    public void onChoose(int place) {
        picked = OptionalInt.of(shown[place]);
        render();
    }

    @Override
    public void onPlay() {
        place().ifPresent(place -> starter.start(open().puzzles(), shown[place]));
    }

    @Override
    public boolean onGoTo(String wanted) {
        String words = wanted.strip();
        int size = open().puzzles().size();
        boolean numeric = NUMBER.matcher(words).matches();
        int number = numeric ? Integer.parseInt(words) : 0;
        OptionalInt found =
                number >= 1 && number <= size ? OptionalInt.of(number - 1) : open().named(words, picked.orElse(-1));
        if (found.isEmpty()) {
            host.toast(
                    numeric
                            ? Message.of("collection.no-number", Term.count(size))
                            : Message.of("collection.no-name", Term.text(words)));
            return false;
        }
        picked = found;
        if (placeOf(found.getAsInt()).isEmpty()) {
            arrangement = CollectionState.Arrangement.PLAIN.with(arrangement.order());
            arrange();
        }
        render();
        return true;
    }

    @Override
    public void onSight(int from, int to) {
        sightFrom = from;
        sightTo = to;
        rate();
    }

    /** Takes a collection in place of the last. It shows with the next {@link #show}. */
    void open(PuzzleCollection collection) {
        hide();
        CollectionLevels levels;
        if (open != null && open.puzzles().id().equals(collection.id())) {
            levels = open.levels();
        } else {
            levels = new CollectionLevels(collection, new Job(services), this::onRated);
            arrangement = CollectionState.Arrangement.PLAIN;
            picked = OptionalInt.empty();
        }
        open = new OpenCollection(collection, levels, Map.of());
    }

    void show() {
        if (!visible || resultsSeen != host.results().version()) {
            resultsSeen = host.results().version();
            open = new OpenCollection(
                    open().puzzles(),
                    open().levels(),
                    host.results().in(open().puzzles().id()));
            arrange();
        }
        if (!visible
                && playing.game().origin() instanceof Origin.Collected from
                && from.collection().equals(open().puzzles().id())) {
            pickUp(from.index());
        }
        visible = true;
        render();
    }

    /** Nothing is rated for a screen that nobody sees. */
    void hide() {
        visible = false;
        if (open != null) {
            open.levels().stop();
        }
    }

    /** The puzzles that show, in their order; all of them if none does. */
    Subject subject() {
        PuzzleCollection all = open().puzzles();
        int[] indices = shown.length == 0 ? IntStream.range(0, all.size()).toArray() : shown;
        return new Subject(
                Message.of("list.dot", GameTexts.collection(all.name()), count(indices.length)),
                all.name(),
                new LazyList<>(indices.length, place -> all.get(indices[place])),
                place -> indices[place] + 1);
    }

    /** Chooses the puzzle in play or, if that is solved, the next that is not. */
    private void pickUp(int index) {
        picked = IntStream.range(placeOf(index).orElse(shown.length), shown.length)
                .map(place -> shown[place])
                .filter(each -> open().state(each) != GameState.COMPLETE)
                .findFirst();
    }

    private void onRated() {
        if (arrangement.needsRatings()) {
            arrange();
        }
        render();
    }

    private void arrange() {
        OpenCollection all = open();
        int[] sorted = all.sorted(arrangement);
        host.collections()
                .follow(new KnownCollections.Trail(
                        all.puzzles(), new LazyList<>(sorted.length, place -> sorted[place])));
        shown = arrangement.show() == CollectionState.Show.ALL
                ? sorted
                : Arrays.stream(sorted)
                        .filter(index -> arrangement.show().admits(all.state(index)))
                        .toArray();
    }

    /** Where the chosen puzzle is among those that show. */
    private OptionalInt place() {
        OptionalInt own = picked.isPresent() ? placeOf(picked.getAsInt()) : OptionalInt.empty();
        return own.isPresent() || shown.length == 0
                ? own
                : OptionalInt.of(IntStream.range(0, shown.length)
                        .filter(place -> open().state(shown[place]) != GameState.COMPLETE)
                        .findFirst()
                        .orElse(0));
    }

    private OptionalInt placeOf(int index) {
        return IntStream.range(0, shown.length)
                .filter(place -> shown[place] == index)
                .findFirst();
    }

    private void rate() {
        if (visible) {
            open().levels()
                    .rate(
                            IntStream.concat(
                                            place().stream(),
                                            IntStream.range(sightFrom, Math.min(sightTo, shown.length)))
                                    .mapToObj(place -> shown[place])
                                    .toList(),
                            arrangement.needsRatings());
        }
    }

    private Message count(int some) {
        int size = open().puzzles().size();
        return some == size
                ? Message.of("collection.size", Term.count(size))
                : Message.of("collection.some", Term.count(some), Term.count(size));
    }

    private void render() {
        OpenCollection all = open();
        int[] indices = shown;
        int size = all.puzzles().size();
        int rated = all.levels().count();
        view.render(new CollectionState(
                GameTexts.collection(all.puzzles().name()),
                Message.of("collection.solved", Term.count(all.solved()), Term.count(size)),
                (double) all.solved() / size,
                arrangement,
                new LazyList<>(indices.length, place -> all.entry(indices[place])),
                place().stream()
                        .mapToObj(place -> all.chosen(indices[place], place))
                        .findFirst(),
                arrangement.needsRatings() && rated < size
                        ? Message.of("collection.rating-all", count(indices.length), Term.count(rated))
                        : count(indices.length)));
        rate();
    }

    private OpenCollection open() {
        return Objects.requireNonNull(open);
    }
}
