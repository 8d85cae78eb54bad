package sudoku.userinterface.logic.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Panel;
import sudoku.userinterface.Request;
import sudoku.userinterface.logic.pages.FirstSteps;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.RuleCards;

/** What is said when the player has asked for nothing. Mostly that is nothing. */
record RestingCards(
        Consumer<Request> ask, CardButton newGame, CardButton lessons, CardButton undo, CardButton restart) {

    /** No cage of a 9x9 has more. On larger grids there can be hundreds. */
    private static final int MOST_COMBINATIONS = 12;

    Optional<Page> page(SudokuGame game) {
        boolean guided = game.origin() instanceof Origin.FirstSteps;
        if (game.state() == GameState.GIVEN_UP) {
            return Optional.of(Page.of(Card.of(
                    Card.Tone.PLAIN, Message.of("card.given-up"), newGame, undo, button(Request.REVIEW), restart)));
        } else if (game.state() == GameState.COMPLETE) {
            return Optional.of(Page.of(Card.of(Card.Tone.GOOD, Message.of("first.done"), newGame, lessons)))
                    .filter(page -> guided);
        } else if (guided) {
            return Optional.of(FirstSteps.page(game, button(Request.HINT)));
        }
        return Optional.of(Page.of(Card.of(Card.Tone.BAD, Message.of("card.full"), button(Request.CHECK))))
                .filter(page -> game.digits().isFull());
    }

    static Panel.Resting panel(SudokuGame game, CellSet selected, Settings settings) {
        List<CageSums> all = CageSums.in(game.geometry());
        List<CageSums> cages = all.stream()
                .filter(sums -> sums.cage().cells().intersects(selected))
                .toList();
        return new Panel.Resting(
                Variant.allIn(game.geometry()).stream().map(RuleCards::of).toList(),
                settings.has(Settings.Option.SHOW_RULES),
                all.isEmpty()
                        ? Optional.empty()
                        : Optional.of(Card.of(
                                Card.Tone.QUIET, cages.isEmpty() ? Message.of("card.no-cage") : cages(game, cages))));
    }

    private CardButton button(Request request) {
        return new CardButton(Ids.of(request), () -> ask.accept(request));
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
}
