package sudoku.userinterface.logic.pages;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;

/** An explanation a frame at a time. The board keeps what has been settled, and the last few links. */
public final class WalkTour extends Tour {
    private static final int LINKS_KEPT = 5;
    private static final int SENTENCES_KEPT = 4;

    private final Message title;
    private final List<Frame> frames;
    private final Picture picture;
    private final Optional<CardButton> conclusion;
    private final CardButton close;

    /** {@code conclusion} is the button that acts on what the last frame proves. */
    public WalkTour(
            Message title, List<Frame> frames, Picture picture, Optional<CardButton> conclusion, CardButton close) {
        this.title = title;
        this.frames = frames;
        this.picture = picture;
        this.conclusion = conclusion;
        this.close = close;
    }

    @Override
    public int count() {
        return frames.size();
    }

    @Override
    protected Page page(int number) {
        boolean last = number == frames.size() - 1;
        int from = Math.max(0, number - LINKS_KEPT);
        List<Mark> marks = frames.subList(last && number < 3 * LINKS_KEPT ? 0 : from, number + 1).stream()
                .flatMap(frame -> frame.marks().stream())
                .distinct()
                .toList();
        // A short explanation builds up on the card; a long one would push its newest sentence out of sight.
        List<Message> body = frames.subList(frames.size() <= SENTENCES_KEPT ? 0 : number, number + 1).stream()
                .map(Frame::message)
                .toList();
        Card card = Card.of(
                Card.Tone.PLAIN,
                Message.of("walk.title", title, Term.count(number + 1L), Term.count(frames.size())),
                body,
                (last ? conclusion : Optional.of(next()))
                        .map(first -> List.of(first, previous(), close))
                        .orElseGet(() -> List.of(close, previous())));
        return Page.of(card.aside(Explanations.legend(marks)), marks).on(picture);
    }
}
