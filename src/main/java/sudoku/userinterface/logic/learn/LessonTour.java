package sudoku.userinterface.logic.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.computationlogic.coaching.Exercise;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;
import sudoku.userinterface.logic.pages.WalkTour;

/** What a lesson tells once it has asked: its example's reason, built up a frame at a time, and then the rule. */
final class LessonTour extends Tour {
    /** A lesson asks, reasons, states the rule and lets the player try. */
    static final int STAGES = 4;

    private static final List<String> PARTS = List.of("idea", "why", "spot");

    /** With more frames than this, the reason can be skipped. */
    private static final int BRIEF = 6;

    private final Exercise example;
    private final Explanation explanation;
    private final WalkTour walk;
    private final boolean found;
    private final CardButton own;

    /** It explains the answer that the player found, if they found one. {@code own} leads to a try of their own. */
    LessonTour(Drill asked, CardButton own) {
        example = asked.exercise();
        found = asked.isOver();
        this.own = own;
        explanation = asked.reason();
        walk = new WalkTour(example.lesson().heading(), explanation.frames(), example.picture(), Optional.empty(), own);
    }

    Lesson lesson() {
        return example.lesson();
    }

    boolean isAtEnd() {
        return index() == count() - 1;
    }

    @Override
    protected int count() {
        return walk.count() + 1;
    }

    @Override
    protected Page page(int number) {
        if (isAtEnd()) {
            List<Message> body = PARTS.stream()
                    .map(part -> Message.of("lesson." + part, Message.of("lesson." + lesson().id() + "." + part)))
                    .toList();
            return Page.of(
                            Card.of(Card.Tone.PLAIN, Message.of("lesson.rule"), body, List.of(own, previous()))
                                    .onPage(3, STAGES),
                            Explanations.abridged(explanation).marks())
                    .on(example.picture());
        }
        walk.turnTo(number);
        Page frame = walk.page();
        List<CardButton> buttons = new ArrayList<>(number == 0 ? List.of(next()) : List.of(next(), previous()));
        if (walk.count() > BRIEF) {
            buttons.add(new CardButton("skip", () -> turnTo(walk.count())));
        }
        return frame.with(Card.of(
                        Card.Tone.PLAIN,
                        Message.of(found ? "lesson.found" : "lesson.reason"),
                        frame.card().body(),
                        buttons)
                .aside(frame.card().asides())
                .concluding()
                .onPage(2, STAGES));
    }
}
