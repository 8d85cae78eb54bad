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
                FieldsV1.text(result.origin()),
                FieldsV1.times(result.win()),
                FieldsV1.counts(result.win().map(Win::help).orElse(Help.NONE)));
    }

    GameResult toResult() {
        return new GameResult(
                UUID.fromString(id),
                new GridKind(FieldsV1.constant(Variant.class, variant), size),
                Ids.parse(Level.class, level),
                FieldsV1.origin(origin),
                FieldsV1.win(win, winHelp));
    }
}
