package sudoku.userinterface.logic.learn;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.coaching.Exercise;
import sudoku.computationlogic.coaching.Teacher;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.LearnState;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Screen;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Troubles;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.pages.Page;

/** The presenter of the Learn screen.  */
public final class LearnLogic implements IUserInterfaceContract.Learn.EventListener, ScreenLogic, Course {
    private final IUserInterfaceContract.Learn.View view;
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Map<Technique, Exercise> examples = new EnumMap<>(Technique.class);
    private final Syllabus syllabus = new Syllabus(technique -> Optional.ofNullable(examples.get(technique)), this);
    private final Job working;
    private Showing showing = new Showing.Lessons();

    /** Whether the player has picked a lesson. Until then the list follows the suggestion. */
    private boolean picked;

    /** Whether what is being worked on was asked for, and is not just the example beside the list. */
    private boolean awaited;

    public LearnLogic(IUserInterfaceContract.Learn.View view, Services services, Host host, Consumer<SudokuGame> play) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.play = play;
        working = new Job(services);
    }

    public void teach(Technique technique) {
        pick(technique);
        openLesson(technique, new CardButton("resume", () -> {
            showLessons();
            host.onScreen(Screen.PLAY);
        }));
    }

    @Override
    public void drill(Technique technique) {
        pick(technique);
        long seed = services.seeds().getAsLong();
        await(
                budget -> Teacher.drill(technique, seed, budget),
                exercise -> showing = new Showing.Drilling(new Drill(exercise, this)));
    }

    @Override
    public void beginFirstSteps() {
        new GameStarter(services, host, play).startFirstSteps();
    }

    @Override
    public void onEnter() {
        services.storage().loadProgress(services.onUi(stored -> {
            Troubles.of(stored, Stored.PROGRESS).ifPresent(host::warn);
            stored.value().ifPresent(syllabus::show);
            if (!picked && showing instanceof Showing.Lessons && stored.value().isPresent()) {
                syllabus.turnTo(Teacher.suggestion(stored.value().get()));
            }
            preview();
        }));
        refresh();
    }

    @Override
    public void onLeave() {
        working.cancel();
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
        refresh();
    }

    @Override
    public void onNudge() {
        inDrill(Drill::nudge);
    }

    @Override
    public void read(Technique technique) {
        openLesson(technique, new CardButton("all-lessons", this::showLessons));
    }

    @Override
    public void playWith(Technique technique) {
        long seed = services.seeds().getAsLong();
        await(budget -> Teacher.puzzle(technique, seed, budget), this::start);
    }

    @Override
    public void playSuggested() {
        long seed = services.seeds().getAsLong();
        Progress progress = syllabus.progress();
        await(budget -> Teacher.puzzleFor(progress, seed, budget), this::start);
    }

    @Override
    public void onPick(int index) {
        picked = true;
        working.cancel();
        syllabus.turnTo(index);
        preview();
    }

    @Override
    public void onMove(int rows, int columns, boolean extend) {
        if (showing instanceof Showing.Reading reading) {
            reading.lesson().turn(rows + columns);
            creditReading();
            refresh();
        } else if (showing instanceof Showing.Drilling) {
            inDrill(open -> open.select(now -> now.moved(rows, columns, extend)));
        } else {
            onPick(syllabus.index() + rows + columns);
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
        inDrill(open -> open.mark(open.selection().cells(), digit));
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

    @Override
    public void onDeselect() {
        showLessons();
    }

    @Override
    public void showLessons() {
        working.cancel();
        showing = new Showing.Lessons();
        preview();
    }

    @Override
    public void refresh() {
        Page page = showing instanceof Showing.Reading reading
                ? reading.lesson().page()
                : drill().map(Drill::page).orElseGet(syllabus::page);
        Optional<Drill> waiting = drill().filter(Drill::isWaiting);
        BoardPainter painter = new BoardPainter(page.picture()
                .orElseGet(() ->
                        Picture.of(Draft.blank(GridKind.USUAL.size()).puzzle(), Grid.empty(GridKind.USUAL.size()))));
        waiting.ifPresent(open -> painter.select(open.selection(), 0, host.settings()));
        view.render(new LearnState(
                painter.explain(page.marks()).paint(),
                waiting.map(open -> KeypadState.of(
                        Mode.DIGIT,
                        GameLogic.remaining(open.exercise().position().digits()),
                        0)),
                awaited && working.isSlow()
                        ? Card.of(
                                Card.Tone.QUIET,
                                Message.of("learn.working"),
                                new CardButton("close", this::showLessons))
                        : page.card()));
    }

    private void pick(Technique technique) {
        picked = true;
        syllabus.turnTo(technique);
    }

    private void creditReading() {
        if (showing instanceof Showing.Reading reading && reading.lesson().isAtEnd() && !reading.credited()) {
            showing = new Showing.Reading(reading.lesson(), true);
            credit(reading.lesson().technique(), Progress.Skill.READ);
        }
    }

    private Optional<Drill> drill() {
        return showing instanceof Showing.Drilling drilling ? Optional.of(drilling.drill()) : Optional.empty();
    }

    private void preview() {
        syllabus.technique()
                .filter(technique -> !examples.containsKey(technique) && !working.isRunning())
                .ifPresent(technique -> {
                    awaited = false;
                    working.start(budget -> Teacher.example(technique, budget), found -> {
                        found.ifPresent(example -> examples.put(technique, example));
                        refresh();
                    });
                });
        refresh();
    }

    private void openLesson(Technique technique, CardButton leave) {
        Optional<Exercise> known = Optional.ofNullable(examples.get(technique));
        await(budget -> known.or(() -> Teacher.example(technique, budget)), example -> {
            examples.put(technique, example);
            showing = new Showing.Reading(new LessonTour(example, this, leave), false);
        });
    }

    @Override
    public void judge(Drill open) {
        List<Candidate> marks = open.marks();
        if (marks.isEmpty()) {
            host.toast(Message.of("drill.unmarked"));
        } else if (open.isWaiting()) {
            await(
                    budget -> Optional.of(Teacher.judge(open.exercise(), marks, budget)),
                    judgement -> credit(open.technique(), open.settle(judgement)));
        }
    }

    @Override
    public void credit(Technique technique, Progress.Skill gained) {
        if (!gained.equals(Progress.Skill.NONE)) {
            Progress more = Progress.of(technique, gained);
            syllabus.show(syllabus.progress().plus(more));
            services.storage().addProgress(more);
        }
        if (gained.right() > 0) {
            Progress.Skill skill = syllabus.progress().with(technique);
            host.toast(
                    skill.isLearned()
                            ? Message.of("learn.tally.learned", technique.title())
                            : Message.of("learn.tally", Term.count(skill.right())));
        }
    }

    private void start(RatedPuzzle rated) {
        play.accept(services.newGame(rated, new Origin.Generated()));
    }

    private void inDrill(Consumer<Drill> action) {
        // An answer that is still being judged is no longer the one on the board.
        drill().ifPresent(open -> {
            working.cancel();
            action.accept(open);
        });
        refresh();
    }

    private <T> void await(Function<Budget, Optional<T>> work, Consumer<T> done) {
        awaited = true;
        working.start(work, found -> {
            found.ifPresentOrElse(done, () -> host.toast(Message.of("learn.not-found")));
            refresh();
        });
    }
}
