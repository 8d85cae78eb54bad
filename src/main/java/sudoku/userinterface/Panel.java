package sudoku.userinterface;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.rules.RuleText;
import sudoku.problemdomain.text.Message;

/** What a game's side column holds. Each has a layout of its own. */
public sealed interface Panel {

    /**
     * The keypad and the ways to ask for help.
     *
     * @param rules none for a classic puzzle
     * @param preface what the puzzle's setter says of it
     * @param note a line about the selection, which a killer always has
     */
    record Resting(
            List<Stated> rules,
            List<Message> preface,
            boolean rulesOpen,
            Optional<Card> note,
            Optional<ToolsState> tools)
            implements Panel {
        public boolean hasRules() {
            return !rules.isEmpty() || !preface.isEmpty();
        }
    }

    /** A rule of the puzzle, with a small picture of its kind. */
    record Stated(RuleText text, Picture sample) {}

    record Reading(Card card) implements Panel {}

    /**
     * The result of a game.
     *
     * @param week the last seven days, ending today
     */
    record Won(
            Message title,
            Message comparison,
            List<Figure> figures,
            Message streak,
            List<Day> week,
            Suggestion suggestion,
            List<CardButton> buttons)
            implements Panel {}

    record Day(LocalDate date, boolean won) {}

    record Suggestion(Message title, Message reason, CardButton button) {}
}
