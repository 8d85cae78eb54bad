package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** The solutions that search found, each with the cells marked in which it differs from the one before. */
final class SolutionTour extends Tour {
    private final List<Grid> solutions;
    private final Puzzle puzzle;
    private final CardButton close;
    private final List<Listing.Row> rows;

    SolutionTour(List<Grid> solutions, Puzzle puzzle, CardButton close) {
        this.close = close;
        this.solutions = solutions;
        this.puzzle = puzzle;
        rows = IntStream.range(0, solutions.size())
                .mapToObj(index -> new Listing.Row(
                        Message.of("solutions.row", Term.count(index + 1L)),
                        Message.of(
                                "solutions.differs", Term.count(changed(index).size()))))
                .toList();
    }

    @Override
    protected int count() {
        return solutions.size();
    }

    @Override
    protected Page page(int number) {
        Picture picture = Picture.of(puzzle, solutions.get(number));
        if (solutions.size() == 1) {
            return Page.of(Card.of(Card.Tone.PLAIN, Message.of("solutions.only"), close))
                    .on(picture);
        }
        Frame frame = Frame.of(
                        "solutions",
                        Term.count(number + 1L),
                        VerdictPages.count(solutions),
                        Term.count(compared(number) + 1L))
                .markingCells(changed(number), Role.COVER);
        Card card = Card.of(Card.Tone.PLAIN, frame.message(), next(), previous(), close);
        return Page.of(card.with(Listing.of(rows, number)), frame.marks()).on(picture);
    }

    private int compared(int number) {
        return number > 0 ? number - 1 : Math.min(1, solutions.size() - 1);
    }

    private CellSet changed(int number) {
        return solutions.get(number).differences(solutions.get(compared(number)));
    }
}
