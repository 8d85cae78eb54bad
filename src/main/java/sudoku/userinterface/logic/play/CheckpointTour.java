package sudoku.userinterface.logic.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.game.Checkpoint;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** A game's checkpoints, newest first, each with its board. */
final class CheckpointTour extends Tour {
    private final CurrentGame current;
    private final OpenPages open;
    private final Host host;
    private final Services services;

    CheckpointTour(CurrentGame current, OpenPages open, Services services, Host host) {
        this.current = current;
        this.open = open;
        this.services = services;
        this.host = host;
    }

    void show() {
        turnTo(0);
        open.browse(this);
    }

    void keep() {
        current.commit(GameLogic.keepCheckpoint(current.game()));
        if (open.tour().isEmpty()) {
            host.toast(Message.of("checkpoints.kept"), new Offer(Message.of("offer.show"), () -> {
                show();
                current.commit(current.game());
            }));
        }
    }

    @Override
    protected int count() {
        return current.game().checkpoints().size();
    }

    @Override
    protected Page page(int number) {
        SudokuGame game = current.game();
        if (game.checkpoints().isEmpty()) {
            return Page.of(
                    game.state().isOver()
                            ? Card.of(Card.Tone.PLAIN, Message.of("checkpoints.never"), open.closeButton())
                            : Card.of(
                                    Card.Tone.PLAIN,
                                    Message.of("checkpoints.none"),
                                    new CardButton("keep", this::keep),
                                    open.closeButton()));
        }
        List<Listing.Row> rows = new ArrayList<>();
        for (Checkpoint kept : game.checkpoints()) {
            rows.add(
                    0,
                    new Listing.Row(
                            GameTexts.when(kept.when(), services), Message.of("verbatim", new Term.Time(kept.time()))));
        }
        Checkpoint chosen = game.checkpoints().get(count() - 1 - number);
        CardButton forget = new CardButton("forget", () -> forget(chosen));
        Card card = game.state().isOver()
                ? Card.of(Card.Tone.PLAIN, Message.of("checkpoints.over"), open.closeButton(), forget)
                : Card.of(
                        Card.Tone.PLAIN,
                        Message.of("checkpoints"),
                        new CardButton("return", () -> returnTo(chosen)),
                        forget,
                        open.closeButton());
        return Page.of(card.with(Listing.of(rows, number))).on(Picture.of(game.puzzle(), chosen.board()));
    }

    private void returnTo(Checkpoint checkpoint) {
        open.close();
        current.commit(GameLogic.returnTo(current.game(), checkpoint));
    }

    private void forget(Checkpoint checkpoint) {
        SudokuGame before = current.game();
        current.commit(before.withCheckpoints(before.checkpoints().stream()
                .filter(kept -> !kept.equals(checkpoint))
                .toList()));
        host.toast(Message.of("checkpoints.deleted"), new Offer(Message.of("offer.undo"), () -> {
            SudokuGame now = current.game();
            if (now.id().equals(before.id())) {
                current.commit(
                        now.withCheckpoints(Stream.concat(before.checkpoints().stream(), now.checkpoints().stream())
                                .distinct()
                                .toList()));
            }
        }));
    }
}
