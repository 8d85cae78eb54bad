package sudoku.userinterface.logic.shell;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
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
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Services;

/** What the window opens on: the stored settings, the last game or a new easy one, and anything that went wrong. */
public record Startup(Settings settings, SudokuGame game, List<Message> warnings, boolean firstRun) {
    /**
     * Reads and, if need be, generates in the background. A last game that fails its rehearsal, or outlasts the patience,
     * stays in the store, and a new one stands in for it.
     */
    public static CompletableFuture<Startup> load(
            Services services, Consumer<SudokuGame> rehearsal, Duration patience, Consumer<Throwable> faults) {
        CompletableFuture<Loaded<Settings>> settings = new CompletableFuture<>();
        CompletableFuture<Loaded<SudokuGame>> read = new CompletableFuture<>();
        services.storage().loadSettings(settings::complete);
        services.storage().openLastGame(read::complete);
        CompletableFuture<Optional<Loaded<SudokuGame>>> game = read.thenApplyAsync(
                        last -> {
                            last.value().ifPresent(rehearsal);
                            return Optional.of(last);
                        },
                        services.workers())
                .orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(fault -> {
                    faults.accept(fault);
                    return Optional.empty();
                });
        return settings.thenCombineAsync(game, (stored, last) -> of(stored, last, services), services.workers());
    }

    private static Startup of(Loaded<Settings> settings, Optional<Loaded<SudokuGame>> game, Services services) {
        Optional<Message> warning =
                game.isPresent() ? warning(game.get()) : Optional.of(Message.of("storage.passed-over"));
        return new Startup(
                settings.value().orElse(Settings.DEFAULT),
                game.flatMap(Loaded::value).orElseGet(() -> firstGame(services)),
                Stream.concat(warning.stream(), LoadWarnings.of(settings, Stored.SETTINGS).stream())
                        .toList(),
                game.equals(Optional.of(Loaded.missing())));
    }

    private static Optional<Message> warning(Loaded<SudokuGame> game) {
        return game.equals(Loaded.failed(new Loaded.Trouble.InUse()))
                ? Optional.of(Message.of("storage.in-use.last"))
                : LoadWarnings.of(game, Stored.GAME);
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
