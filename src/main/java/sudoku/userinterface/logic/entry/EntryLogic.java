package sudoku.userinterface.logic.entry;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Mode;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.PuzzleCopier;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** The presenter of the screen for entering a puzzle. */
public final class EntryLogic implements IUserInterfaceContract.Entry.EventListener, ScreenLogic {

    private final IUserInterfaceContract.Entry.View view;
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final DraftChecker checker;
    private final DraftCard card;
    private final DraftActions actions;
    private final GivensMaker maker;
    private final DraftReader reader;
    private DraftHistory drafts = new DraftHistory(Draft.blank(GridKind.USUAL.size()));

    private final Typist typist = new Typist();

    public EntryLogic(IUserInterfaceContract.Entry.View view, Services services, Host host, Consumer<SudokuGame> play) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.play = play;
        checker = new DraftChecker(
                new Job(services), () -> host.settings().has(Settings.Option.SHOW_NEEDLESS), this::render);
        card = new DraftCard(new Job(services), checker, this::render);
        Consumer<Grid> give = givens -> replaceGrid(draft().withGivens(givens), drafts.cursor());
        actions = new DraftActions(host, checker, card, () -> draft().puzzle(), give);
        maker = new GivensMaker(services, host, card, () -> draft().puzzle(), give);
        reader = new DraftReader(services, card, new Job(services));
        checker.examine(draft());
        services.storage().loadDraft(services.onUi(this::restore));
    }

    /** Takes a puzzle from elsewhere in place of the draft, which undo brings back. */
    public void examine(PortablePuzzle portable) {
        replaceGrid(Draft.of(portable.puzzle(), portable.name()), 0);
        // A grid from outside is all there is, so the card must not say to keep going.
        checker.whenKnown(findings -> {
            if (findings instanceof Findings.Several several && VerdictPages.isBeingTyped(several, portable.puzzle())) {
                onPlay();
            }
        });
    }

    @Override
    public void onDigit(int digit) {
        type(caret -> typist.tool().type(caret, digit));
    }

    /** A letter typed with Shift is the same letter. */
    @Override
    public void onMark(Mode mode, int digit) {
        if (mode == Mode.CORNER) {
            onDigit(digit);
        }
    }

    @Override
    public void onZero() {
        onDigit(0);
    }

    @Override
    public void onSkip() {
        draw(PatternTour::toggle);
        type(typist.tool()::skip);
    }

    @Override
    public void onTool(EntryState.Tool tool) {
        typist.take(tool);
        amend(draft(), 0);
    }

    @Override
    public void onSwitch(List<Clue> clues) {
        Layout layout = draft().layout();
        amend(
                draft().withLayout(
                                layout.clues().containsAll(clues) ? layout.minus(clues::contains) : layout.plus(clues)),
                drafts.cursor());
    }

    @Override
    public void onRule(Rule rule) {
        typist.take(rule);
        select(selection().moved(0, 0, false), EntryTool.Reach.MOVE);
    }

    @Override
    public void onToggleSetter() {
        boolean open = !showsSetterTools();
        typist.take(open ? typist.tool().id() : EntryState.Tool.DIGITS);
        host.onSettings(now -> now.with(Settings.Option.SETTER_TOOLS, open));
        render();
    }

    @Override
    public void onBackspace() {
        int previous = typist.tool().behind(typist.caret(drafts));
        erase(CellSet.of(previous), previous);
    }

    @Override
    public void onErase() {
        erase(selection().cells(), selection().cursor());
    }

    @Override
    public void onPress(Coordinates cell, boolean add) {
        draw(pattern -> pattern.press(cell));
        select(selection().pressed(cell, add), add ? EntryTool.Reach.ADD : EntryTool.Reach.PRESS);
    }

    @Override
    public void onDrag(Coordinates cell) {
        draw(pattern -> pattern.drag(cell));
        if (typist.tool().selected().isEmpty()) {
            onTrace(cell);
        }
    }

    @Override
    public void onTrace(Coordinates cell) {
        select(selection().dragged(cell), EntryTool.Reach.EXTEND);
    }

    @Override
    public void onRelease() {
        typist.tool().released(typist.caret(drafts)).ifPresent(outcome -> type(caret -> outcome));
    }

    @Override
    public void onMove(int rows, int columns, boolean extend) {
        card.tour()
                .ifPresentOrElse(
                        tour -> {
                            tour.move(rows, columns);
                            render();
                        },
                        () -> select(
                                selection().moved(rows, columns, extend),
                                extend ? EntryTool.Reach.EXTEND : EntryTool.Reach.MOVE));
    }

    @Override
    public void onDeselect() {
        typist.tool().abandon(selection().cursor());
        amend(draft(), drafts.cursor());
    }

    @Override
    public void onButton(CardButton button) {
        card.forgetRemark();
        button.effect().run();
        render();
    }

    @Override
    public void onFile(Path file) {
        host.onFile(file);
    }

    @Override
    public void onImage(PagePicture image) {
        host.onImage(image);
    }

    @Override
    public void onTask(EntryState.Task task) {
        switch (task) {
            case SOLVE_CELL -> actions.solveCell();
            case SOLVE_ALL -> actions.solveAll();
            case SOLUTIONS -> actions.listSolutions();
            case RANDOM_GRID -> maker.randomGrid();
            case PATTERN -> maker.drawPattern();
            case CANDIDATES -> toggle(Settings.Option.DRAFT_CANDIDATES);
            case NEEDLESS -> {
                toggle(Settings.Option.SHOW_NEEDLESS);
                checker.examine(draft());
            }
        }
    }

    @Override
    public void onPick(int index) {
        card.tour().ifPresent(tour -> tour.turnTo(index));
        render();
    }

    @Override
    public void onSize(int size) {
        // Sizes without boxes can only be jigsaws.
        typist.take(Geometry.CLASSIC_SIZES.contains(size) ? typist.tool().id() : EntryState.Tool.REGIONS);
        Draft before = draft();
        replaceGrid(Draft.blank(size).withName(draft().name()), 0);
        if (!before.givens().filled().isEmpty()) {
            host.toast(Message.of("entry.resized"), new Offer(Message.of("offer.undo"), () -> replaceGrid(before, 0)));
        }
    }

    @Override
    public void onUndo() {
        commit(() -> typist.leap(drafts, DraftHistory::undo));
    }

    @Override
    public void onRedo() {
        commit(() -> typist.leap(drafts, DraftHistory::redo));
    }

    @Override
    public void onClear() {
        replaceGrid(Draft.blank(draft().geometry().size()), 0);
    }

    @Override
    public void onPaste(String text) {
        reader.read(
                text,
                read -> replaceGrid(Draft.of(read.puzzle(), read.name().isEmpty() ? draft().name() : read.name()), 0));
    }

    @Override
    public void onCopyLine() {
        PuzzleCopier.copy(portable(), Format.LINE, services, host);
    }

    @Override
    public void onCopyBase64() {
        PuzzleCopier.copy(portable(), Format.BASE64, services, host);
    }

    @Override
    public Optional<Subject> subject() {
        return Optional.of(Subject.of("subject.draft", portable()));
    }

    private PortablePuzzle portable() {
        return PortablePuzzle.of(draft().puzzle()).named(draft().name());
    }

    @Override
    public void onName(String name) {
        drafts.rename(name);
        services.storage().saveDraft(draft());
    }

    @Override
    public void onEnterKey() {
        Optional<CardButton> offered =
                card.page().flatMap(page -> page.card().buttons().stream().findFirst());
        if (offered.isPresent()) {
            onButton(offered.get());
        } else if (typist.tool().isDrawing()) {
            type(typist.tool()::finish);
        } else if (typist.tool().unfinished(draft()).isPresent()) {
            // After a sum, Enter is taken to mean that the cage is done.
            onSkip();
        } else {
            onPlay();
        }
    }

    @Override
    public void onPlay() {
        card.close();
        actions.play(this::start, maker);
        render();
    }

    @Override
    public void onTick() {
        checker.onTick();
    }

    @Override
    public void onLeave() {
        checker.forgetWaiting();
    }

    @Override
    public void refresh() {
        render();
    }

    private void toggle(Settings.Option option) {
        host.onSettings(now -> now.toggled(option));
    }

    private void draw(Consumer<PatternTour> stroke) {
        card.tour(PatternTour.class).ifPresent(pattern -> {
            stroke.accept(pattern);
            render();
        });
    }

    private boolean showsSetterTools() {
        return host.settings().has(Settings.Option.SETTER_TOOLS)
                || typist.tool().id() != EntryState.Tool.DIGITS;
    }

    private Draft draft() {
        return drafts.draft();
    }

    private Selection selection() {
        return typist.caret(drafts).selection();
    }

    /** If a puzzle has come from elsewhere meanwhile, the stored draft is what undo brings back. */
    private void restore(Loaded<Draft> stored) {
        LoadWarnings.of(stored, Stored.DRAFT).ifPresent(host::warn);
        stored.value().ifPresent(first -> {
            DraftHistory meanwhile = drafts;
            commit(() -> {
                drafts = new DraftHistory(first);
                if (meanwhile.canUndo()) {
                    drafts.change(meanwhile.draft(), meanwhile.cursor(), meanwhile.toRepair());
                }
            });
        });
    }

    private void erase(CellSet cells, int cursor) {
        if (card.tour().isEmpty()) {
            commit(() -> typist.erase(cells, cursor, drafts));
        }
    }

    private void select(Selection next, EntryTool.Reach how) {
        if (card.tour().isEmpty()) {
            typist.reach(next, how, drafts);
            card.forgetRemark();
            render();
        }
    }

    private void type(Function<Caret, EntryTool.Outcome> key) {
        if (card.tour().isEmpty()) {
            EntryTool.Outcome outcome = key.apply(typist.caret(drafts));
            commit(() -> typist.apply(outcome, drafts));
            outcome.objection()
                    .ifPresent(why -> card.remark(Page.of(Card.of(Card.Tone.BAD, why.message()), why.marks())));
        }
    }

    /** The draft has become a game, so the grid is free for the next one. */
    private void start(RatedPuzzle rated) {
        play.accept(GameLogic.adopt(
                services.newGame(rated, new Origin.Entered()),
                PortablePuzzle.of(rated.puzzle()).named(draft().name())));
        typist.take(EntryState.Tool.DIGITS);
        onClear();
    }

    /** Another grid takes the draft's place, so no cell of the old one waits for repair. */
    private void replaceGrid(Draft next, int cursor) {
        typist.select(CellSet.NONE);
        commit(() -> typist.leap(drafts, history -> history.change(next, cursor, CellSet.NONE)));
    }

    private void amend(Draft next, int cursor) {
        typist.select(CellSet.NONE);
        commit(() -> drafts.change(next, cursor, drafts.toRepair()));
    }

    /** The one way in which the draft changes: replace it, save it, have it examined, show it. */
    private void commit(Runnable change) {
        Draft before = draft();
        change.run();

        card.close();
        if (!draft().equals(before)) {
            services.storage().saveDraft(draft());
            checker.examine(draft());
        }
        render();
    }

    private void render() {
        EntryScene scene = new EntryScene(
                draft(), typist.tool(), selection(), checker.findings(draft().puzzle()), drafts.toRepair());
        Page page = card.page().orElseGet(() -> scene.page(actions, maker, showsSetterTools()));

        view.render(new EntryState(
                typist.tool().id(),
                typist.rule(),
                scene.board(page, card.tour(PatternTour.class).isPresent(), host.settings()),
                typist.tool().keypad(draft()),
                draft().name(),
                drafts.canUndo(),
                drafts.canRedo(),
                showsSetterTools(),
                card.tour().isPresent(),
                card.page().filter(open -> !open.card().buttons().isEmpty()).isPresent(),
                page.card().in(host.settings().coaching().notation())));
    }
}
