package sudoku.userinterface.logic.play;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.game.Checkpoint;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** A game's checkpoints, newest first, each with its board. */
final class CheckpointTour extends Tour {
    private final CurrentGame table;
    private final Services services;

    CheckpointTour(CurrentGame table, Services services) {
        this.table = table;
        this.services = services;
    }

    Checkpoint chosen() {
        return table.game().checkpoints().get(count() - 1 - index());
    }

    @Override
    protected int count() {
        return table.game().checkpoints().size();
    }

    @Override
    protected Page page(int number) {
        SudokuGame game = table.game();
        if (game.checkpoints().isEmpty()) {
            return Page.of(Card.of(Card.Tone.PLAIN, Message.of("checkpoints.none"), Choice.KEEP, Choice.CLOSE));
        }
        List<Listing.Row> rows = new ArrayList<>();
        for (Checkpoint kept : game.checkpoints()) {
            rows.add(
                    0,
                    new Listing.Row(
                            GameTexts.when(kept.when(), services), Message.of("verbatim", new Term.Time(kept.time()))));
        }
        Card card = game.state().isOver()
                ? Card.of(Card.Tone.PLAIN, Message.of("checkpoints.over"), Choice.CLOSE, Choice.FORGET)
                : Card.of(Card.Tone.PLAIN, Message.of("checkpoints"), Choice.RETURN, Choice.FORGET, Choice.CLOSE);
        return Page.of(card.with(new Listing(rows, List.of(), number))).on(Picture.of(game.puzzle(), chosen().board()));
    }
}
