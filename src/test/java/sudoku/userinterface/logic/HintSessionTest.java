package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.PuzzleBank;
import sudoku.computationlogic.coaching.Coach;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Notation;
import sudoku.problemdomain.text.Role;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.CellState;
import sudoku.userinterface.Listing;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Panel;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Request;

class HintSessionTest extends PresenterTest {
    @Test
    void eachPressTellsMoreAndTheLastTakesTheStep() {
        rig.ask(Request.HINT);
        assertThat(rig.card()).startsWith("Where to look: Look at ");
        rig.ask(Request.HINT);
        assertThat(rig.card()).matches("(Hidden single|Full house): .*").doesNotContain("goes in");
        rig.ask(Request.HINT);
        assertThat(rig.card()).contains("goes in row");
        assertThat(rig.control.game().digits()).isEqualTo(easy.digits());
        rig.ask(Request.HINT);

        assertThat(rig.digits().filled().minus(easy.digits().filled())).hasSize(1);
        rig.control.onUndo();
        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void aHintThatAMoveOvertookIsDropped() {
        rig.control.onRequest(Request.HINT);
        rig.enter(empty, right);
        rig.work();

        assertThat(rig.play.panel()).isInstanceOf(Panel.Resting.class);
    }

    @Test
    void checkPointsAtAMistakeAndOffersToTakeItOut() {
        Candidate mistake = Puzzles.plausibleMistake(easy);
        rig.enter(mistake.cell(), mistake.digit());
        rig.ask(Request.CHECK);
        assertThat(rig.play.board().marks()).isEmpty();
        rig.press("where");
        assertThat(rig.play.board().marks()).contains(new Mark.OnCell(mistake.cell(), Role.REMOVE));
        rig.press("take-out");
        rig.ask(Request.CHECK);

        assertThat(rig.card()).startsWith("All right so far");
    }

    @Test
    void theWinCountsTheHelpTaken() {
        rig.ask(Request.HINT);
        rig.press("close");
        rig.ask(Request.HINT);
        rig.select(empty);
        rig.ask(Request.REVEAL);
        assertThat(rig.cell(empty).digit()).isEqualTo(right);
        rig.ask(Request.CHECK);
        rig.ask(Request.CHECK);
        rig.finish(easy);

        assertThat(rig.control.game().help().counts())
                .isEqualTo(Map.of(Help.Kind.HINT, 1, Help.Kind.REVEAL, 1, Help.Kind.CHECK, 2));
        assertThat(rig.figures()).endsWith("4 times helped");
    }

    @Test
    void aWrongEntryIsNamedThenExplainedThenTakenOut() {
        Candidate mistake = Puzzles.plausibleMistake(easy);
        rig.enter(mistake.cell(), mistake.digit());
        rig.ask(Request.HINT);
        assertThat(rig.card()).startsWith("One digit is wrong").doesNotContain("row");
        rig.ask(Request.HINT);
        assertThat(rig.card()).contains("row");
        rig.ask(Request.HINT);
        assertThat(rig.card())
                .startsWith("Why not " + mistake.digit() + "?: ")
                .contains(" the " + mistake.digit() + " ");
        rig.ask(Request.HINT);

        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void whyNotHasAnAnswerForEveryDigitAndChangesNothing() {
        SudokuGame hard = Puzzles.game(Puzzles.HARD);
        rig.paste(Puzzles.HARD);
        rig.ask(Request.WHY_NOT);
        for (int cell = 0; cell < 27; cell++) {
            for (int digit = 1; digit <= 9; digit++) {
                rig.enter(cell, digit);
                rig.work();

                assertThat(rig.card()).startsWith("Why not " + digit);
                assertThat(rig.card().contains("it belongs there"))
                        .isEqualTo(!hard.puzzle().isGiven(cell)
                                && Puzzles.solution(hard).get(cell) == digit);
            }
        }
        assertThat(rig.control.game().history().moves()).isEmpty();
    }

    @Test
    void aChainShowsItsCandidatesWithoutNotesAndIsWalkedLinkByLink() {
        rig.paste(LineFormat.write(GameGenerator.generate(GridKind.USUAL, Level.MASTER, 1, Budget.standard())
                .orElseThrow()
                .puzzle()
                .givens()));
        while (!(rig.play.panel() instanceof Panel.Reading reading
                && reading.card().buttonIds().contains("walk"))) {
            rig.ask(Request.HINT);
        }
        assertThat(rig.digits().cellsWith(0))
                .anyMatch(cell -> rig.cell(cell).notes().isEmpty())
                .anyMatch(cell -> !rig.cell(cell).notes().isEmpty());
        int all = rig.play.board().marks().size();

        rig.press("walk");
        assertThat(rig.card()).contains(" · 1 of ");
        assertThat(rig.play.board().marks()).hasSizeLessThan(all);
        IntStream.range(0, 99).forEach(frame -> rig.control.onMove(0, 1, false));
        rig.press(rig.open().buttonIds().get(0));

        assertThat(rig.play.phase()).isEqualTo(PlayState.Phase.PLAYING);
        assertThat(rig.control.game().history().moves())
                .last()
                .extracting(Move::source)
                .isEqualTo(Move.Source.HINT);
    }

    @Test
    void theRatingIsFreeButTheSolutionPathIsHelp() {
        rig.ask(Request.ABOUT);
        assertThat(rig.card()).startsWith("Easy · rated 1.2");
        assertThat(rig.control.game().help().isNone()).isTrue();

        rig.ask(Request.PATH);
        rig.control.onPick(rig.open().listing().rows().size() - 1);
        assertThat(rig.digits()).isEqualTo(Puzzles.solution(easy));
        rig.control.onDeselect();

        assertThat(rig.digits()).isEqualTo(easy.digits());
        assertThat(rig.control.game().help().counts()).containsOnlyKeys(Help.Kind.PATH);
    }

    @Test
    void aHintThatNamesACellSelectsItSoThatTypingTheDigitIsRight() {
        rig.select(80);
        IntStream.range(0, 3).forEach(page -> rig.ask(Request.HINT));
        int cell = rig.flagged(CellState.Flag.ANSWER).first();
        assertThat(rig.play.board().marks()).anyMatch(Mark.Beam.class::isInstance);
        rig.control.onDigit(rig.cell(cell).digit());

        assertThat(rig.control.game().digits())
                .isEqualTo(easy.digits().with(cell, Puzzles.solution(easy).get(cell)));
    }

    @Test
    void whyNotLeavesThePlayersNotesInSight() {
        int other = easy.digits().cellsWith(0).without(empty).first();
        rig.select(other);
        rig.control.onMark(Mode.NOTE, 2);
        rig.ask(Request.WHY_NOT);
        rig.enter(empty, right % 9 + 1);
        rig.work();

        assertThat(rig.card()).startsWith("Why not");
        assertThat(rig.cell(other).notes()).containsExactly(2);
    }

    @Test
    void aBeginnerWhoSelectsAnotherCellSeesItPlainly() {
        rig.starter.startFirstSteps();
        rig.work();
        rig.select(6);

        assertThat(rig.play.board().cells().get(6).flags())
                .contains(CellState.Flag.SELECTED)
                .doesNotContain(CellState.Flag.SUBDUED);
    }

    @Test
    void theFirstStepsSelectEachCellThatTheyName() {
        rig.shell.onInvitation(true);
        List.of(3, 2, 4).forEach(rig.control::onDigit);

        assertThat(rig.card()).startsWith("Notes");
    }

    @Test
    void aMissingNoteIsNamedOnlyWhenAskedFor() {
        rig.control.onFillNotes();
        rig.select(empty);
        rig.control.onMark(Mode.NOTE, right % 9 + 1);
        rig.control.onMark(Mode.NOTE, right);
        rig.ask(Request.CHECK);
        assertThat(rig.card()).startsWith("A note is missing").doesNotContainPattern("[0-9]");
        rig.press("where");
        assertThat(rig.card()).contains("row 1, column 1");
        assertThat(rig.play.board().marks()).noneMatch(Mark.OnCandidate.class::isInstance);
        rig.press("which");
        assertThat(rig.card()).contains("lack the " + right);
    }

    @Test
    void anotherStepGoesThroughDifferentOnesAndCountsOnce() {
        Set<String> told = new HashSet<>();
        rig.ask(Request.HINT);
        for (int round = 0; round < 4; round++) {
            rig.press("more");
            rig.press("more");
            assertThat(told.add(rig.card())).isTrue();
            rig.press("another");
        }
        assertThat(rig.control.game().help().count(Help.Kind.HINT)).isEqualTo(1);
    }

    @Test
    void aRemovalSaysWhereItLeadsAndTheNextHintsGoThere() {
        rig.paste(Puzzles.HARD);
        while (!(rig.play.panel() instanceof Panel.Reading reading
                && reading.card().buttonIds().contains("remove"))) {
            rig.ask(Request.HINT);
        }
        assertThat(rig.card()).containsPattern("leads (straight )?to a digit in row");
        int destination = ((Mark.OnCell) rig.play.board().marks().get(0)).cell();
        Grid before = rig.control.game().digits();
        while (rig.control.game().digits().equals(before)) {
            rig.ask(Request.HINT);
        }
        assertThat(rig.control.game().digits().differences(before)).containsExactly(destination);
    }

    @Test
    void allStepsAreListedByTechniqueAndAnyCanBeTaken() {
        rig.shell.onSettings(now -> now.with(now.coaching().with(List.of(Technique.CLAIMING), false)));
        rig.paste(Puzzles.HARD);
        rig.ask(Request.ALL_STEPS);
        List<Message> titles =
                rig.open().listing().rows().stream().map(Listing.Row::title).toList();
        assertThat(titles)
                .doesNotHaveDuplicates()
                .contains(Technique.POINTING.title())
                .doesNotContain(Technique.CLAIMING.title());
        rig.control.onPick(titles.indexOf(Technique.POINTING.title()));
        assertThat(rig.card()).startsWith("Pointing · 1 of ");
        rig.press("remove");
        assertThat(Coach.position(rig.control.game()).removed()).isNotEmpty();
    }

    @Test
    void cellsAndChainsCanBeWrittenInNotation() {
        rig.shell.onSettings(now -> now.with(now.coaching().with(Notation.EUREKA)));
        rig.paste(LineFormat.write(PuzzleBank.puzzles(Technique.XY_WING).get(0).givens()));
        while (!(rig.play.panel() instanceof Panel.Reading reading
                && !reading.card().asides().isEmpty()
                && rig.card().startsWith("XY-Wing"))) {
            rig.ask(Request.HINT);
        }
        assertThat(rig.card()).containsPattern(": r\\dc\\d must be").doesNotContain("column");
        assertThat(English.WORDING.paragraph(rig.open().asides()))
                .matches("(\\(\\d=\\d\\)r\\dc\\d( - | => )){3}r.*<>\\d");
    }
}
