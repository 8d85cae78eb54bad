package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.RuleBoards.cell;
import static sudoku.testing.RuleBoards.clue;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.Rules;
import sudoku.testing.Puzzles;
import sudoku.testing.RuleBoards;

class RulePlayTest {
    private final SudokuGame easy = Puzzles.game(RuleBoards.GIVENS);
    private final Grid solution = Puzzles.solution(easy);

    @Test
    void aGridThatKeepsEveryClueWins() {
        assertThat(RuleBoards.puzzle(RuleBoards.all()).isSolvedBy(solution)).isTrue();
    }

    /** Swapping two digits throughout keeps the houses, so only the clue can object. */
    @Test
    void aBrokenClueIsMarkedOnItsOwnCells() {
        assertThat(RuleBoards.all())
                .filteredOn(clue -> !RuleBoards.puzzle(List.of(clue))
                                .geometry()
                                .constraints()
                                .isEmpty()
                        && !clue.rule().equals(Rules.CLONE)
                        && !clue.rule().equals(Rules.PALINDROME))
                .isNotEmpty()
                .allSatisfy(clue -> {
                    Puzzle puzzle = RuleBoards.puzzle(List.of(clue));
                    CellSet near = clue.cellSet().or(clue.cellSet().neighbors(9));
                    assertThat(IntStream.range(0, 81)
                                    .mapToObj(pair -> puzzle.conflicts(swapped(pair / 9 + 1, pair % 9 + 1))))
                            .as("%s", clue)
                            .anyMatch(marked -> marked.intersects(clue.cellSet()))
                            .allMatch(near::containsAll);
                });
    }

    @Test
    void aGridThatSuitsTheHousesDoesNotWinAgainstAnotherRule() {
        assertThat(Stream.concat(
                        Rules.all().stream()
                                .filter(rule -> rule.look() == Look.NONE)
                                .map(Clue::of),
                        Stream.of(
                                clue(Rules.CLONE, "11 25"),
                                clue(Rules.PALINDROME, "13 24"),
                                clue(Rules.EXTRA_REGION, "11 26"),
                                clue(Rules.OPEN_CAGE, "11 26"))))
                .allSatisfy(clue -> {
                    Puzzle puzzle = RuleBoards.puzzle(List.of(clue));
                    assertThat(puzzle.conflicts(solution)).isNotEmpty();
                    assertThat(puzzle.isSolvedBy(solution)).isFalse();
                });
    }

    @ParameterizedTest
    @CsvSource({"anti-knight, 25", "anti-king, 24", "disjoint-groups, 66", "extra-region, 44"})
    void aDigitTidiesAndHighlightsTheCellsThatARuleAdds(String id, String place) {
        Rule rule = Rules.withId(id).orElseThrow();
        Geometry geometry =
                Geometry.classic(9).plus(rule.equals(Rules.EXTRA_REGION) ? Rules.WINDOWS : List.of(Clue.of(rule)));
        SudokuGame game = SudokuGame.start(
                easy.id(),
                new RatedPuzzle(new Puzzle(geometry, Grid.empty(9)), Optional.empty(), Optional.empty()),
                easy.origin(),
                Instant.EPOCH);

        SudokuGame played = GameLogic.enter(
                GameLogic.toggleAutomaticNotes(GameLogic.toggleAutomaticNotes(game)), CellSet.of(cell("33")), 5, true);

        assertThat(played.board().get(cell(place)).notes()).hasSize(8).doesNotContain(5);
        assertThat(played.board().get(cell("87")).notes()).contains(5);
        assertThat(geometry.peers(cell("33"))).contains(cell(place));
    }

    private Grid swapped(int one, int other) {
        return Grid.of(
                9, cell -> solution.get(cell) == one ? other : solution.get(cell) == other ? one : solution.get(cell));
    }
}
