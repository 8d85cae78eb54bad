package sudoku.userinterface.logic.play;

import java.util.List;
import java.util.Optional;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.Scribbling;
import sudoku.computationlogic.Trying;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.Filter;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Marker;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Tool;
import sudoku.userinterface.ToolsState;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** The tools of one game. */
final class Workbench implements IUserInterfaceContract.ToolListener {
    private final CurrentGame current;
    private final Hand hand;
    private final OpenPages open;
    private final Host host;
    private final GameStarter starter;
    private boolean summing;
    private boolean awaitingDigit;
    private ToolsState.Question question;

    Workbench(CurrentGame current, Hand hand, OpenPages open, Host host, GameStarter starter) {
        this.current = current;
        this.hand = hand;
        this.open = open;
        this.host = host;
        this.starter = starter;
        question = new ToolsState.Question(current.game().geometry().size(), 3, 10);
    }

    @Override
    public void onTool(Tool tool) {
        SudokuGame game = current.game();
        Filter filter = game.filter();
        awaitingDigit = tool == Tool.SHOW_DIGIT && !awaitingDigit;
        Runnable effect = switch (tool) {
            case TOOLS -> () -> show(!isOpen() || open.isOpen(), summing);
            case SUMS -> () -> show(true, !(summing && isOpen()));
            case NEXT_DIGIT -> () -> filter(filter.with(stepped(1)));
            case PREVIOUS_DIGIT -> () -> filter(filter.with(stepped(-1)));
            case SHOW_DIGIT -> () -> show(true, false);
            case PAIRS -> () -> filter(new Filter(filter.digits(), !filter.pairs(), filter.links()));
            case STRONG_LINKS ->
                () -> filter(new Filter(
                        filter.links() || !filter.digits().isEmpty() ? filter.digits() : stepped(1),
                        filter.pairs(),
                        !filter.links()));
            case NEXT_DOT -> () -> onMarker(hand.marker().nextDot());
            case NEXT_LINK -> () -> onMarker(hand.marker() == Marker.STRONG ? Marker.WEAK : Marker.STRONG);
            case CLEAR_DRAWING -> () -> current.commit(Scribbling.clear(game));
            case AUTO_NOTES -> () -> current.commit(GameLogic.toggleAutomaticNotes(game));
            case CLEAR_NOTES -> () -> current.commit(GameLogic.clearNotes(game));
            case TRY -> this::beginTrial;
            case KEEP_TRIAL -> () -> current.commit(Trying.keep(game));
            case END_TRIAL -> () -> current.commit(Trying.takeBack(game));
            case FINISH -> this::finish;
            case AFRESH -> () -> starter.startOver(game);
            case ZOOM -> () -> host.onSettings(now -> now.toggled(Settings.Option.ZOOM));
            case SELECT_ALL ->
                () -> hand.select(new Selection(
                        game.geometry(),
                        game.geometry().allCells(),
                        hand.selection().cursor()));
        };
        effect.run();
        if (tool != Tool.AFRESH) {
            current.commit(current.game());
        }
    }

    @Override
    public void onFilter(int digit, boolean add) {
        awaitingDigit = false;
        DigitSet shown = current.game().filter().digits();
        DigitSet next = add || shown.equals(DigitSet.of(digit)) ? shown.toggled(digit) : DigitSet.of(digit);
        filter(current.game().filter().with(next.and(current.game().geometry().allDigits())));
    }

    @Override
    public void onMarker(Marker marker) {
        show(true, false);
        hand.take(marker == hand.marker() ? Marker.NONE : marker);
        current.commit(current.game());
    }

    @Override
    public void onStrike(DigitSet combination) {
        CageNotes.selected(current.game(), hand.selection().cells())
                .ifPresent(cage -> current.commit(Scribbling.strike(current.game(), cage.cage(), combination)));
    }

    @Override
    public void onCalculate(int count, int sum) {
        question = new ToolsState.Question(question.size(), count, sum);
        current.commit(current.game());
    }

    /** Whether the next digit key is meant for the filter. */
    boolean awaitsDigit() {
        return awaitingDigit;
    }

    void stopAwaiting() {
        awaitingDigit = false;
    }

    /** Empty while the tools are closed. */
    Optional<ToolsState> state() {
        if (!isOpen()) {
            return Optional.empty();
        }
        SudokuGame game = current.game();
        boolean caged = !CageSums.in(game.geometry()).isEmpty();
        return Optional.of(new ToolsState(
                game.geometry().size(),
                game.filter(),
                hand.marker(),
                game.history().hasAutomaticNotes(),
                tip(),
                caged,
                caged && summing
                        ? Optional.of(CageNotes.sums(game, hand.selection().cells(), question))
                        : Optional.empty()));
    }

    private boolean isOpen() {
        return current.settings().has(Settings.Option.SHOW_TOOLS);
    }

    private Message tip() {
        Marker marker = hand.marker();
        if (awaitingDigit) {
            return Message.of("tools.tip.digit");
        } else if (current.game()
                .board()
                .where(content -> !content.pencilled().isEmpty())
                .isEmpty()) {
            return Message.of("tools.tip.no-notes");
        } else if (marker.links()) {
            return Message.of(hand.anchor().isEmpty() ? "tools.tip.link" : "tools.tip.link-end");
        }
        return Message.of(marker == Marker.NONE ? "tools.tip.rest" : "tools.tip.dot");
    }

    /** A marker is put down when its button goes out of sight. */
    private void show(boolean shown, boolean sums) {
        summing = sums;
        open.close();
        if (!shown || sums) {
            hand.take(Marker.NONE);
        }
        if (shown != isOpen()) {
            host.onSettings(now -> now.with(Settings.Option.SHOW_TOOLS, shown));
        }
    }

    private void filter(Filter next) {
        show(true, false);
        current.commit(current.game().withFilter(next));
    }

    /** The next digit up or down that has still to be placed. After the last comes none. */
    private DigitSet stepped(int by) {
        SudokuGame game = current.game();
        int size = game.geometry().size();
        List<Integer> remaining = game.digits().remaining();
        int digit = game.filter().digits().stream().max().orElse(0);
        do {
            digit = Math.floorMod(digit + by, size + 1);
        } while (digit != 0 && remaining.get(digit - 1) <= 0);
        return digit == 0 ? DigitSet.NONE : DigitSet.of(digit);
    }

    private void beginTrial() {
        open.close();
        hand.switchTo(Mode.DIGIT);
        current.commit(Trying.begin(current.game()));
    }

    private void finish() {
        SudokuGame game = current.game();
        open.close();
        open.think(
                budget -> Coach.bySingles(game, budget),
                solved -> solved.ifPresentOrElse(
                        grid -> current.commit(GameLogic.finish(current.game(), grid)),
                        () -> open.show(new Showing.Remark(
                                Page.of(Card.of(Card.Tone.PLAIN, Message.of("finish.not-yet"), open.closeButton()))))));
    }
}
