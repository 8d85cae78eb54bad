package sudoku.userinterface.logic.entry;

import java.util.Optional;
import java.util.function.Consumer;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Mode;
import sudoku.userinterface.logic.Exports;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.Troubles;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** The presenter of the screen for entering a puzzle. */
public final class EntryLogic implements IUserInterfaceContract.Entry.EventListener, ScreenLogic {
    private static final int FLASH_TICKS = 3;

    private final IUserInterfaceContract.Entry.View view;
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final DraftChecker checker;
    private final DraftActions actions;
    private final Job reading;
    private DraftHistory drafts = new DraftHistory(Draft.blank(GridKind.USUAL.size()));

    private final Typist typist = new Typist();

    /** What is said about the last key, until the next. */
    private Optional<Page> remark = Optional.empty();

    /** The cell that refused a digit. It stays marked while typing goes on, since all that follows may be a cell early. */
    private CellSet refusing = CellSet.NONE;

    private int flash;

    public EntryLogic(IUserInterfaceContract.Entry.View view, Services services, Host host, Consumer<SudokuGame> play) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.play = play;
        checker = new DraftChecker(new Job(services), this::render);
        actions = new DraftActions(
                services, host, checker, givens -> change(draft().withGivens(givens), drafts.cursor()), this::render);
        reading = new Job(services);
        checker.examine(draft());
        services.storage().loadDraft(services.onUi(this::restore));
    }

    /** Takes a puzzle from elsewhere in place of the draft, which undo brings back. */
    public void examine(Puzzle puzzle) {
        change(Draft.of(puzzle, ""), 0);
    }

    @Override
    public void onDigit(int digit) {
        if (actions.tour().isPresent()) {
            return;
        }
        Typist.Outcome outcome = typist.type(drafts, digit);
        if (outcome instanceof Typist.Outcome.Refused refused) {
            refuse(refused.why());
        } else if (outcome instanceof Typist.Outcome.Changed changed) {
            CellSet marked = refusing;
            edit(() -> drafts.change(changed.draft(), changed.cursor()));
            if (!marked.isEmpty() && typist.tool() == EntryState.Tool.DIGITS) {
                refusing = marked;
                Frame frame = earlierRefusal();
                remark(Page.of(Card.of(Card.Tone.BAD, frame.message(), Choice.CLOSE), frame.marks()));
            }
        }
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
        if (typist.tool() == EntryState.Tool.CAGES) {
            select(Selection.of(draft().geometry(), Math.max(0, uncaged().first())));
        } else {
            onDigit(0);
        }
    }

    @Override
    public void onTool(EntryState.Tool tool) {
        typist.take(tool);
        change(draft(), 0);
    }

    @Override
    public void onDiagonals() {
        Layout layout = draft().layout();
        change(
                draft().withLayout(
                                layout.clues().stream().anyMatch(Rules.DIAGONALS::contains)
                                        ? layout.minus(Rules.DIAGONALS::contains)
                                        : layout.plus(Rules.DIAGONALS)),
                drafts.cursor());
    }

    @Override
    public void onBackspace() {
        int previous = typist.tool() == EntryState.Tool.CAGES ? selection().cursor() : Math.max(0, drafts.cursor() - 1);
        erase(CellSet.of(previous), previous);
    }

    @Override
    public void onErase() {
        erase(selection().cells(), selection().cursor());
    }

    @Override
    public void onPress(Coordinates cell, boolean add) {
        select(selection().pressed(cell, add));
    }

    @Override
    public void onDrag(Coordinates cell) {
        select(selection().dragged(cell));
    }

    @Override
    public void onMove(int rows, int columns, boolean extend) {
        actions.tour()
                .ifPresentOrElse(
                        tour -> onPick(tour.index() + rows + columns),
                        () -> select(selection().moved(rows, columns, extend)));
    }

    @Override
    public void onDeselect() {
        change(draft(), drafts.cursor());
    }

    @Override
    public void onChoice(Choice choice) {
        forgetRemark();
        if (choice == Choice.PLAY_ANYWAY) {
            start(new RatedPuzzle(draft().puzzle(), Optional.empty(), Optional.empty()));
        } else {
            actions.choose(choice, draft().puzzle());
            render();
        }
    }

    @Override
    public void onPick(int index) {
        actions.tour().ifPresent(tour -> tour.turnTo(index));
        render();
    }

    @Override
    public void onSize(int size) {
        // Sizes without boxes can only be jigsaws.
        typist.take(Geometry.CLASSIC_SIZES.contains(size) ? typist.tool() : EntryState.Tool.REGIONS);
        change(Draft.blank(size).withName(draft().name()), 0);
    }

    @Override
    public void onUndo() {
        edit(drafts::undo);
    }

    @Override
    public void onRedo() {
        edit(drafts::redo);
    }

    @Override
    public void onClear() {
        change(Draft.blank(draft().geometry().size()), 0);
    }

    @Override
    public void onPaste(String text) {
        reading.<Runnable>start(
                budget -> {
                    try (PuzzleReader reader = PuzzleReader.ofText(text, SudokuSolver::isUnique)) {
                        Puzzle puzzle = reader.next().orElseThrow().puzzle();
                        return () -> change(Draft.of(puzzle, draft().name()), 0);
                    } catch (FormatException e) {
                        return () -> remark(Page.of(
                                Card.of(Card.Tone.BAD, Message.of("entry.unreadable", e.reason()), Choice.CLOSE)));
                    }
                },
                Runnable::run);
    }

    @Override
    public void onRandomGrid() {
        actions.randomGrid(draft().geometry());
    }

    @Override
    public void onToggleCandidates() {
        host.onSettings(now -> now.with(Settings.Option.DRAFT_CANDIDATES, !now.has(Settings.Option.DRAFT_CANDIDATES)));
    }

    @Override
    public void onCopyLine() {
        Exports.copy(PortablePuzzle.of(draft().puzzle()), Format.LINE, host);
    }

    @Override
    public void onCopyBase64() {
        Exports.copy(PortablePuzzle.of(draft().puzzle()), Format.BASE64, host);
    }

    @Override
    public Optional<Subject> subject() {
        return Optional.of(
                Subject.of("subject.draft", PortablePuzzle.of(draft().puzzle()).named(draft().name())));
    }

    @Override
    public void onName(String name) {
        drafts.rename(name);
        services.storage().saveDraft(draft());
    }

    @Override
    public void onEnterKey() {
        Optional<Choice> offered = remark.or(actions::page)
                .flatMap(page -> page.card().choices().stream().findFirst());
        if (offered.isPresent()) {
            onChoice(offered.get());
        } else if (typist.tool() == EntryState.Tool.CAGES && !uncaged().isEmpty()) {
            // After a sum, Enter is taken to mean that the cage is done.
            onSkip();
        } else {
            onPlay();
        }
    }

    @Override
    public void onPlay() {
        actions.close();
        checker.whenKnown(findings -> {
            if (findings instanceof Findings.Several several) {
                remark(Page.of(Card.of(
                        Card.Tone.BAD,
                        Message.of("entry.ambiguous", VerdictPages.count(several.solutions())),
                        Choice.PLAY_ANYWAY,
                        Choice.CLOSE)));
            } else if (findings instanceof Findings.Unique unique
                    && !draft().givens().isFull()) {
                start(unique.puzzle());
            } else {
                Page page = VerdictPages.of(findings, draft().puzzle());
                remark(Page.of(
                        Card.of(
                                Card.Tone.BAD,
                                Message.of("entry.unplayable"),
                                page.card().body(),
                                page.card().choices()),
                        page.marks()));
            }
        });
        render();
    }

    @Override
    public void onTick() {
        checker.onTick();
        if (flash > 0 && --flash == 0) {
            render();
        }
    }

    @Override
    public void onLeave() {
        checker.forgetWaiting();
    }

    @Override
    public void refresh() {
        render();
    }

    private Draft draft() {
        return drafts.draft();
    }

    private CellSet uncaged() {
        return Cage.in(draft().layout()).stream()
                .map(Cage::cells)
                .reduce(draft().geometry().allCells(), CellSet::minus);
    }

    private Selection selection() {
        return typist.selection(drafts);
    }

    /** If a puzzle has come from elsewhere meanwhile, the stored draft is what undo brings back. */
    private void restore(Loaded<Draft> stored) {
        Troubles.of(stored, Stored.DRAFT).ifPresent(host::warn);
        stored.value().ifPresent(first -> {
            DraftHistory meanwhile = drafts;
            edit(() -> {
                drafts = new DraftHistory(first);
                if (meanwhile.canUndo()) {
                    drafts.change(meanwhile.draft(), meanwhile.cursor());
                }
            });
        });
    }

    private void erase(CellSet cells, int cursor) {
        if (actions.tour().isEmpty()) {
            change(typist.erased(draft(), cells), cursor);
        }
    }

    private void select(Selection next) {
        if (actions.tour().isEmpty()) {
            drafts.change(draft(), next.cursor());
            typist.select(next.cells());
            forgetRemark();
            render();
        }
    }

    private void refuse(Frame why) {
        flash = FLASH_TICKS;
        refusing = refusing.isEmpty() ? CellSet.of(selection().cursor()) : refusing;
        // Further on, a refusal most likely follows from the first, which is the one to mend.
        Frame told = refusing.contains(selection().cursor()) ? why : earlierRefusal();
        remark(Page.of(Card.of(Card.Tone.BAD, told.message()), told.marks()));
    }

    private Frame earlierRefusal() {
        return Frame.of("refused.earlier", Term.cells(draft().geometry(), refusing, Role.REMOVE))
                .markingCells(refusing, Role.REMOVE);
    }

    private void forgetRemark() {
        remark = Optional.empty();
        refusing = CellSet.NONE;
        flash = 0;
    }

    private void remark(Page page) {
        remark = Optional.of(page);
        render();
    }

    /** The draft has become a game, so the grid is free for the next one. */
    private void start(RatedPuzzle rated) {
        play.accept(GameLogic.adopt(
                services.newGame(rated, new Origin.Entered()).withName(draft().name()),
                PortablePuzzle.of(rated.puzzle())));
        typist.take(EntryState.Tool.DIGITS);
        onClear();
    }

    private void change(Draft next, int cursor) {
        typist.select(CellSet.NONE);
        edit(() -> drafts.change(next, cursor));
    }

    /** The one way in which the draft changes: replace it, save it, have it examined, show it. */
    private void edit(Runnable change) {
        Draft before = draft();
        change.run();

        forgetRemark();
        actions.close();
        if (!draft().equals(before)) {
            services.storage().saveDraft(draft());
            checker.examine(draft());
        }
        render();
    }

    private void render() {
        EntryScene scene =
                new EntryScene(draft(), typist.tool(), selection(), checker.findings(draft().puzzle()), flash > 0);
        Page page = remark.or(actions::page).orElseGet(scene::page);
        BoardPainter painter = page.picture().map(BoardPainter::new).orElseGet(() -> scene.painter(host.settings()));
        view.render(new EntryState(
                typist.tool(),
                painter.explain(page.marks()).paint(),
                scene.keypad(),
                draft().name(),
                drafts.canUndo(),
                drafts.canRedo(),
                actions.tour().isPresent(),
                page.card()));
    }
}
