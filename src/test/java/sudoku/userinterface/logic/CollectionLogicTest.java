package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.GameGenerator;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.CollectionState;
import sudoku.userinterface.CollectionState.Arrangement;
import sudoku.userinterface.CollectionState.Order;
import sudoku.userinterface.CollectionState.Show;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Screen;
import sudoku.userinterface.logic.library.LibraryLogic;

class CollectionLogicTest extends PresenterTest {
    private static final String FAULTY = "1" + ".".repeat(80);

    private final Recorder<LibraryState> tiles = new Recorder<>(LibraryState.class);
    private LibraryLogic library;
    private PuzzleCollection collection;

    /** No. 1 is hard, 2 easy, 3 faulty, 4 medium and 5 easy. */
    @BeforeEach
    void openFive() {
        rig.paste(String.join(
                "\n",
                Puzzles.HARD,
                Puzzles.EASY + " # Zürich",
                FAULTY,
                line(Level.MEDIUM) + " # ZÜRICH again",
                line(Level.EASY)));
        collection = rig.browsed.get(0);
        library = rig.openLibrary(tiles);
        library.browse(collection);
    }

    @Test
    void sortingByDifficultyPutsTheFaultyLastEitherWay() {
        assertThat(arranged(Arrangement.PLAIN.with(Order.EASIEST))).endsWith(4, 1, 3);
        assertThat(arranged(Arrangement.PLAIN.with(Order.HARDEST)))
                .startsWith(1, 4)
                .endsWith(3);
        assertThat(arranged(Arrangement.PLAIN.with(Order.FEWEST_GIVENS)))
                .startsWith(3)
                .map(number -> 81
                        - collection
                                .get(number - 1)
                                .puzzle()
                                .givens()
                                .cellsWith(0)
                                .size())
                .isSorted();
    }

    @Test
    void filtersCombineAndTheCountFollowsAWin() {
        win(2);
        rig.shell.onScreen(Screen.LIBRARY);
        play(1);
        rig.enter(rig.digits().cellsWith(0).first(), 1);
        rig.shell.onScreen(Screen.LIBRARY);

        assertThat(English.WORDING.text(state().solved())).isEqualTo("1 of 5 solved");
        assertThat(arranged(Arrangement.PLAIN.with(Show.SOLVED))).containsExactly(2);
        assertThat(arranged(Arrangement.PLAIN.with(Show.BEGUN))).containsExactly(1);
        assertThat(arranged(Arrangement.PLAIN.with(Show.UNSOLVED).withLevel(Optional.of(Level.EASY))))
                .containsExactly(5);
        assertThat(library.subject().orElseThrow().numbers().applyAsInt(0)).isEqualTo(5);
        assertThat(arranged(Arrangement.PLAIN.withLevel(Optional.of(Level.MASTER))))
                .isEmpty();
        assertThat(state().chosen()).isEmpty();
    }

    @Test
    void goingToAHiddenPuzzleLiftsTheFilters() {
        arranged(Arrangement.PLAIN.withLevel(Optional.of(Level.EASY)));

        assertThat(rig.browser.onGoTo(" 4 ")).isTrue();

        assertThat(chosen()).isEqualTo(4);
        assertThat(state().puzzles()).hasSize(5);
    }

    @Test
    void goingToANameAgainFindsTheNext() {
        List<Integer> found = new ArrayList<>();
        for (int times = 0; times < 3; times++) {
            rig.browser.onGoTo("zürich");
            found.add(chosen());
        }

        assertThat(found).containsExactly(2, 4, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "6", "99999999999999", "-1", "(["})
    void goingToWhatIsNotThereSaysSo(String wanted) {
        assertThat(rig.browser.onGoTo(wanted)).isFalse();
        assertThat(rig.toast()).matches("The numbers run from 1 to 5.|No puzzle has .*");
        assertThat(chosen()).isEqualTo(1);
    }

