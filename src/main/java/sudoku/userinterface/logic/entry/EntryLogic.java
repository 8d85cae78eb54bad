package sudoku.userinterface.logic.entry;

import java.util.Optional;
import java.util.function.Consumer;
import sudoku.computationlogic.GameLogic;
import sudoku.formats.Base64Format;
import sudoku.formats.FormatException;
import sudoku.formats.LineFormat;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.Coordinates;
import sudoku.problemdomain.Draft;
import sudoku.problemdomain.Frame;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.GridKind;
import sudoku.problemdomain.Loaded;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Origin;
import sudoku.problemdomain.Position;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.RatedPuzzle;
import sudoku.problemdomain.Role;
import sudoku.problemdomain.Settings;
import sudoku.problemdomain.SudokuGame;
import sudoku.problemdomain.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CellState;
import sudoku.userinterface.Choice;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.Mode;
import sudoku.userinterface.logic.BoardPainter;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Page;
import sudoku.userinterface.logic.Picture;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Selection;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Troubles;

/** The presenter of the screen for entering a puzzle. */
public final class EntryLogic implements IUserInterfaceContract.Entry.EventListener, ScreenLogic {
    private static final int FLASH_TICKS = 3;

    private final IUserInterfaceContract.Entry.View view;
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Examiner examiner;
    private final Workbench workbench;
    private final Job reading;
    private Drafts drafts = new Drafts(Draft.blank(GridKind.USUAL.size()));

    /** Cells selected besides the cursor's, to be erased together. */
    private CellSet alsoSelected = CellSet.NONE;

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
        examiner = new Examiner(new Job(services), this::render);
        workbench = new Workbench(
                services, host, examiner, givens -> change(draft().withGivens(givens), drafts.cursor()), this::render);
        reading = new Job(services);
        examiner.examine(draft().puzzle());
        services.storage().loadDraft(services.onUi(this::restore));
    }

    /** Takes a puzzle from elsewhere in place of the draft, which undo brings back. */
    public void examine(Puzzle puzzle) {
        change(new Draft(puzzle, ""), 0);
    }

    @Override
    public void onDigit(int digit) {
        int cell = drafts.cursor();
        Geometry geometry = draft().geometry();
        if (!canType()) {
            return;
        }
        CellSet clashing = geometry.peers(cell).and(draft().givens().cellsWith(digit));
        if (!geometry.allDigits().contains(digit)) {
            refuse(Frame.of("refused.digit", Term.digit(digit), Term.count(geometry.size())));
        } else if (clashing.isEmpty()) {
            type(digit);
        } else {
            refuse(Frame.of("refused.repeat", Term.digit(digit), Term.cells(geometry, clashing, Role.REMOVE))
                    .markingCells(clashing, Role.REMOVE));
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
        if (canType()) {
            type(0);
        }
    }

    @Override
    public void onBackspace() {
        int previous = Math.max(0, drafts.cursor() - 1);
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
        workbench
                .tour()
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
            workbench.choose(choice, draft().puzzle());
            render();
        }
    }

    @Override
    public void onPick(int index) {
        workbench.tour().ifPresent(tour -> tour.turnTo(index));
        render();
    }

    @Override
    public void onSize(int size) {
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
                    try (PuzzleReader reader = PuzzleReader.ofText(text)) {
                        Puzzle puzzle = reader.next().orElseThrow().puzzle();
                        return () -> change(new Draft(puzzle, draft().name()), 0);
                    } catch (FormatException e) {
                        return () -> remark(Page.of(
                                Card.of(Card.Tone.BAD, Message.of("entry.unreadable", e.reason()), Choice.CLOSE)));
                    }
                },
                Runnable::run);
    }

    @Override
    public void onRandomGrid() {
        workbench.randomGrid(draft().geometry());
    }

    @Override
    public void onToggleCandidates() {
        host.onSettings(now -> now.with(Settings.Option.DRAFT_CANDIDATES, !now.has(Settings.Option.DRAFT_CANDIDATES)));
    }

    @Override
    public void onCopyLine() {
        host.copy(LineFormat.write(draft().givens()), Message.of("copied.givens"));
    }

    @Override
    public void onCopyBase64() {
        host.copy(Base64Format.write(draft().givens()), Message.of("copied.base64"));
    }

    @Override
    public void onName(String name) {
        drafts.rename(name);
        services.storage().saveDraft(draft());
    }

    @Override
    public void onPlay() {
        workbench.close();
        examiner.whenKnown(findings -> {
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
remark(Page.of(Card.of(Card.Tone.BAD, Message.of("entry.unplayable"), page.card().body(), page.card().choices()), page.marks()));
            }
        });
        render();
    }

    @Override
    public void onTick() {
        examiner.onTick();
        if (flash > 0 && --flash == 0) {
            render();
        }
    }

    @Override
