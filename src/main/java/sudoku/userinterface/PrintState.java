package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;

/**
 * How the print sheet looks.
 *
 * @param subject what will be printed
 * @param levels those that each of a booklet's batches can have
 * @param perPage the choices; none for a single puzzle, which fills its page
 * @param progress the share done, while saving or printing
 */
public record PrintState(
        Message subject,
        List<PrintOrder.Source> sources,
        PrintOrder order,
        List<List<Level>> levels,
        List<Integer> perPage,
        Preview preview,
        OptionalDouble progress) {
    /**
     * A page as it will be printed.
     *
     * @param picture the last that was drawn, which stays while the next is on its way
     * @param page from 0
     * @param pages 0 until they have been planned
     * @param remarks what the player would not expect
     */
    public record Preview(Optional<PagePicture> picture, int page, int pages, boolean drawing, List<Message> remarks) {}
}
