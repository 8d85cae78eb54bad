package sudoku.userinterface.logic.play;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;

/** The wrong entries that the board has shown as such in one game. Each counts as help once. */
final class ShownMistakes {

    private final Set<Candidate> counted = new HashSet<>();

    /** Those that a game opens with were counted when they were made. */
    ShownMistakes(SudokuGame game, Settings settings) {
        counted.addAll(shown(game, settings));
    }

    /** The entries that the settings ask to have shown as wrong although they break no rule. A trial has none. */
    static CellSet cells(SudokuGame game, Settings settings) {
        return game.rated()
                .solution()
                .filter(solution -> settings.mistakes() == Settings.Mistakes.SOLUTION)
                .map(solution -> GameLogic.wrongEntries(game, solution).minus(Trials.cells(game.history())))
                .orElse(CellSet.NONE);
    }

    /** The game with the new ones added to its help. */
    SudokuGame count(SudokuGame game, Settings settings) {
        SudokuGame helped = game;
        for (Candidate mistake : shown(game, settings)) {
            helped = counted.add(mistake) ? helped.withHelp(Help.Kind.FLAGGED_MISTAKE) : helped;
        }
        return helped;
    }

    private static List<Candidate> shown(SudokuGame game, Settings settings) {
        return cells(game, settings).stream()
                .mapToObj(cell -> new Candidate(cell, game.board().get(cell).digit()))
                .toList();
    }
}
