package sudoku.userinterface.logic.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.ReviewedMove;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Bar;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** A finished game move by move, after a summary. The chart is the time that each move took. */
final class ReviewTour extends Tour {
    private static final List<Listing.Key> LEGEND = List.of(
            new Listing.Key(Card.Tone.QUIET, Message.of("review.legend.move")),
            new Listing.Key(Card.Tone.PLAIN, Message.of("review.legend.moment")),
            new Listing.Key(Card.Tone.BAD, Message.of("review.mistake.label")));

    private final SudokuGame game;
    private final List<ReviewedMove> moments;
    private final Consumer<Technique> drill;
    private final CardButton close;
    private final List<Listing.Row> rows = new ArrayList<>();
    private final List<Bar> bars = new ArrayList<>();

    ReviewTour(SudokuGame game, List<ReviewedMove> moments, Consumer<Technique> drill, CardButton close) {
        this.drill = drill;
        this.close = close;
        this.game = game;
        this.moments = moments;
        rows.add(new Listing.Row(Message.of("review.title"), Message.of("verbatim", new Term.Time(game.elapsed()))));
        bars.add(new Bar(0, Card.Tone.QUIET, Message.of("review.title")));
        Duration before = Duration.ZERO;
        for (Move move : game.history().done()) {
            Optional<ReviewedMove> moment = at(rows.size());
            Message label = Message.of("list.dot", new Term.Time(move.time()), describe(move));
            rows.add(new Listing.Row(
                    describe(move),
                    moment.map(found -> Message.of("review." + Ids.of(found.kind()) + ".label"))
                            .orElse(Message.of("verbatim", new Term.Time(move.time())))));
            // The square root keeps quick moves in sight beside a long wait.
            bars.add(new Bar(
                    Math.sqrt((double) Math.max(1, move.time().minus(before).toSeconds())),
                    moment.map(found -> found.kind() == ReviewedMove.Kind.MISTAKE ? Card.Tone.BAD : Card.Tone.PLAIN)
                            .orElse(Card.Tone.QUIET),
                    label));
            before = move.time();
        }
    }

    /** What was missed at the move on show or, failing that, in the longest wait. */
    private Optional<Technique> missed() {
        return at(index())
                .flatMap(ReviewedMove::missed)
                .or(() -> moments.stream()
                        .sorted(Comparator.comparing(ReviewedMove::waited).reversed())
                        .flatMap(moment -> moment.missed().stream())
                        .findFirst());
    }

    private void turnToNextMoment() {
        turnTo(moments.stream()
                .mapToInt(moment -> moment.move() + 1)
                .filter(page -> page > index())
                .findFirst()
                .orElse(0));
    }

    @Override
    protected int count() {
        return rows.size();
    }

    @Override
    protected Page page(int number) {
        List<CardButton> buttons = new ArrayList<>();
        if (!moments.isEmpty()) {
            buttons.add(new CardButton("next-moment", this::turnToNextMoment));
        }
        missed().ifPresent(technique -> buttons.add(new CardButton("drill", () -> drill.accept(technique))));
        buttons.add(close);
        Page page = number == 0
                ? summary(buttons)
                : at(number).map(moment -> moment(moment, buttons)).orElseGet(() -> move(number, buttons));
        return page.with(page.card().with(new Listing(rows, bars, LEGEND, number)));
    }

    private Optional<ReviewedMove> at(int page) {
        return moments.stream().filter(moment -> moment.move() == page - 1).findFirst();
    }

    private Page summary(List<CardButton> buttons) {
        List<Message> counts = Stream.of(ReviewedMove.Kind.values())
                .filter(kind -> moments.stream().anyMatch(moment -> moment.kind() == kind))
                .map(kind -> Message.of(
                        "review." + Ids.of(kind) + ".count",
                        Term.count(moments.stream()
                                .filter(moment -> moment.kind() == kind)
                                .count())))
                .toList();
        Message text = counts.isEmpty() ? Message.of("review.clean") : Message.of("review", Term.items(counts));
        return Page.of(Card.of(
                        Card.Tone.PLAIN,
                        Message.of("review.title"),
                        Stream.concat(Effort.of(game).praise().stream(), Stream.of(text))
                                .toList(),
                        buttons))
                .on(after(0));
    }

    private Page move(int number, List<CardButton> buttons) {
        List<Move.Change> changes = game.history().moves().get(number - 1).changes();
        List<Mark> marks = changes.stream()
                .filter(change -> change.placesDigit() || changes.stream().noneMatch(Move.Change::placesDigit))
                .<Mark>map(change -> new Mark.OnCell(change.cell(), Role.BASE))
                .toList();
        return Page.of(Card.of(Card.Tone.PLAIN, rows.get(number).title(), List.of(), buttons), marks)
                .on(after(number));
    }

    /** The board as it was just before the move, with the step that was there to be found. */
    private Page moment(ReviewedMove moment, List<CardButton> buttons) {
        CellSet cell = CellSet.of(moment.entry().cell());
        Message text = Message.of(
                "review." + Ids.of(moment.kind()),
                new Term.Time(moment.waited()),
                Term.digit(moment.entry().digit()),
                Term.cells(
                        game.geometry(), cell, moment.kind() == ReviewedMove.Kind.MISTAKE ? Role.REMOVE : Role.PLAIN));
        List<Message> body = new ArrayList<>(List.of(text));
        List<Mark> marks = new ArrayList<>(
                moment.kind() == ReviewedMove.Kind.STALL
                        ? List.of()
                        : List.of(new Mark.OnCell(
                                cell.first(), moment.kind() == ReviewedMove.Kind.MISTAKE ? Role.REMOVE : Role.PLAIN)));
        Picture picture = after(moment.move());
        if (moment.whyNot().isPresent()) {
            Explanation why = moment.whyNot().get().explanation();
            body.addAll(why.messages());
            marks.addAll(0, why.marks());
            marks.add(new Mark.OnCandidate(moment.entry(), Role.REMOVE));
            picture =
                    new Picture(game.puzzle(), moment.whyNot().get().position().digits(), picture.board());
        } else if (moment.advice() instanceof Advice.Next next) {
            Explanation explanation = Explanations.abridged(next.step().explain(next.position()));
            body.add(Message.of("review.available", next.step().technique().title()));
            body.addAll(explanation.messages());
            marks.addAll(0, explanation.marks());

        } else if (!(moment.advice() instanceof Advice.Stuck)) {
            body.add(Message.of("review.misled"));
        }
        return Page.of(
                        Card.of(Card.Tone.PLAIN, new Message(text.key() + ".title", text.terms()), body, buttons)
                                .aside(Explanations.legend(marks)),
                        marks)
                .on(picture);
    }

    private Picture after(int moves) {
        return Picture.of(game.puzzle(), game.history().at(moves).board());
    }

    private Message describe(Move move) {
        Optional<Move.Change> placing =
                move.changes().stream().filter(Move.Change::placesDigit).findFirst();
        if (Set.of(Move.Source.PLAYER, Move.Source.HINT).contains(move.source()) && placing.isPresent()) {
            return Message.of(
                    move.source() == Move.Source.HINT ? "review.move.helped" : "review.move.digit",
                    Term.digit(placing.get().after().digit()),
                    Term.cells(game.geometry(), CellSet.of(placing.get().cell()), Role.PLAIN));
        }
        boolean erasing = move.source() == Move.Source.PLAYER
                && move.changes().stream()
                        .anyMatch(change ->
                                change.before().digit() != change.after().digit());
        return Message.of("review.move." + (erasing ? "erase" : Ids.of(move.source())));
    }
}
