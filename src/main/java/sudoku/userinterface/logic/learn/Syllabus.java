package sudoku.userinterface.logic.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudoku.computationlogic.coaching.Exercise;
import sudoku.computationlogic.coaching.Teacher;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.FirstSteps;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** The list of lessons after the first steps, each with the player's progress and its example on the board. */
final class Syllabus extends Tour {
    private final Function<Technique, Optional<Exercise>> examples;
    private final Course course;
    private Progress progress = Progress.NONE;

    Syllabus(Function<Technique, Optional<Exercise>> examples, Course course) {
        this.course = course;
        this.examples = examples;
    }

    Progress progress() {
        return progress;
    }

    void show(Progress now) {
        progress = now;
    }

    /** Empty on the first steps. */
    Optional<Technique> technique() {
        return index() == 0 ? Optional.empty() : Optional.of(Teacher.ORDER.get(index() - 1));
    }

    void turnTo(Technique technique) {
        turnTo(Teacher.ORDER.indexOf(technique) + 1);
    }

    @Override
    protected int count() {
        return Teacher.ORDER.size() + 1;
    }

    @Override
    protected Page page(int number) {
        CardButton forMe = new CardButton("puzzle-for-me", course::playSuggested);
        Technique suggested = Teacher.suggestion(progress);
        List<Listing.Row> rows =
                new ArrayList<>(List.of(new Listing.Row(Message.of("first.title"), Message.of("first.length"))));
        Teacher.ORDER.forEach(technique -> rows.add(
                new Listing.Row(technique.title(), standing(progress.with(technique), technique == suggested))));
        Listing listing = Listing.of(rows, number);
        if (number == 0) {
            Puzzle small = FirstSteps.puzzle().puzzle();
            return Page.of(Card.of(
                                    Card.Tone.PLAIN,
                                    Message.of("first"),
                                    new CardButton("begin", course::beginFirstSteps),
                                    forMe)
                            .with(listing))
                    .on(Picture.of(small, small.givens()));
        }
        Technique technique = Teacher.ORDER.get(number - 1);
        Progress.Skill skill = progress.with(technique);
        List<Message> body = List.of(
                Message.of("lesson." + technique.id() + ".idea"),
                Message.of(
                        skill.tried() > 0 ? "learn.record" : skill.hints() > 0 ? "learn.hinted" : "learn.fresh",
                        Term.count(skill.right()),
                        Term.count(skill.tried()),
                        Term.count(skill.hints())));
        Card card = Card.of(
                        Card.Tone.PLAIN,
                        technique.title(),
                        body,
                        List.of(
                                new CardButton("lesson", () -> course.read(technique)),
                                new CardButton("drill", () -> course.drill(technique)),
                                new CardButton("puzzle", () -> course.playWith(technique)),
                                forMe))
                .with(listing);
        return examples.apply(technique)
                .map(example -> Page.of(
                                card,
                                Explanations.abridged(example.step().explain(example.position()))
                                        .marks())
                        .on(LessonTour.picture(example)))
                .orElseGet(() -> Page.of(card));
    }

    private static Message standing(Progress.Skill skill, boolean suggested) {
        return Message.of(
                skill.isLearned()
                        ? "learn.learned"
                        : suggested ? "learn.next" : skill.read() + skill.tried() > 0 ? "learn.begun" : "learn.unread");
    }
}
