package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.function.Consumer;
import sudoku.computationlogic.coaching.Suspect;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** The givens that may be mistyped, likeliest first. */
final class SuspectTour extends Tour {
    private final List<Suspect> suspects;
    private final Puzzle puzzle;
    private final Consumer<Suspect> mend;
    private final CardButton close;

    SuspectTour(List<Suspect> suspects, Puzzle puzzle, Consumer<Suspect> mend, CardButton close) {
        this.mend = mend;
        this.close = close;
        this.suspects = suspects;
        this.puzzle = puzzle;
    }

    @Override
    protected int count() {
        return suspects.size();
    }

    @Override
    protected Page page(int number) {
        Suspect suspect = suspects.get(number);
        Frame frame = VerdictPages.suspicion(suspect, suspects, puzzle);
        List<CardButton> buttons =
                suspect.isPlain() ? List.of(new CardButton("mend", () -> mend.accept(suspect)), close) : List.of(close);
        Card card = Card.of(Card.Tone.PLAIN, Message.of("typo.title"), List.of(frame.message()), buttons);
        return Page.of(card.with(Listing.of(suspects.stream().map(this::row).toList(), number)), frame.marks())
                .on(Picture.of(puzzle, puzzle.givens()));
    }

    private Listing.Row row(Suspect suspect) {
        Coordinates place = puzzle.geometry().coordinates(suspect.cell());
        Term digit = Term.digit(puzzle.givens().get(suspect.cell()));
        Message detail = suspect.correction()
                .map(how -> how instanceof Suspect.Correction.Retype retype
                        ? Message.of("typo.row.retype", digit, Term.digits(retype.possible()))
                        : Message.of(
                                how instanceof Suspect.Correction.Drop ? "typo.row.drop" : "typo.row.shift", digit))
                .orElse(Message.of("verbatim", digit));
        return new Listing.Row(
                Message.of("typo.row", Term.count(place.row() + 1L), Term.count(place.column() + 1L)), detail);
    }
}
