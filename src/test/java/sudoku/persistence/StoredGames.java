package sudoku.persistence;

import java.nio.file.Path;
import java.util.UUID;
import sudoku.problemdomain.game.SudokuGame;

/** Looks into a data folder that a running program has open. */
public final class StoredGames {
    private StoredGames() {}

    public static SudokuGame last(Path folder) {
        Path damaged = folder.resolve("damaged");
        UUID id = new SafeFile<>(folder.resolve("last-game"), damaged, Codec.GAME_ID)
                .read()
                .value()
                .orElseThrow();
        return new SafeFile<>(folder.resolve("games/" + id + ".game"), damaged, Codec.GAME)
                .read()
                .value()
                .orElseThrow();
    }
}