    @Test
    void aGameNamesItsCollectionAfterARenameAndARestart() {
        play(5);
        rig.enter(rig.digits().cellsWith(0).first(), 1);
        library.onRename(collection.id(), "Sunday");
        assertThat(English.WORDING.text(rig.play.subtitle())).isEqualTo("Sunday");

        killAndRestart();

        assertThat(English.WORDING.text(rig.play.title())).isEqualTo("No. 5 · Easy");
        assertThat(rig.control.subject().orElseThrow().numbers().applyAsInt(0))
                .as("the number in print")
                .isEqualTo(5);
        assertThat(English.WORDING.text(rig.play.subtitle())).isEqualTo("Sunday");
    }

    @Test
    void winsLeadRoundTheCollectionAndPastWhatIsFaulty() {
        win(2);
        killAndRestart();
        assertThat(English.WORDING.text(rig.won().suggestion().title())).isEqualTo("1 of 5 solved");

        assertThat(next()).isEqualTo(4);
        assertThat(rig.toast()).isEqualTo("Skipped 1 faulty puzzle.");
        rig.finish(rig.control.game());
        assertThat(next()).isEqualTo(5);
        rig.finish(rig.control.game());
        assertThat(next()).isEqualTo(1);
        rig.finish(rig.control.game());
        assertThat(next()).isEqualTo(1);
        assertThat(rig.warning()).contains("are faulty");
    }

    @Test
    void theNextPuzzleIsTheNextThatThePlayerSaw() {
        arranged(Arrangement.PLAIN.withLevel(Optional.of(Level.EASY)));
        win(2);

        assertThat(next()).isEqualTo(5);
        rig.finish(rig.control.game());
        assertThat(next()).as("with no easy one left, the others").isEqualTo(1);
    }

    @Test
    void aFinishedOrDeletedCollectionOffersAnyNewPuzzle() {
        rig.paste(Puzzles.HARD + "\n" + Puzzles.EASY);
        library.browse(rig.browsed.get(1));
        win(1);
        next();
        rig.finish(rig.control.game());
        assertThat(English.WORDING.text(rig.won().suggestion().title())).isEqualTo("All 2 solved");
        assertThat(rig.won().buttons().get(0).id()).isEqualTo("next-puzzle");

        library.browse(collection);
        win(2);
        library.onDelete(collection.id());
        assertThat(rig.won().buttons().get(0).id()).isEqualTo("next-puzzle");
    }

    @Test
    void ofAHundredThousandOnlyThoseInSightAreRatedAndNoneOnceTheScreenIsLeft() {
        PuzzleCollection.Builder many = new PuzzleCollection.Builder();
        IntStream.range(0, 100_000).forEach(index -> many.add(PortablePuzzle.of(easy.puzzle())));
        library.browse(many.build("Many", rig.services.now()));
        rig.browser.onGoTo("99999");
        rig.browser.onSight(99_990, 100_000);
        rig.work();

        assertThat(state().puzzles().get(99_990).level()).contains(Level.EASY);
        assertThat(state().puzzles().get(99_989).level()).isEmpty();

        rig.browser.onArrange(Arrangement.PLAIN.with(Order.HARDEST));
        assertThat(English.WORDING.text(state().status())).startsWith("100,000 puzzles · still rating");
        rig.shell.onScreen(Screen.PLAY);
        rig.background.remove().run();
        assertThat(rig.background).isEmpty();
    }

    private static String line(Level level) {
        return LineFormat.write(GameGenerator.generate(GridKind.USUAL, level, 1, Budget.standard())
                .orElseThrow()
                .puzzle()
                .givens());
    }

    private CollectionState state() {
        return rig.collection.state();
    }

    private int chosen() {
        return state().chosen().orElseThrow().entry().number();
    }

    private List<Integer> arranged(Arrangement how) {
        rig.browser.onArrange(how);
        rig.work();
        return state().puzzles().stream().map(CollectionState.Entry::number).toList();
    }

    private void play(int number) {
        rig.browser.onGoTo(String.valueOf(number));
        rig.browser.onPlay();
        rig.work();
    }

    private void win(int number) {
        play(number);
        rig.finish(rig.control.game());
    }

    private int next() {
        rig.press("next-unsolved");
        return ((Origin.Collected) rig.control.game().origin()).index() + 1;
    }
}
