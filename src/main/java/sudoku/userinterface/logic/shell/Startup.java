package sudoku.userinterface.logic.shell;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import sudoku.computationlogic.GameGenerator;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Troubles;

/** What the window opens on: the stored settings, the last game or a new easy one, and anything that went wrong. */
public record Startup(Settings settings, SudokuGame game, List<Message> warnings, boolean firstRun) {
    /** Reads and, if need be, generates in the background. */
    public static CompletableFuture<Startup> load(Services services) {
        CompletableFuture<Loaded<Settings>> settings = new CompletableFuture<>();
        CompletableFuture<Loaded<SudokuGame>> game = new CompletableFuture<>();
        services.storage().loadSettings(settings::complete);
        services.storage().openLastGame(game::complete);
        return settings.thenCombineAsync(game, (stored, last) -> of(stored, last, services), services.workers());
    }

    private static Startup of(Loaded<Settings> settings, Loaded<SudokuGame> game, Services services) {
        return new Startup(
                settings.value().orElse(Settings.DEFAULT),
                game.value().orElseGet(() -> firstGame(services)),
                Stream.concat(
                                (game.equals(Loaded.failed(new Loaded.Trouble.InUse()))
                                        ? Stream.of(Message.of("storage.in-use.last"))
                                        : Troubles.of(game, Stored.GAME).stream()),
                                Troubles.of(settings, Stored.SETTINGS).stream())
                        .toList(),
                game.equals(Loaded.missing()));
    }

    /** The game for when there is no other. It takes a few milliseconds, so it is not for the presenters' thread. */
    public static SudokuGame firstGame(Services services) {
        return services.newGame(
                GameGenerator.generate(
                                GridKind.USUAL, Level.EASY, services.seeds().getAsLong(), Budget.standard())
                        .orElseThrow(),
                new Origin.Generated());
    }
}
