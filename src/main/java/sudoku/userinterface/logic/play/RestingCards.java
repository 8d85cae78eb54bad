package sudoku.userinterface.logic.play;

import java.util.Optional;
import java.util.function.Consumer;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.RuleText;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Panel;
import sudoku.userinterface.Request;
import sudoku.userinterface.ToolsState;
import sudoku.userinterface.logic.pages.FirstSteps;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.RuleCards;

/** What is said when the player has asked for nothing. Mostly that is nothing. */
record RestingCards(
        Consumer<Request> ask, CardButton newGame, CardButton nextLesson, CardButton undo, CardButton restart) {

    Optional<Page> page(SudokuGame game) {
        boolean guided = game.origin() instanceof Origin.FirstSteps;
        if (game.state() == GameState.GIVEN_UP) {
            return Optional.of(Page.of(Card.of(
                    Card.Tone.PLAIN, Message.of("card.given-up"), newGame, undo, button(Request.REVIEW), restart)));
        } else if (game.state() == GameState.COMPLETE) {
            return Optional.of(Page.of(Card.of(Card.Tone.GOOD, Message.of("first.done"), nextLesson, newGame)))
                    .filter(page -> guided);
        } else if (guided) {
            return Optional.of(FirstSteps.page(game, button(Request.HINT)));
        }
        return Optional.of(Page.of(Card.of(Card.Tone.BAD, Message.of("card.full"), button(Request.CHECK))))
                .filter(page -> game.digits().isFull());
    }

    static Panel.Resting panel(SudokuGame game, CellSet selected, Settings settings, Optional<ToolsState> tools) {
        return new Panel.Resting(
                RuleText.allIn(game.geometry()).stream()
                        .map(rule -> new Panel.Stated(
                                rule, RuleCards.of(rule.variant()).sample()))
                        .toList(),
                GameTexts.preface(game.preface()),
                settings.has(Settings.Option.SHOW_RULES),
                CageSums.in(game.geometry()).isEmpty()
                                || tools.flatMap(ToolsState::sums).isPresent()
                        ? Optional.empty()
                        : Optional.of(Card.of(Card.Tone.QUIET, CageNotes.brief(game, selected))),
                tools);
    }

    private CardButton button(Request request) {
        return new CardButton(Ids.of(request), () -> ask.accept(request));
    }
}
