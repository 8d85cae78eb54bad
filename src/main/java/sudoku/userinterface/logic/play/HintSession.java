package sudoku.userinterface.logic.play;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.coaching.Advice;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Coaching;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Route;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** The coach's help in one game. */
final class HintSession implements HintPages.Effects {

    private final CurrentGame current;
    private final OpenPages open;

    /** The board on which the last hint was taken. Looking at that hint again is no further help. */
    private Optional<Board> hinted = Optional.empty();

    /** The steps that the player has passed over since last asking for a hint. */
    private final Set<Conclusions> declined = new HashSet<>();

    /** What is left of the way that the last step taken was on. */
    private Optional<Onward> onward = Optional.empty();

    /** A route, which holds for as long as the board and the techniques are these. */
    private record Onward(Board board, Set<Technique> off, Route route) {}

    HintSession(CurrentGame current, OpenPages open) {
        this.current = current;
        this.open = open;
    }

    boolean isAsking() {
        return open.showing() instanceof Showing.Asking;
    }

    /** Closes what the new board has outdated. A step stays while the player pencils, until its work is done by hand. */
    void onBoardChanged(SudokuGame game) {
        // A hint that shows candidates of its own would hide the player's new ones, so it gives way.
        boolean stays = open.showing() instanceof Showing.Hint hint
                && hint.advice() instanceof Advice.Next next
                && Coach.stillApplies(next, game)
                && addsNoNote(hint.page(), next, game.board());
        if (!stays || open.isThinking()) {
            open.close();
        }
    }

    /** Asks for a hint or, if one is open, does what its first button would. */
    void hint() {
        if (open.showing() instanceof Showing.Hint hint) {
            hint.page().card().buttons().get(0).effect().run();
        } else if (!open.isThinking()) {
            declined.clear();
            advise();
        }
    }

    /** Passes over the step on show. After the last there is, the first comes again. */
    @Override
    public void another() {
        if (open.showing() instanceof Showing.Hint hint && hint.advice() instanceof Advice.Next next) {
            declined.add(next.step().conclusions());
            advise();
        } else if (!open.isThinking()) {
            declined.clear();
            advise();
        }
    }

    void survey() {
        HintPages pages = pages();
        open.close();
        open.think(pages::survey, found -> show(found, Help.Kind.HINT));
    }

    void check() {
        SudokuGame game = current.game();
        Message allRight =
                Message.of("check.right", Term.count(game.digits().cellsWith(0).size()));
        HintPages pages = pages();
        open.close();
        open.think(
                budget -> Coach.mistake(game, budget)
                        .map(mistake -> pages.of(mistake, budget))
                        .orElseGet(() -> remark(
                                Card.Tone.GOOD, allRight, open.closeButton(), new CardButton("hint", this::hint))),
                found -> show(found, Help.Kind.CHECK));
    }

    void reveal() {
        reveal(current.selection().cells());
    }

    void giveUp() {
        withSolution(solution -> current.commit(GameLogic.giveUp(current.game(), solution)));
    }

    @Override
    public void whyNot() {
        open.show(new Showing.Asking(Optional.empty()));
    }

    /** Says why a digit cannot go in the selected cell. */
    void answer(int digit) {
        SudokuGame game = current.game();
        if (game.geometry().allDigits().contains(digit)) {
            Candidate asked = new Candidate(current.selection().cursor(), digit);
            MistakePages pages = pages().mistakes();
            whyNot();
            open.think(
                    budget -> pages.answer(asked, budget),
                    found -> show(new Showing.Asking(Optional.of(found)), Help.Kind.HINT));
        }
    }

    @Override
    public void turn(int by) {
        if (open.showing() instanceof Showing.Hint hint) {
            open.show(hint.turned(by));
        }
    }

    @Override
    public void follow(Advice advice) {
        open.close();
        current.commit(Coach.follow(current.game(), advice, tidiesNotes()));
        onward = advice instanceof Advice.Next next
                ? next.route()
                        .rest()
                        .map(rest -> new Onward(
                                current.game().board(),
                                current.settings().coaching().off(),
                                rest))
                : Optional.empty();
    }

