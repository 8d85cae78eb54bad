package sudoku.userinterface.logic.learn;

import java.util.ArrayList;
import java.util.List;
import sudoku.computationlogic.coaching.Exercise;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.RuleCards;

/** The cards of a question, before and after its answer. */
record DrillPages(Drill drill, Runnable judge, Runnable reveal) {
    /** A lesson's first page, on which answering is up to the player. */
    Page opening() {
        if (!drill.isWaiting()) {
            return failure();
        }
        Exercise example = drill.exercise();
        Geometry geometry = example.picture().puzzle().geometry();
        List<Frame> frames = example.lesson() instanceof Technique technique
                ? List.of(
                        example.explanation().glance(),
                        new Frame(technique.idea(geometry), List.of()),
                        Frame.of(example.answer() == Exercise.Answer.DIGIT ? "lesson.ask.digit" : "lesson.ask.removal"))
                : List.of(example.question());
        Page page = drill.task(
                Message.of("lesson.ask"),
                frames,
                drill.marks().isEmpty() ? List.of(showMe()) : List.of(check(), showMe()));
        return page.with(page.card()
                .aside(Variant.allIn(geometry).stream()
                        .map(variant -> RuleCards.of(variant).sentence())
                        .toList())
                .onPage(1, LessonTour.STAGES));
    }

    /** {@code praise} and {@code onward} are for when the answer is on the board. */
    Page drilling(Message praise, List<CardButton> onward) {
        if (!drill.isWaiting()) {
            return drill.isOver() ? success(praise, onward) : failure();
        }
        Exercise exercise = drill.exercise();
        List<Frame> frames = new ArrayList<>(List.of(exercise.question()));
        if (drill.isNudged()) {
            frames.add(exercise.explanation().glance());
        }
        Page page = drill.task(
                Message.of("drill.title"),
                frames,
                List.of(check(), drill.isNudged() ? showMe() : new CardButton("nudge", drill::nudge)));
        return exercise.lesson() instanceof Technique
                ? page.with(page.card()
                        .aside(List.of(Message.of("lesson." + exercise.lesson().id() + ".spot"))))
                : page;
    }

    private Page success(Message praise, List<CardButton> onward) {
        Page page = drill.outcome(praise, onward);
        Card card = page.card();
        return page.with(drill.uncounted().map(card::closing).orElse(card));
    }

    private Page failure() {
        return drill.outcome(Message.of("drill.right"), List.of(new CardButton("try-again", drill::retry), showMe()));
    }

    private CardButton check() {
        return new CardButton("answer", judge);
    }

    private CardButton showMe() {
        return new CardButton("show-me", reveal);
    }
}
