package sudoku.userinterface.logic.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import sudoku.computationlogic.coaching.Chapter;
import sudoku.computationlogic.coaching.Syllabus;
import sudoku.computationlogic.coaching.Teacher;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Filter;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.CellState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.LessonState;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Screen;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.pages.Page;

/** The presenter of a lesson, and of its drills. */
public final class LessonLogic implements IUserInterfaceContract.Learn.EventListener, ScreenLogic, Classroom {
    private final IUserInterfaceContract.Learn.View view;
    private final Services services;
    private final Host host;
    private final Learner learner;
    private final GameStarter starter;
    private final Job working;
    private Lesson lesson = Technique.FULL_HOUSE;
    private Showing showing = new Showing.Nothing();
    private Optional<Practice> practice = Optional.empty();
    private Screen origin = Screen.LEARN;
    private int filter;
    private boolean entered;

    public LessonLogic(
            IUserInterfaceContract.Learn.View view,
            Services services,
            Host host,
            Learner learner,
            GameStarter starter) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.learner = learner;
        this.starter = starter;
        working = new Job(services);
    }

    @Override
    public void teach(Lesson wanted) {
        read(wanted);
        origin = Screen.PLAY;
        refresh();
    }

    @Override
    public void drill(Technique technique) {
        begin(technique, Optional.empty());
        nextDrill();
    }

    @Override
    public void goOn() {
        learner.load(() -> Syllabus.next(learner.progress().plus(Progress.of(Topic.FIRST_STEPS, Progress.Skill.RIGHT)))
                .ifPresentOrElse(this::resume, () -> host.onScreen(Screen.LEARN)));
    }

    @Override
    public void onEnter() {
        entered = true;
        learner.load(this::refresh);
        refresh();
    }

    @Override
    public void onLeave() {
        entered = false;
        origin = Screen.LEARN;
    }

    @Override
    public void onTick() {
        if (working.isRunning()) {
            refresh();
        }
    }

    @Override
    public void onButton(CardButton button) {
        button.effect().run();
        creditReading();
    }

    @Override
    public void onNudge() {
        inDrill(Drill::nudge);
    }

    @Override
    public void onFilter(int digit) {
        filter = digit;
        refresh();
    }

    @Override
    public void onPick(int index) {
        // No card of a lesson has a list.
    }

    @Override
    public void onMove(int rows, int columns, boolean extend) {
        if (showing instanceof Showing.Telling telling) {
            telling.tour().turn(rows + columns);
            creditReading();
        } else {
            inDrill(open -> open.move(rows, columns, extend));
        }
    }

    @Override
    public void onPress(Coordinates cell, boolean add) {
        inDrill(open -> open.select(now -> now.pressed(cell, add)));
    }

    @Override
    public void onDrag(Coordinates cell) {
        inDrill(open -> open.select(now -> now.dragged(cell)));
    }

    @Override
    public void onDigit(int digit) {
        inDrill(open -> {
            if (open.selection().cells().isEmpty()) {
                host.toast(Message.of("drill.unselected"));
            }
            open.mark(open.selection().cells(), digit);
        });
    }

    @Override
    public void onMark(Mode mode, int digit) {
        onDigit(digit);
    }

    @Override
    public void onNoteClick(Coordinates cell, int digit) {
        inDrill(open -> open.mark(CellSet.of(open.selection().geometry().index(cell)), digit));
    }

    @Override
    public void onErase() {
        inDrill(Drill::unmark);
    }

    /** A click beside the board is too easily made to end a lesson. */
    @Override
    public void onDeselect() {
        onFilter(0);
    }

    @Override
    public void refresh() {
        Page page = page();
        Optional<Drill> waiting = drill().filter(Drill::isWaiting);
        Picture picture = page.picture()
                .orElseGet(() ->
                        Picture.of(Draft.blank(GridKind.USUAL.size()).puzzle(), Grid.empty(GridKind.USUAL.size())));
        boolean filters = waiting.isPresent() && lesson instanceof Technique technique && !technique.isSingle();
        BoardPainter painter = new BoardPainter(picture);
        waiting.ifPresent(open -> painter.select(open.selection(), 0, host.settings()));
        drill().ifPresent(open -> painter.flag(CellState.Flag.MISTAKE, open.mistakes()));
        Chapter chapter = Chapter.of(lesson);
        view.render(new LessonState(
                lesson.heading(),
                practice.isPresent()
                        ? Message.of("choice.practice")
                        : Message.of("lesson.chapter", Term.count(chapter.number()), chapter.title()),
                leave(),
                dots(),
                painter.explain(page.marks())
                        .filter(filters && filter != 0 ? Filter.of(DigitSet.of(filter)) : Filter.NONE)
                        .paint(),
                waiting.map(open -> KeypadState.choosing(picture.digits().size())),
                filters ? OptionalInt.of(filter) : OptionalInt.empty(),
                page.card().in(host.settings().coaching().notation()),
                showing instanceof Showing.Asking || showing instanceof Showing.Telling));
    }

    /** Goes on with a lesson: to its drills, once it has been read. */
    void resume(Lesson next) {
        if (learner.progress().with(next).read() == 0) {
            read(next);
        } else {
            begin(next, Optional.empty());
            nextDrill();
        }
    }

    void read(Lesson next) {
        if (next == Topic.FIRST_STEPS) {
            starter.startFirstSteps();
        } else {
            begin(next, Optional.empty());
            await(budget -> Teacher.example(next, budget), example -> {
                Drill asked = new Drill(example);
                // A lesson's question says where to look from the start.
                asked.nudge();
                showing = new Showing.Asking(asked);
            });
        }
    }

    void practice() {
        Practice round = new Practice(Syllabus.toPractice(learner.progress(), services.now()));
        begin(round.technique(), Optional.of(round));
        nextDrill();
    }

    private void begin(Lesson next, Optional<Practice> round) {
        lesson = next;
        practice = round;
        showing = new Showing.Nothing();
        host.onScreen(Screen.LESSON);
    }

    private void nextDrill() {
        practice.ifPresent(Practice::advance);
        Lesson wanted = practice.<Lesson>map(Practice::technique).orElse(lesson);
        long seed = services.seeds().getAsLong();
        await(budget -> Teacher.drill(wanted, seed, budget), exercise -> {
            lesson = wanted;
            showing = new Showing.Drilling(new Drill(exercise));
        });
    }

    private Page page() {
        if (showing instanceof Showing.Asking asking && !working.isSlow()) {
            return new DrillPages(asking.drill(), this::judge, () -> tell(asking.drill())).opening();
        } else if (showing instanceof Showing.Telling telling && !working.isSlow()) {
            return telling.tour().page();
        } else if (showing instanceof Showing.Drilling drilling && !working.isSlow()) {
            return new DrillPages(
                            drilling.drill(),
                            this::judge,
                            () -> score(drilling.drill().reveal()))
                    .drilling(praise(), onward());
        }
        return Page.of(Card.of(Card.Tone.QUIET, Message.of("learn.working")));
    }

    private Message praise() {
        Progress progress = learner.progress();
        if (practice.isPresent()) {
            return practice.filter(Practice::isOver).map(Practice::tally).orElse(Message.of("drill.right"));
        }
        return progress.hasLearned(lesson)
                ? Message.of("drill.learned")
                : Message.of(
                        drill().flatMap(Drill::uncounted).isPresent() ? "drill.right" : "drill.to-go",
                        Term.count(Progress.needed(lesson)
                                - (long) progress.with(lesson).right()));
    }

    /** Once a lesson is learned, the blue button is the next one. */
    private List<CardButton> onward() {
        CardButton again = new CardButton("next-drill", this::nextDrill);
        Progress progress = learner.progress();
        if (practice.isPresent()) {
            return practice.get().isOver()
                    ? List.of(new CardButton("done", leave().effect()), new CardButton("another-round", this::practice))
                    : List.of(again);
        } else if (!progress.hasLearned(lesson)) {
            return List.of(again, new CardButton("lesson", () -> read(lesson)));
        }
        List<CardButton> buttons = new ArrayList<>();
        Syllabus.from(lesson, progress)
                .ifPresent(next -> buttons.add(new CardButton("next-lesson", () -> resume(next))));
        buttons.add(again);
        starter.gameFor(lesson).ifPresent(buttons::add);
        return buttons;
    }

    private CardButton leave() {
        return new CardButton(origin == Screen.PLAY ? "resume" : "all-lessons", () -> {
            working.cancel();
            host.onScreen(origin);
        });
    }

    private List<LessonState.Dot> dots() {
        int right = learner.progress().with(lesson).right();
        return practice.map(Practice::dots)
                .orElseGet(() -> IntStream.range(0, Progress.needed(lesson))
                        .mapToObj(index -> index < right ? LessonState.Dot.RIGHT : LessonState.Dot.OPEN)
                        .toList());
    }

    private void judge() {
        Drill open = drill().orElseThrow();
        List<Candidate> marks = open.marks();
        if (marks.isEmpty()) {
            host.toast(Message.of("drill.unmarked"));
            return;
        }
        await(budget -> Optional.of(open.exercise().judge(marks, budget)), judgement -> {
            Progress.Skill gained = open.settle(judgement);
            if (showing instanceof Showing.Drilling) {
                score(gained);
            } else if (open.isOver()) {
                tell(open);
            }
        });
    }

    private void score(Progress.Skill gained) {
        learner.credit(lesson, gained);
        if (gained.tried() > 0) {
            practice.ifPresent(round -> round.record(gained.right() > 0));
        }
    }

    private void tell(Drill asked) {
        showing = new Showing.Telling(new LessonTour(asked, new CardButton("my-turn", this::nextDrill)), false);
    }

    private void creditReading() {
        if (showing instanceof Showing.Telling telling && telling.tour().isAtEnd() && !telling.credited()) {
            showing = new Showing.Telling(telling.tour(), true);
            learner.credit(lesson, Progress.Skill.READ);
        }
        refresh();
    }

    private Optional<Drill> drill() {
        return showing instanceof Showing.Asking asking
                ? Optional.of(asking.drill())
                : showing instanceof Showing.Drilling drilling ? Optional.of(drilling.drill()) : Optional.empty();
    }

    private void inDrill(Consumer<Drill> action) {
        // An answer that is still being judged is no longer the one on the board.
        drill().filter(Drill::isWaiting).ifPresent(open -> {
            working.cancel();
            action.accept(open);
        });
        refresh();
    }

    private <T> void await(Function<Budget, Optional<T>> work, Consumer<T> done) {
        working.start(work, found -> {
            filter = 0;
            found.ifPresentOrElse(done, () -> {
                if (entered) {
                    host.onScreen(origin);
                }
                host.toast(Message.of("learn.not-found"));
            });
            refresh();
        });
    }
}
