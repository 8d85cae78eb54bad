package sudoku.userinterface.logic.learn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Chapter;
import sudoku.computationlogic.coaching.Syllabus;
import sudoku.computationlogic.coaching.Teacher;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.CourseState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameStarter;

/** The presenter of the course. */
public final class CourseLogic implements IUserInterfaceContract.Course.EventListener, ScreenLogic {
    private final IUserInterfaceContract.Course.View view;
    private final Services services;
    private final Learner learner;
    private final GameStarter starter;
    private final Supplier<LessonLogic> lessons;
    private final Job sampling;
    private final Map<Lesson, List<CourseState.Spot>> samples = new HashMap<>();
    private Optional<Chapter> open = Optional.empty();

    public CourseLogic(
            IUserInterfaceContract.Course.View view,
            Services services,
            Learner learner,
            GameStarter starter,
            Supplier<LessonLogic> lessons) {
        this.view = view;
        this.services = services;
        this.learner = learner;
        this.starter = starter;
        this.lessons = lessons;
        sampling = new Job(services);
    }

    @Override
    public void onButton(CardButton button) {
        button.effect().run();
    }

    @Override
    public void onBack() {
        show(Optional.empty());
    }

    @Override
    public void onEnter() {
        learner.load(this::refresh);
        refresh();
    }

    @Override
    public void onLeave() {
        sampling.cancel();
    }

    @Override
    public void refresh() {
        Progress progress = learner.progress();
        Optional<Lesson> next = Syllabus.next(progress);
        Lesson pictured = next.orElse(Technique.X_WING);
        if (!samples.containsKey(pictured) && !sampling.isRunning()) {
            sampling.start(budget -> sample(pictured, budget), found -> {
                samples.put(pictured, found);
                refresh();
            });
        }
        view.render(new CourseState(
                banner(next, progress, samples.getOrDefault(pictured, List.of())),
                Stream.of(Chapter.values())
                        .map(chapter -> part(chapter, next, progress))
                        .toList(),
                open.map(chapter -> part(chapter, next, progress))));
    }

    private void show(Optional<Chapter> chapter) {
        open = chapter;
        refresh();
    }

    private CourseState.Banner banner(Optional<Lesson> next, Progress progress, List<CourseState.Spot> sample) {
        List<CardButton> buttons = new ArrayList<>();
        next.ifPresent(lesson -> buttons.add(new CardButton(
                progress.skills().values().stream().anyMatch(skill -> skill.read() + skill.tried() > 0)
                        ? "continue"
                        : "begin",
                () -> lessons.get().resume(lesson))));
        if (!Syllabus.toPractice(progress, services.now()).isEmpty()) {
            buttons.add(new CardButton("practice", () -> lessons.get().practice()));
        }
        buttons.add(new CardButton("puzzle-for-me", () -> starter.start(progress)));
        return next.map(lesson -> new CourseState.Banner(
                        progress.with(lesson).read() == 0
                                ? Message.of("course.next")
                                : Message.of(
                                        "course.next.drills",
                                        Term.count(Progress.needed(lesson)
                                                - (long) progress.with(lesson).right())),
                        lesson.heading(),
                        Message.of("lesson." + lesson.id() + ".idea"),
                        sample,
                        buttons))
                .orElseGet(() -> new CourseState.Banner(
                        Message.of("course.done.caption"),
                        Message.of("course.done.title"),
                        Message.of("course.done"),
                        sample,
                        buttons));
    }

    private CourseState.Part part(Chapter chapter, Optional<Lesson> next, Progress progress) {
        return new CourseState.Part(
                chapter.number(),
                chapter.title(),
                chapter.level(),
                chapter.lessons().stream()
                        .map(lesson -> new CourseState.Row(lesson, standing(lesson, next, progress), buttons(lesson)))
                        .toList(),
                (int) chapter.lessons().stream().filter(progress::hasLearned).count(),
                () -> show(Optional.of(chapter)));
    }

    private List<CardButton> buttons(Lesson lesson) {
        CardButton read = new CardButton("lesson", () -> lessons.get().read(lesson));
        return lesson instanceof Technique technique
                ? List.of(
                        read,
                        new CardButton("drill", () -> lessons.get().drill(technique)),
                        starter.gameFor(lesson).orElseThrow())
                : Stream.concat(Stream.of(read), starter.gameFor(lesson).stream())
                        .toList();
    }

    private static CourseState.Standing standing(Lesson lesson, Optional<Lesson> next, Progress progress) {
        if (progress.hasLearned(lesson)) {
            return CourseState.Standing.LEARNED;
        } else if (next.equals(Optional.of(lesson))) {
            return CourseState.Standing.NEXT;
        }
        return progress.with(lesson).read() + progress.with(lesson).tried() > 0
                ? CourseState.Standing.BEGUN
                : CourseState.Standing.FRESH;
    }

    private static List<CourseState.Spot> sample(Lesson lesson, Budget budget) {
        return Teacher.example(lesson == Topic.FIRST_STEPS ? Technique.FULL_HOUSE : lesson, budget)
                .map(example ->
                        Samples.of(example.picture(), example.explanation().marks()))
                .orElse(List.of());
    }
}
