package sudoku.userinterface.logic.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.WhyNot;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.WalkTour;

/** Tells of a mistake no more than was asked: that there is one, then where, then what or why. */
record MistakePages(HintPages.Effects effects, CardButton close, SudokuGame game, Set<Technique> techniques) {
    /** The answer to "why not?". */
    Page answer(Candidate asked, Budget budget) {
        WhyNot why = WhyNot.of(game, asked, techniques, budget);
        return reason(
                why, List.of(close, walk(why, Optional.empty()).orElse(new CardButton("why-not", effects::whyNot))));
    }

    Showing wrongEntries(Advice.WrongEntries wrong, Budget budget) {
        CellSet cells = wrong.cells();
        int first = cells.stream()
                .boxed()
                .min(Comparator.comparingInt(game.history()::placing))
                .orElseThrow();
        WhyNot why = WhyNot.of(game, new Candidate(first, game.digits().get(first)), techniques, budget);
        Term count = Term.count(cells.size());
        Frame where = Frame.of("hint.wrong", Term.cells(game.geometry(), cells, Role.REMOVE), count)
                .markingCells(cells, Role.REMOVE);
        CardButton takeOut = new CardButton("take-out", () -> effects.follow(wrong));
        Page reason = reason(
                why,
                Stream.of(Stream.of(takeOut, goBack(wrong)), walk(why, Optional.of(takeOut)).stream(), Stream.of(close))
                        .flatMap(some -> some)
                        .toList());
        return staged(
                wrong,
                Page.of(Card.of(Card.Tone.BAD, Message.of("hint.mistake", count), turn("where"), goBack(wrong), close)),
                Page.of(
                        Card.of(Card.Tone.BAD, where.message(), turn("why"), takeOut, goBack(wrong), close),
                        where.marks()),
                reason);
    }

    Showing lostNotes(Advice.LostNotes lost) {
        Geometry geometry = game.geometry();
        String key = lost.corners() ? "hint.corners" : "hint.lost";
        CellSet cells = Conclusions.remove(lost.candidates()).cells();
        Term named = Term.cells(geometry, cells, Role.REMOVE);
        Frame where = lost.corners()
                ? Frame.of(
                        key + ".where",
                        new Term.Houses(
                                geometry,
                                cells.stream()
                                        .mapToObj(geometry::blockOf)
                                        .distinct()
                                        .toList(),
                                Role.BASE))
                : Frame.of(key + ".where", named).markingCells(cells, Role.REMOVE);
        Frame what = Frame.of(
                        lost.candidates().size() == 1 ? key + ".what" : "hint.lost.several",
                        named,
                        Term.digit(lost.candidates().get(0).digit()))
                .markingCells(cells, Role.REMOVE)
                .marking(lost.candidates(), Role.PLACE);
        return staged(
                lost,
                Page.of(Card.of(Card.Tone.BAD, Message.of(key), turn("where"), goBack(lost), close)),
                Page.of(
                        Card.of(
                                Card.Tone.BAD,
                                Message.of(key + ".title"),
                                List.of(where.message()),
                                List.of(turn("which"), goBack(lost), close)),
                        where.marks()),
                Page.of(
                        Card.of(
                                Card.Tone.BAD,
                                Message.of(key + ".title"),
                                List.of(what.message()),
                                List.of(
                                        new CardButton("restore-notes", () -> effects.follow(lost)),
                                        goBack(lost),
                                        close)),
                        what.marks()));
    }

    private static Showing staged(Advice advice, Page... pages) {
        return new Showing.Hint(
                advice,
                IntStream.range(0, pages.length)
                        .mapToObj(index -> pages[index].with(pages[index].card().onPage(index + 1, pages.length)))
                        .toList(),
                0);
    }

    private Page reason(WhyNot why, List<CardButton> buttons) {
        List<Mark> marks = why.explanation().marks();
        return Page.of(
                        Card.of(Card.Tone.PLAIN, why.title(), why.explanation().messages(), buttons)
                                .aside(Explanations.legend(marks))
                                .concluding(),
                        marks)
                .on(picture(why));
    }

    /** The button that goes through the whole reason frame by frame, if it is long enough for that to help. */
    private Optional<CardButton> walk(WhyNot why, Optional<CardButton> conclusion) {
        return why.whole()
                .filter(Explanations::isWorthWalking)
                .map(all -> new CardButton(
                        all.equals(why.explanation()) ? "walk" : "long-way",
                        () -> effects.browse(
                                new WalkTour(why.title(), all.frames(), picture(why), conclusion, close))));
    }

    private Picture picture(WhyNot why) {
        return new Picture(game.puzzle(), why.position().digits(), game.board());
    }

    private CardButton turn(String id) {
        return new CardButton(id, () -> effects.turn(1));
    }

    private CardButton goBack(Advice advice) {
        return new CardButton("go-back", () -> effects.undoToBefore(advice));
    }
}