    @Override
    public void undoToBefore(Advice advice) {
        open.close();
        current.commit(Coach.undoToBefore(current.game(), advice));
    }

    @Override
    public void revealAny() {
        CellSet selected = current.selection().cells();
        CellSet empty = current.game().digits().cellsWith(0);
        reveal(selected.intersects(empty) || empty.isEmpty() ? selected : CellSet.of(empty.first()));
    }

    @Override
    public void browse(Tour tour) {
        open.browse(tour);
    }

    @Override
    public void teach(Technique technique) {
        current.teach(technique);
    }

    private void advise() {
        SudokuGame game = current.game();
        Coaching coaching = current.settings().coaching();
        Approach approach = coaching.approach().lookingAt(current.selection().cursor());
        Approach choosy = approach.declining(declined);
        HintPages pages = pages();
        Optional<Advice> begun = onward.filter(
                        way -> declined.isEmpty() && way.board.equals(game.board()) && way.off.equals(coaching.off()))
                .map(way -> new Advice.Next(way.route));
        if (declined.isEmpty()) {
            open.close();
        }
        open.think(
                budget -> {
                    Advice advice = begun.orElseGet(() -> Coach.advise(game, choosy, budget));
                    return pages.of(
                            advice instanceof Advice.Stuck && !choosy.equals(approach)
                                    ? Coach.advise(game, approach, budget)
                                    : advice,
                            budget);
                },
                this::showHint);
    }

    private HintPages pages() {
        return new HintPages(
                this, open.closeButton(), current.game(), current.settings().coaching());
    }

    private boolean tidiesNotes() {
        return current.settings().has(Settings.Option.TIDY_NOTES);
    }

    private static boolean addsNoNote(Page page, Advice.Next next, Board board) {
        return page.marks().stream()
                .allMatch(mark -> !(mark instanceof Mark.Premise premise)
                        || premise.present().minus(board.get(premise.cell()).notes()).stream()
                                .allMatch(digit -> next.step()
                                                .conclusions()
                                                .rulesOut(
                                                        new Candidate(premise.cell(), digit),
                                                        next.position().geometry())
                                        || next.step().technique().isSingle()));
    }

    private void showHint(Showing found) {
        open.show(found);
        if (found instanceof Showing.Hint hint
                && hint.advice() instanceof Advice.Next next
                && declined.contains(next.step().conclusions())) {
            declined.clear();
        }
        if (found instanceof Showing.Hint hint
                && !hinted.equals(Optional.of(current.game().board()))) {
            hinted = Optional.of(current.game().board());
            if (hint.advice() instanceof Advice.Next next) {
                current.hinted(next.step().technique());
            }
            current.commit(current.game().withHelp(Help.Kind.HINT));
        }
    }

    private void reveal(CellSet cells) {
        withSolution(solution -> {
            SudokuGame next = GameLogic.reveal(current.game(), cells, solution, tidiesNotes());
            if (next.equals(current.game())) {
                boolean entries = !cells.minus(next.puzzle().givens().filled()).isEmpty();
                open.show(remark(
                        Card.Tone.PLAIN, Message.of(entries ? "reveal.right" : "reveal.nothing"), open.closeButton()));
                next = entries ? next.withHelp(Help.Kind.CHECK) : next;
            }
            current.commit(next);
        });
    }

    /** At once if the solution is known, so that the next key finds the work done. */
    private void withSolution(Consumer<Grid> then) {
        SudokuGame game = current.game();
        open.close();
        game.rated()
                .solution()
                .ifPresentOrElse(
                        then, () -> open.think(budget -> Coach.solution(game, budget), found -> found.ifPresent(then)));
    }

    private void show(Showing found, Help.Kind taken) {
        open.show(found);
        current.commit(current.game().withHelp(taken));
    }

    private static Showing remark(Card.Tone tone, Message text, CardButton... buttons) {
        return new Showing.Remark(Page.of(Card.of(tone, text, buttons)));
    }
}
