package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.GameGenerator;
import sudoku.formats.FormatException;
import sudoku.formats.LineFormat;
import sudoku.formats.PuzzleWriter;
import sudoku.persistence.LocalStorageImpl;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.testing.Aids;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.Request;
import sudoku.userinterface.logic.play.Rehearsal;
import sudoku.userinterface.logic.shell.Startup;

/** What happens between pasting a puzzle, or starting the program, and playing. */
class OpeningTest extends PresenterTest {

    private final List<Throwable> logged = new ArrayList<>();

    @Test
    void keysTypedWhileAPuzzleOpensDoNotReachTheOldGame() {
        rig.shell.onPaste(Puzzles.HARD);
        rig.enter(empty, right);

        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void escapeCancelsWorkOnlyOnceItsNoticeShows() {
        rig.shell.onPaste(Puzzles.HARD);
        assertThat(rig.shell.onCancel()).isFalse();
        rig.pass(1);
        assertThat(rig.shell.onCancel()).isTrue();
        rig.work();

        assertThat(rig.digits()).isEqualTo(easy.digits());
        assertThat(rig.shell.onCancel()).isFalse();
    }

    @Test
    void aSlowOpeningCanBeCancelledAndTheOldGameGoesOn() {
        rig.shell.onPaste(Puzzles.HARD);
        rig.pass(1);
        assertThat(rig.toast()).isEqualTo("Opening…");
        rig.shell.onToastOffer();
        rig.work();
        rig.enter(empty, right);

        assertThat(rig.digits()).isEqualTo(easy.digits().with(empty, right));
    }

    @Test
    void aPuzzleThatIsSlowToRateIsPlayedFirstAndKeepsTheMovesMadeMeanwhile() {
        Puzzle slow = GameGenerator.generate(
                        GridKind.USUAL,
                        GameGenerator.goal(Technique.NESTED_FORCING_CHAIN),
                        Optional.empty(),
                        1,
                        Budget.standard())
                .orElseThrow()
                .puzzle();
        rig.shell.onPaste(LineFormat.write(slow.givens()));
        rig.background.remove().run();
        assertThat(rig.digits()).isEqualTo(slow.givens());
        assertThat(English.WORDING.text(rig.play.title())).isEqualTo("Rating…");
        int cell = slow.givens().cellsWith(0).first();
        rig.enter(cell, 1);
        rig.work();
        killAndRestart();

        assertThat(rig.control.game().rated().level()).contains(Level.MASTER);
        assertThat(rig.cell(cell).digit()).isEqualTo(1);
    }

    @Test
    void anImportedPuzzleKeepsItsName() throws FormatException {
        rig.paste(new PuzzleWriter(Format.SDK)
                .document(PortablePuzzle.of(Puzzles.of(Puzzles.HARD)).named("Sunday"), Aids.USUAL));

        assertThat(rig.control.game().name()).isEqualTo("Sunday");
    }

    @Test
    void aHintOnAnUntouchedBoardCountsThoughTheLastGameHadOneToo() {
        rig.ask(Request.HINT);
        rig.paste(Puzzles.HARD);
        rig.ask(Request.HINT);

        assertThat(rig.control.game().help().counts()).containsEntry(Help.Kind.HINT, 1);
    }

    @Test
    void aTenByTenHasAKeyForA() {
        Geometry ten = Layout.boxes(10, 2).geometry();
        rig.play(Puzzles.game(
                new Puzzle(ten, Puzzles.full(ten, new SplittableRandom(1)).with(0, 0))));

        assertThat(rig.play.keypad().keys()).extracting(KeypadState.Key::digit).endsWith(9, 10);
    }

    @Test
    void aLastGameThatCannotBeShownGivesWayAndIsKept() {
        rig.enter(empty, right);
        CompletableFuture<Startup> loading = Startup.load(
                rig.services,
                game -> {
                    throw new StackOverflowError();
                },
                Duration.ofMinutes(1),
                logged::add);
        rig.work();

        assertThat(loading.join().game().id()).isNotEqualTo(rig.control.game().id());
        assertThat(loading.join().warnings()).containsExactly(Message.of("storage.passed-over"));
        assertThat(logged).hasSize(1);
        killAndRestart();
        assertThat(rig.cell(empty).digit()).isEqualTo(right);
    }

    @Test
    void aLastGameThatNeverOpensGivesWay() {
        Services stuck = new Services(
                Runnable::run,
                Runnable::run,
                new LocalStorageImpl(folder, new Executor() {
                    private boolean first = true;

                    /** The settings are read, and nothing after them. */
                    @Override
                    public void execute(Runnable task) {
                        if (first) {
                            first = false;
                            task.run();
                        }
                    }
                }),
                rig.services.clock(),
                () -> 0,
                () -> 1,
                English.WORDING);

        assertThat(Startup.load(stuck, Rehearsal::of, Duration.ZERO, logged::add)
                        .join()
                        .warnings())
                .containsExactly(Message.of("storage.passed-over"));
    }
}
