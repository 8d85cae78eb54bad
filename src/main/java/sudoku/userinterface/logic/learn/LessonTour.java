package sudoku.userinterface.logic.learn;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Exercise;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;
import sudoku.userinterface.logic.pages.WalkTour;

/** One lesson: the idea, why it holds, how to spot it, and then its example through the frames that a hint would show. */
final class LessonTour extends Tour {
    private static final List<String> PARTS = List.of("idea", "why", "spot");

    private final Exercise example;
    private final Explanation explanation;
    private final WalkTour walk;
    private final Course course;
    private final CardButton leave;

    /** {@code leave} is the way out: back to the game, or to the list. */
    LessonTour(Exercise example, Course course, CardButton leave) {
        this.course = course;
        this.example = example;
        this.leave = leave;
        explanation = example.step().explain(example.position());
        List<Frame> frames = Stream.concat(Stream.of(explanation.glance()), explanation.frames().stream())
                .distinct()
                .toList();
        walk = new WalkTour(Message.of("lesson.example"), frames, picture(example), Optional.empty(), leave);
    }

    static Picture picture(Exercise exercise) {
        Position position = exercise.position();
        return !exercise.step().technique().isSingle()
                ? Picture.of(position)
                : Picture.of(position.puzzle(), position.digits());
    }

    Technique technique() {
        return example.step().technique();
    }

    boolean isAtEnd() {
        return index() == count() - 1;
    }

    @Override
    protected int count() {
        return PARTS.size() + walk.count();
    }

    @Override
    protected Page page(int number) {
        Technique technique = technique();
        List<CardButton> buttons =
                List.of(isAtEnd() ? new CardButton("drill", () -> course.drill(technique)) : next(), previous(), leave);
        if (number < PARTS.size()) {
            // What has been read stays on the card, so that the three parts end up as one page.
            List<Message> body = PARTS.subList(0, number + 1).stream()
                    .map(part -> Message.of("lesson." + part, Message.of("lesson." + technique.id() + "." + part)))
                    .toList();
            return Page.of(
                            Card.of(Card.Tone.PLAIN, technique.title(), body, buttons),
                            Explanations.abridged(explanation).marks())
                    .on(picture(example));
        }
        walk.turnTo(number - PARTS.size());
        Page frame = walk.page();
        return Page.of(
                        Card.of(
                                Card.Tone.PLAIN,
                                frame.card().title(),
                                frame.card().body(),
                                buttons),
                        frame.marks())
                .on(picture(example));
    }
}
