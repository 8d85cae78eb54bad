package sudoku.userinterface.logic.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Request;
import sudoku.userinterface.logic.pages.FirstSteps;
import sudoku.userinterface.logic.pages.Page;

/** The card that shows when the player has asked for nothing. */
record RestingCards(Consumer<Request> ask, CardButton newGame, CardButton lessons, CardButton restart) {

    /** No cage of a 9x9 has more. On larger grids there can be hundreds. */
    private static final int MOST_COMBINATIONS = 12;

    Page page(SudokuGame game, CellSet selected, int armed) {
        return game.origin() instanceof Origin.FirstSteps && !game.state().isOver()
                ? FirstSteps.page(game, button(Request.HINT))
                : Page.of(card(game, selected, armed));
    }

    private CardButton button(Request request) {
        return new CardButton(Ids.of(request), () -> ask.accept(request));
    }

    private Card card(SudokuGame game, CellSet selected, int armed) {
        if (game.state() == GameState.COMPLETE) {
            return game.origin() instanceof Origin.FirstSteps
                    ? Card.of(Card.Tone.GOOD, Message.of("first.done"), newGame, lessons)
                    : won(game);
        } else if (game.state() == GameState.GIVEN_UP) {
            return Card.of(Card.Tone.PLAIN, Message.of("card.given-up"), newGame, button(Request.REVIEW), restart);
        } else if (game.digits().isFull()) {
            return Card.of(Card.Tone.BAD, Message.of("card.full"), button(Request.CHECK));
        }
        List<CardButton> buttons = List.of(
                button(Request.HINT),
                button(Request.CHECK),
                button(Request.REVEAL),
                button(Request.WHY_NOT),
                button(Request.PATH));
        List<CageSums> cages = CageSums.in(game.geometry()).stream()
                .filter(sums -> sums.cage().cells().intersects(selected))
                .toList();
        Message text = cages.isEmpty()
                ? armed == 0 ? Message.of("card.idle") : Message.of("card.armed", Term.digit(armed))
                : cages(game, cages);
        return Card.of(Card.Tone.QUIET, text).with(buttons);
    }

    /** The combinations that are left for one cage, or the sum of several. */
    private static Message cages(SudokuGame game, List<CageSums> cages) {
        Term sum = Term.count(cages.stream().mapToInt(sums -> sums.cage().sum()).sum());
        Term cells =
                Term.count(cages.stream().mapToInt(sums -> sums.cells().size()).sum());
        if (cages.size() > 1) {
            return Message.of("card.cages", sum, cells, Term.count(cages.size()));
        }
        List<DigitSet> left = Coach.combinations(game, cages.get(0));
        if (left.size() > MOST_COMBINATIONS) {
            return Message.of("card.cage.many", sum, cells, Term.count(left.size()));
        }
        return Message.of(left.isEmpty() ? "card.cage.none" : "card.cage", sum, cells, new Term.Sums(left));
    }

    private Card won(SudokuGame game) {
        Win win = game.win().orElseGet(() -> new Win(game.played(), game.elapsed(), game.help()));
        List<Message> body = new ArrayList<>();
        if (!win.time().equals(game.elapsed())) {
            body.add(Message.of("won.again"));
        }
        body.add(win.help().isNone() ? Message.of("won.unaided") : Message.of("won.helped", help(win.help())));
        return Card.of(
                Card.Tone.GOOD,
                Message.of("won.title", new Term.Time(win.time())),
                body,
                List.of(newGame, button(Request.REVIEW)));
    }

    private static Term help(Help help) {
        return Term.items(help.counts().entrySet().stream()
                .map(taken -> Message.of("help." + Ids.of(taken.getKey()), Term.count(taken.getValue())))
                .toList());
    }
}
