package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.function.Consumer;
import sudoku.computationlogic.coaching.Correction;
import sudoku.computationlogic.coaching.Diagnosis;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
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

/** The corrections that each leave one solution. Only the source can choose among them, so the first button closes. */
final class CorrectionTour extends Tour {
    private final List<Correction> corrections;
    private final CellSet suspected;
    private final Puzzle puzzle;
    private final Consumer<Correction> mend;
    private final CardButton close;

    CorrectionTour(Diagnosis diagnosis, Puzzle puzzle, Consumer<Correction> mend, CardButton close) {
        this.corrections = diagnosis.corrections();
        this.suspected = VerdictPages.suspected(diagnosis, puzzle);
        this.puzzle = puzzle;
        this.mend = mend;
        this.close = close;
    }

    @Override
    protected int count() {
        return corrections.size();
    }

    @Override
    protected Page page(int number) {
        Correction correction = corrections.get(number);
        Frame frame = VerdictPages.supposing(correction, puzzle);
        CellSet others = suspected.minus(VerdictPages.changed(correction, puzzle));
        Card card = Card.of(
                Card.Tone.PLAIN,
                Message.of("typo.title"),
                List.of(frame.message()),
                List.of(close, new CardButton("mend", () -> mend.accept(correction))));
        return Page.of(
                        card.with(Listing.of(corrections.stream().map(this::row).toList(), number)),
                        frame.markingCells(others, Role.COVER).marks())
                .on(Picture.of(puzzle, puzzle.givens()));
    }

    private Listing.Row row(Correction correction) {
        Coordinates place = puzzle.geometry().coordinates(correction.cell());
        Term digit = Term.digit(puzzle.givens().get(correction.cell()));
        Message detail = correction instanceof Correction.Retype retype
                ? Message.of("typo.row.retype", digit, Term.digit(retype.digit()))
                : Message.of(correction instanceof Correction.Drop ? "typo.row.drop" : "typo.row.shift", digit);
        return new Listing.Row(
                Message.of("typo.row", Term.count(place.row() + 1L), Term.count(place.column() + 1L)), detail);
    }
}
