package sudoku.userinterface.logic;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.GameState;
import sudoku.problemdomain.Help;
import sudoku.problemdomain.Ids;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.SudokuGame;
import sudoku.problemdomain.Term;
import sudoku.problemdomain.Win;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;

/** What is said about a game as a whole. */
final class GameTexts {
    private GameTexts() {}

    static Message title(SudokuGame game) {
        return Message.of(
                game.rated().level().map(level -> "level." + level.id()).orElse("level.unrated"));
    }

    static Message subtitle(SudokuGame game, boolean saveFailing) {
        return Message.of(
                saveFailing ? "game.unsaved" : "game.saved",
                Message.of("game.kind", Term.count(game.geometry().size())));
    }

    /** The card that shows when the player has asked for nothing. */
    static Card card(SudokuGame game, int armed) {
        if (game.state() == GameState.COMPLETE) {
            return won(game);
        } else if (game.digits().isFull()) {
            return Card.of(Card.Tone.BAD, Message.of("card.full"), Choice.CHECK);
        }
        Message text = armed == 0 ? Message.of("card.idle") : Message.of("card.armed", Term.digit(armed));
        return Card.of(Card.Tone.QUIET, text, Choice.HINT, Choice.CHECK, Choice.REVEAL);
    }

    private static Card won(SudokuGame game) {
        Win win = game.win().orElseGet(() -> new Win(game.played(), game.elapsed(), game.help()));
        List<Message> body = new ArrayList<>();
        if (win.time().compareTo(game.elapsed()) < 0) {
            body.add(Message.of("won.again", new Term.Time(win.time())));
        }
        body.add(game.help().isNone() ? Message.of("won.unaided") : Message.of("won.helped", help(game.help())));
        return new Card(
                Card.Tone.GOOD,
                Message.of("won.title", new Term.Time(game.elapsed())),
                body,
                List.of(Choice.NEW_GAME),
                0,
                0);
    }

    private static Message help(Help help) {
        return help.counts().entrySet().stream()
                .map(taken -> Message.of("help." + Ids.of(taken.getKey()), Term.count(taken.getValue())))
                .reduce((first, second) -> Message.of("list.comma", first, second))
                .orElseThrow();
    }
}
