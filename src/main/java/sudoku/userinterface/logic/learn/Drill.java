package sudoku.userinterface.logic.learn;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import sudoku.computationlogic.coaching.Exercise;
import sudoku.computationlogic.coaching.Judgement;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** One drill: a position, what the player has marked in it, and what came of that. */
final class Drill {
    private final Exercise exercise;
    private final Course course;
    private final Set<Candidate> marks = new LinkedHashSet<>();
    private Selection selection;
    private Optional<Page> outcome = Optional.empty();
    private boolean scored;
    private boolean nudged;

    Drill(Exercise exercise, Course course) {
        this.course = course;
        this.exercise = exercise;
        selection = Selection.of(
                exercise.position().geometry(),
                exercise.position().digits().cellsWith(0).first());
    }

    Exercise exercise() {
        return exercise;
    }

    Technique technique() {
        return exercise.step().technique();
    }

    List<Candidate> marks() {
        return List.copyOf(marks);
    }

    Selection selection() {
        return selection;
    }

    boolean isWaiting() {
        return outcome.isEmpty();
    }

    void select(UnaryOperator<Selection> change) {
        selection = change.apply(selection);
    }

    /** One digit can be placed; any number of candidates can be struck. Marking one again takes the mark off. */
    void mark(CellSet cells, int digit) {
        Position position = exercise.position();
        CellSet open = cells.filter(cell -> exercise.asksForADigit()
                ? position.digits().get(cell) == 0
                        && position.geometry().allDigits().contains(digit)
                : position.candidates(cell).contains(digit));
        List<Candidate> chosen = Candidate.in(open, digit);
        if (!isWaiting()) {
            return;
        } else if (marks.containsAll(chosen)) {
            chosen.forEach(marks::remove);
        } else if (exercise.asksForADigit()) {
            marks.clear();
            marks.add(chosen.get(0));
        } else {
            marks.addAll(chosen);
        }
    }

    void unmark() {
        marks.removeIf(mark -> isWaiting() && selection.cells().contains(mark.cell()));
    }

    /** Shows where to look. An answer found so counts neither for the player nor against. */
    void nudge() {
        nudged = true;
        scored = true;
    }

    private void retry() {
        marks.clear();
        outcome = Optional.empty();
    }

    /** Shows a judgement. Returns what it adds to the player's progress: only the first that is right or wrong adds any. */
    Progress.Skill settle(Judgement judgement) {
        Position position = exercise.position();
        Candidate about = judgement.about();
        String key = "drill." + Ids.of(judgement.kind()) + (exercise.asksForADigit() ? ".digit" : ".removal");
        Role role = judgement.kind() == Judgement.Kind.WRONG ? Role.REMOVE : Role.PLACE;
        Frame frame = Frame.of(
                key,
                Term.digit(about.digit()),
                Term.cells(position.geometry(), CellSet.of(about.cell()), role),
                technique().title());
        switch (judgement.kind()) {
            case RIGHT -> show(Card.Tone.GOOD, frame, judgement.step(), another(), leave());
            case OTHER_MEANS ->
                show(
                        Card.Tone.PLAIN,
                        frame.markingCells(CellSet.of(about.cell()), role),
                        judgement.step(),
                        new CardButton("try-again", this::retry),
                        showMe());
            case WRONG -> {
                CellSet copies = position.geometry()
                        .peers(about.cell())
                        .and(position.digits().cellsWith(about.digit()));
                Frame seen = Frame.of(
                                "drill.seen",
                                Term.digit(about.digit()),
                                Term.cells(position.geometry(), CellSet.of(about.cell()), role),
                                Term.cells(position.geometry(), copies, Role.COVER))
                        .markingCells(copies, Role.COVER);
                show(
                        Card.Tone.BAD,
                        (copies.isEmpty() ? frame : seen).markingCells(CellSet.of(about.cell()), role),
                        judgement.step().filter(step -> copies.isEmpty()),
                        new CardButton("try-again", this::retry),
                        showMe());
            }
        }
        return judgement.kind() == Judgement.Kind.OTHER_MEANS
                ? Progress.Skill.NONE
                : score(judgement.kind() == Judgement.Kind.RIGHT);
    }

    private void reveal() {
        show(
                Card.Tone.PLAIN,
                Frame.of("drill.shown", technique().title()),
                Optional.of(exercise.step()),
                another(),
                new CardButton("lesson", () -> course.read(technique())),
                leave());
        course.credit(technique(), score(false));
    }

    Page page() {
        return outcome.orElseGet(this::task);
    }

    private Page task() {
        Technique technique = technique();
        Frame task = Frame.of(exercise.asksForADigit() ? "drill.digit" : "drill.removal", technique.title());
        Explanation told = Explanation.of(task, task, Frame.of("lesson." + technique.id() + ".spot"));
        told = nudged ? told.then(exercise.step().explain(exercise.position()).glance()) : told;
        Card card = Card.of(
                Card.Tone.PLAIN,
                Message.of(task.message().key() + ".title", technique.title()),
                told.messages(),
                List.of(
                        new CardButton("answer", () -> course.judge(this)),
                        nudged ? showMe() : new CardButton("nudge", this::nudge),
                        leave()));
        Picture picture = LessonTour.picture(exercise);
        if (exercise.asksForADigit()) {
            Grid digits = exercise.position()
                    .after(new Conclusions(marks(), List.of()))
                    .digits();
            return Page.of(card, told.marks()).on(new Picture(picture.puzzle(), digits, picture.board()));
        }
        return Page.of(card, told.then(task.marking(marks(), Role.REMOVE)).marks())
                .on(picture);
    }

    private Progress.Skill score(boolean right) {
        boolean first = !scored;
        scored = true;
        return !first ? Progress.Skill.NONE : right ? Progress.Skill.RIGHT : Progress.Skill.MISSED;
    }

    private void show(Card.Tone tone, Frame verdict, Optional<Step> step, CardButton... buttons) {
        Position position = exercise.position();
        Explanation told = Explanation.of(verdict, verdict);
        for (Frame frame : step.map(
                        found -> Explanations.abridged(found.explain(position)).frames())
                .orElse(List.of())) {
            told = told.then(frame);
        }
        boolean candidates = step.filter(found -> !found.technique().isSingle()).isPresent();
        outcome = Optional.of(Page.of(
                        Card.of(
                                tone,
                                new Message(
                                        verdict.message().key() + ".title",
                                        verdict.message().terms()),
                                told.messages(),
                                List.of(buttons)),
                        told.marks())
                .on(candidates ? Picture.of(position) : LessonTour.picture(exercise)));
    }

    private CardButton another() {
        return new CardButton("next-drill", () -> course.drill(technique()));
    }

    private CardButton showMe() {
        return new CardButton("show-me", this::reveal);
    }

    private CardButton leave() {
        return new CardButton("all-lessons", course::showLessons);
    }
}
