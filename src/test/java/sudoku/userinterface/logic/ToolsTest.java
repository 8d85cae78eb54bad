package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Overhang;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Term;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.CellState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Marker;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Overlay;
import sudoku.userinterface.Panel;
import sudoku.userinterface.Tool;
import sudoku.userinterface.ToolsState;

class ToolsTest extends PresenterTest {
    private final int wrong = Puzzles.plausibleMistake(easy).digit();
    private final int misled = Puzzles.plausibleMistake(easy).cell();

    @Test
    void theFilterStaysOnThroughWorkAndARestart() {
        rig.control.onFillNotes();
        tools().onFilter(2, false);
        tools().onFilter(7, true);
        rig.enter(empty, right);
        killAndRestart();

        assertThat(rig.flagged(CellState.Flag.FILTERED)).isNotEmpty().isEqualTo(noted(2).or(noted(7)));
        use(Tool.PAIRS);
        assertThat(rig.flagged(CellState.Flag.FILTERED))
                .isNotEmpty()
                .isEqualTo(noted(2).or(noted(7))
                        .filter(cell -> rig.cell(cell).notes().size() == 2));
        use(Tool.TOOLS);
        assertThat(rig.flagged(CellState.Flag.FILTERED)).isEmpty();
    }

    @Test
    void keysChooseTheFiltersDigitsAndEnterNone() {
        use(Tool.PREVIOUS_DIGIT, Tool.SHOW_DIGIT);
        rig.control.onDigit(4);

        assertThat(rig.control.game().filter().digits()).containsExactly(4, 9);
        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void strongLinksAreTheHousesWithTwoPlacesEvenIfACellLacksNotes() {
        rig.control.onFillNotes();
        tools().onFilter(4, false);
        use(Tool.STRONG_LINKS);
        List<CellSet> pairs = easy.geometry().houses().stream()
                .map(house -> house.cells().and(noted(4)))
                .filter(places -> places.size() == 2)
                .distinct()
                .toList();
        assertThat(tied()).isNotEmpty().containsExactlyInAnyOrderElementsOf(pairs);

        for (int cell : noted(4)) {
            rig.select(cell);
            rig.control.onErase();
            assertThat(tied()).isSubsetOf(pairs);
            rig.control.onUndo();
        }
    }

    @Test
    void dotsLinksAndColorsAreSavedUndoneAndClearedAtOnce() {
        rig.control.onFillNotes();
        int[] cells = noted(4).toArray();
        tools().onMarker(Marker.SQUARE);
        click(cells[0], 4);
        tools().onMarker(Marker.STRONG);
        click(cells[1], 4);
        click(cells[0], 4);
        use(Tool.NEXT_LINK);
        click(cells[2], 4);
        rig.control.onMark(Mode.COLOR, 2);
        rig.control.onMark(Mode.COLOR, 5);
        killAndRestart();
        BoardState drawn = rig.play.board();

        assertThat(rig.cell(cells[0]).dots()).isEqualTo(Map.of(4, 2));
        assertThat(rig.cell(cells[2]).colors()).containsExactly(2, 5);
        assertThat(drawn.overlay().ties())
                .containsExactlyInAnyOrder(
                        new Overlay.Tie(new Candidate(cells[0], 4), new Candidate(cells[1], 4), Overlay.Kind.STRONG),
                        new Overlay.Tie(new Candidate(cells[0], 4), new Candidate(cells[2], 4), Overlay.Kind.WEAK));
        use(Tool.CLEAR_DRAWING);
        assertThat(rig.play.board().cells())
                .allMatch(cell -> cell.dots().isEmpty() && cell.colors().isEmpty());
        assertThat(tied()).isEmpty();
        rig.control.onUndo();
        assertThat(rig.play.board().cells()).isEqualTo(drawn.cells());
        assertThat(tied()).hasSize(2);
    }

    @Test
    void aLinkGoesWithItsNote() {
        rig.control.onFillNotes();
        int[] cells = noted(4).toArray();
        tools().onMarker(Marker.WEAK);
        click(cells[0], 4);
        click(cells[1], 4);
        rig.control.onNoteClick(easy.geometry().coordinates(cells[1]), 4);

        assertThat(tied()).isEmpty();
        assertThat(rig.play.board().overlay().anchor()).isEmpty();
    }

    @Test
    void aTrialOutlivesTheProgramAndIsTakenBackWholeAtNoCost() {
        rig.shell.onSettings(now -> now.with(Settings.Mistakes.SOLUTION));
        rig.control.onFillNotes();
        Board before = rig.control.game().board();
        use(Tool.TRY);
        rig.enter(misled, wrong);
        rig.control.onMark(Mode.COLOR, 3);
        rig.pass(10);
        killAndRestart();

        assertThat(rig.flagged(CellState.Flag.TRIAL)).containsExactly(misled);
        assertThat(rig.flagged(CellState.Flag.MISTAKE)).isEmpty();
        use(Tool.END_TRIAL);
        assertThat(rig.control.game().board()).isEqualTo(before);
        assertThat(rig.seconds()).isEqualTo(10);
        rig.finish(easy);
        assertThat(rig.figures()).containsExactly("0 mistakes", "0 hints");
        rig.press("review");
        assertThat(rig.card())
                .doesNotContain("1 mistake")
                .contains(easy.digits().cellsWith(0).size() + "");
    }

    @Test
    void aWrongDigitBecomesAMistakeWhenItsTrialIsKept() {
        use(Tool.TRY);
        rig.enter(misled, wrong);
        use(Tool.KEEP_TRIAL);

        assertThat(rig.control.game().mistakes()).isOne();
        assertThat(rig.flagged(CellState.Flag.TRIAL)).isEmpty();
        rig.control.onUndo();
        assertThat(rig.flagged(CellState.Flag.TRIAL)).containsExactly(misled);
    }

    @Test
    void fillingLeavesOutWhatWasRemovedUntilTheCellIsErased() {
        rig.control.onFillNotes();
        DigitSet all = rig.cell(misled).notes();
        rig.select(misled);
        rig.control.onMark(Mode.NOTE, wrong);
        killAndRestart();
        rig.control.onFillNotes();
        assertThat(rig.cell(misled).notes()).isEqualTo(all.without(wrong));

        use(Tool.CLEAR_NOTES);
        assertThat(rig.play.board().cells()).allMatch(cell -> cell.notes().isEmpty());
        rig.control.onFillNotes();
        assertThat(rig.cell(misled).notes()).isEqualTo(all);
    }

    @Test
    void aNoteThatIsTakenStraightBackWasOnlyASlip() {
        int truth = Puzzles.solution(easy).get(misled);
        rig.select(misled);
        IntStream.of(wrong, truth, truth).forEach(digit -> rig.control.onMark(Mode.NOTE, digit));
        rig.control.onFillNotes();

        assertThat(rig.cell(misled).notes()).contains(truth);
    }

    @Test
    void automaticNotesFollowTheDigitsAndRememberRemovals() {
        rig.shell.onSettings(now -> now.with(Settings.Option.TIDY_NOTES, false));
        use(Tool.AUTO_NOTES);
        rig.select(misled);
        IntStream.range(0, 3).forEach(time -> rig.control.onMark(Mode.NOTE, wrong));
        Board before = rig.control.game().board();
        assertThat(before.get(misled).notes()).isNotEmpty().doesNotContain(wrong);

        int other = noted(wrong).and(easy.geometry().peers(misled)).first();
        rig.enter(other, wrong);
        assertThat(noted(wrong).and(easy.geometry().peers(other))).isEmpty();
        rig.control.onErase();
        assertThat(rig.control.game().board()).isEqualTo(before);
    }

    @Test
    void aDoubleClickEntersOnlyALoneNote() {
        rig.control.onFillNotes();
        rig.control.onDoublePress(easy.geometry().coordinates(misled));
        int lone = easy.geometry()
                .allCells()
                .filter(cell -> rig.cell(cell).notes().size() == 1)
                .first();
        rig.control.onDoublePress(easy.geometry().coordinates(lone));

        assertThat(rig.digits())
                .isEqualTo(easy.digits().with(lone, Puzzles.solution(easy).get(lone)));
    }

    @Test
    void finishingIsHelpOnlyWhereSinglesAreTheWholePuzzle() {
        use(Tool.FINISH);
        assertThat(rig.figures()).contains("1 finish made for you");

        rig.paste(Puzzles.HARD);
        SudokuGame hard = rig.control.game();
        use(Tool.FINISH);
        assertThat(rig.card()).startsWith("Not yet");
        hard.digits().cellsWith(0).stream()
                .limit(35)
                .forEach(cell -> rig.enter(cell, Puzzles.solution(hard).get(cell)));
        use(Tool.FINISH);
        assertThat(rig.figures()).contains("0 hints");
    }

    @Test
    void aFreshAttemptHasItsOwnClockAndKeepsTheLast() {
        UUID id = rig.control.game().id();
        rig.enter(empty, right);
        rig.pass(9);
        use(Tool.AFRESH);
        killAndRestart();

        assertThat(rig.seconds()).isZero();
        assertThat(rig.digits()).isEqualTo(easy.digits());
        assertThat(rig.control.game().id()).isEqualTo(id);
        assertThat(rig.control.game().help().count(Help.Kind.HEAD_START)).isOne();
        assertThat(folder.resolve("games").toFile().list((games, name) -> name.endsWith(".game")))
                .hasSize(2);
    }

    @Test
    void aStruckCombinationIsSavedAndNoLongerOffered() {
        Cage cage = Cage.in(killer().layout()).stream()
                .filter(each -> CageSums.combinations(9, each.cells().size(), each.sum())
                                .size()
                        > 2)
                .findFirst()
                .orElseThrow();
        rig.select(cage.cells().first());
        use(Tool.SUMS);
        DigitSet way = sums().ways().get(0).digits();
        tools().onStrike(way);
        assertThat(sums().ways()).filteredOn(ToolsState.Way::struck).containsExactly(new ToolsState.Way(way, true));

        killAndRestart();
        rig.select(cage.cells().first());
        assertThat(Rig.text(((Panel.Resting) rig.play.panel()).note().orElseThrow()))
                .contains("+")
                .doesNotContain(English.WORDING.text("verbatim", new Term.Sums(List.of(way))));
    }

    @Test
    void theInniesAndOutiesOfEveryHouseAddUpAsSaid() {
        Geometry geometry = killer();
        Grid solution = Puzzles.solution(rig.control.game());

        assertThat(geometry.houses()).allSatisfy(house -> {
            Overhang overhang = Overhang.of(geometry, house.cells()).orElseThrow();
            assertThat(overhang.innies().stream().map(solution::get).sum()).isEqualTo(45 - overhang.sumInside());
            assertThat(overhang.outies().stream().map(solution::get).sum()).isEqualTo(overhang.sumCovering() - 45);
        });
        use(Tool.SUMS, Tool.SELECT_ALL);
        assertThat(Rig.text(sums().selection())).startsWith("405 in ").endsWith("No cage sticks out.");
    }

    @Test
    void theCalculatorKeepsToSumsThatCanBeMade() {
        killer();
        use(Tool.SUMS);
        tools().onCalculate(3, 8);
        assertThat(English.WORDING.text(sums().answer())).isEqualTo("2 ways: 1+2+5 or 1+3+4.");
        tools().onCalculate(4, 8);
        assertThat(English.WORDING.text(sums().answer())).isEqualTo("1 way: 1+2+3+4.");
    }

    private Geometry killer() {
        rig.starter.start(new GridKind(Variant.KILLER, 9), Level.MEDIUM);
        rig.work();
        return rig.control.game().geometry();
    }

    private ToolsState.Sums sums() {
        return ((Panel.Resting) rig.play.panel())
                .tools()
                .flatMap(ToolsState::sums)
                .orElseThrow();
    }

    private IUserInterfaceContract.ToolListener tools() {
        return rig.control.tools();
    }

    private void use(Tool... tools) {
        Stream.of(tools).forEach(tool -> tools().onTool(tool));
        rig.work();
    }

    private void click(int cell, int digit) {
        rig.control.onPressNear(easy.geometry().coordinates(cell), digit, false);
    }

    private CellSet noted(int digit) {
        return easy.geometry().allCells().filter(cell -> rig.cell(cell).notes().contains(digit));
    }

    private List<CellSet> tied() {
        return rig.play.board().overlay().ties().stream()
                .map(tie -> CellSet.of(tie.from().cell(), tie.to().cell()))
                .toList();
    }
}
