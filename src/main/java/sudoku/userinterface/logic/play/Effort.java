package sudoku.userinterface.logic.play;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/**
 * The digits that the player entered in a finished game, held against its solution.
 *
 * @param wrong with those that were undone, which only the game's own count remembers
 * @param longestRun the most right ones in a row
 */
record Effort(int right, int wrong, int longestRun) {

    /** Fewer than this in a row are nothing to speak of. */
    private static final int NOTABLE_RUN = 3;

    static Effort of(SudokuGame game) {
        Grid solution = game.digits();
        int right = 0;
        int wrong = 0;
        int run = 0;
        int longest = 0;
        Duration end = game.win().map(Win::time).orElse(game.elapsed());
        Set<Integer> tried = Trials.onlyTried(game.history());
        for (Move move : IntStream.range(0, game.history().cursor())
                .filter(index -> !tried.contains(index))
                .mapToObj(game.history().moves()::get)
                .takeWhile(done ->
                        done.source() != Move.Source.RESTART || done.time().compareTo(end) < 0)
                .toList()) {
            for (Move.Change change : move.changes()) {
                if (move.source() == Move.Source.PLAYER && change.placesDigit()) {
                    boolean isRight = change.after().digit() == solution.get(change.cell());
                    right += isRight ? 1 : 0;
                    wrong += isRight ? 0 : 1;
                    run = isRight ? run + 1 : 0;
                    longest = Math.max(longest, run);
                }
            }
        }
        return new Effort(right, Math.max(wrong, game.mistakes()), longest);
    }

    /** What went well, if anything did. */
    Optional<Message> praise() {
        if (right == 0) {
            return Optional.empty();
        } else if (wrong == 0) {
            return Optional.of(Message.of("review.praise.flawless", Term.count(right)));
        }
        return Optional.of(
                longestRun < NOTABLE_RUN || longestRun == right
                        ? Message.of("review.praise", Term.count(right))
                        : Message.of("review.praise.run", Term.count(right), Term.count(longestRun)));
    }
}