public void onLeave() {
    examiner.forgetWaiting();
}

@Override
    public void refresh() {
        render();
    }

    private Draft draft() {
        return drafts.draft();
    }

    private Selection selection() {
        int cursor = Math.min(drafts.cursor(), draft().geometry().cellCount() - 1);
        return new Selection(draft().geometry(), alsoSelected.with(cursor), cursor);
    }

    /** If a puzzle has come from elsewhere meanwhile, the stored draft is what undo brings back. */
    private void restore(Loaded<Draft> stored) {
        Troubles.of(stored, "draft").ifPresent(host::warn);
        stored.value().ifPresent(first -> {
            Drafts meanwhile = drafts;
            edit(() -> {
                drafts = new Drafts(first);
                if (meanwhile.canUndo()) {
                    drafts.change(meanwhile.draft(), meanwhile.cursor());
                }
            });
        });
    }

    /** A key past the last cell means that one too many was typed somewhere, which must not go unnoticed. */
    private boolean canType() {
        if (workbench.tour().isEmpty() && drafts.isAtEnd()) {
            refuse(Frame.of("refused.end"));
        }
        return workbench.tour().isEmpty() && !drafts.isAtEnd();
    }

    private void type(int digit) {
    CellSet marked = refusing;
    change(draft().withGivens(draft().givens().with(drafts.cursor(), digit)), drafts.cursor() + 1);
    if (!marked.isEmpty()) {
        refusing = marked;
        Frame frame = Frame.of("refused.earlier", Term.cells(draft().geometry(), marked, Role.REMOVE)).markingCells(marked, Role.REMOVE);
        remark(Page.of(Card.of(Card.Tone.BAD, frame.message(), Choice.CLOSE), frame.marks()));
    }
}

private void erase(CellSet cells, int cursor) {
        if (workbench.tour().isEmpty()) {
            change(draft().withGivens(draft().givens().without(cells)), cursor);
        }
    }

    private void select(Selection next) {
        if (workbench.tour().isEmpty()) {
            drafts.change(draft(), next.cursor());
            alsoSelected = next.cells();
            forgetRemark();
render();
        }
    }

    private void refuse(Frame why) {
        flash = FLASH_TICKS;
refusing = refusing.isEmpty() ? CellSet.of(selection().cursor()) : refusing;
        remark(Page.of(Card.of(Card.Tone.BAD, why.message()), why.marks()));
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
        play.accept(GameLogic.adopt(services.newGame(rated, new Origin.Entered()).withName(draft().name()), Position.start(rated.puzzle())));
        onClear();
    }

    private void change(Draft next, int cursor) {
        edit(() -> drafts.change(next, cursor));
    }

    /** The one way in which the draft changes: replace it, save it, have it examined, show it. */
    private void edit(Runnable change) {
        Draft before = draft();
        change.run();
        alsoSelected = CellSet.NONE;
        forgetRemark();
        workbench.close();
        if (!draft().equals(before)) {
            services.storage().saveDraft(draft());
            examiner.examine(draft().puzzle());
        }
        render();
    }

    private void render() {
        Puzzle puzzle = draft().puzzle();
        Findings findings = examiner.findings(puzzle);
        Page page = remark.or(workbench::page).orElseGet(() -> VerdictPages.of(findings, puzzle));
        BoardPainter painter = page.picture().map(BoardPainter::new).orElseGet(() -> painter(puzzle, findings));
        
        view.render(new EntryState(
                Geometry.CLASSIC_SIZES,
                painter.explain(page.marks()).paint(),
                new KeypadState(Mode.DIGIT, GameLogic.remaining(puzzle.givens()), 0),
                draft().name(),
                drafts.canUndo(),
                drafts.canRedo(),
                workbench.tour().isPresent(),
                page.card()));
    }

    private BoardPainter painter(Puzzle puzzle, Findings findings) {
        Settings settings = host.settings();
        return new BoardPainter(
                        settings.has(Settings.Option.DRAFT_CANDIDATES)
                                ? Picture.of(Position.start(puzzle))
                                : Picture.of(puzzle, puzzle.givens()))
                .select(selection(), 0, settings.with(Settings.Option.HIGHLIGHT_DIGIT, false))
                .flag(CellState.Flag.MISTAKE, puzzle.conflicts(puzzle.givens()))
                .flag(CellState.Flag.UNSETTLED, VerdictPages.shaded(findings, puzzle))
                .flag(CellState.Flag.REFUSED, flash > 0 ? CellSet.of(selection().cursor()) : CellSet.NONE);
    }
}
