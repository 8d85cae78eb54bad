package sudoku.userinterface;

import java.util.Optional;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.text.Message;

/**
 * How the frame around the screens looks.
 *
 * @param saveFailure stays for as long as saving fails
 * @param warning stays until it is dismissed
 * @param invitation stays until it is answered
 * @param toast goes by itself
 * @param streak the days in a row with a win
 */
public record ShellState(
        Screen screen,
        Sheet sheet,
        Settings settings,
        Optional<Message> saveFailure,
        Notice warning,
        Notice invitation,
        Notice toast,
        int streak) {}
