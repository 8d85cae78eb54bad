package sudoku.persistence;

import java.io.Serializable;
import java.util.UUID;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;

/**
 * A game's result in format version 1. Origin, win and help are laid out as in {@link SavedGameV1}.
 *
 * @param level a level's id, or "" if the puzzle is unrated
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedResultV1(String id, String variant, int size, String level, String origin, long[] win, String[] winHelp)
        implements Serializable {
    static SavedResultV1 of(GameResult result) {
        return new SavedResultV1(
                result.id().toString(),
                Ids.of(result.kind().variant()),
                result.kind().size(),
                result.level().map(Level::id).orElse(""),
                Fields.text(result.origin()),
                Fields.times(result.win()),
                Fields.counts(result.win().map(Win::help).orElse(Help.NONE)));
    }

    GameResult toResult() {
        return new GameResult(
                UUID.fromString(id),
                new GridKind(Fields.constant(Variant.class, variant), size),
                Ids.parse(Level.class, level),
                Fields.origin(origin),
                Fields.win(win, winHelp));
    }
}
