package sudoku.userinterface.logic.newgame;

import java.util.List;
import java.util.function.Consumer;
import sudoku.computationlogic.GameGenerator;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;

/** The presenter of the new game sheet. The choice is kept in the settings, so it is there the next time. */
public final class NewGameLogic implements IUserInterfaceContract.NewGame.EventListener {
    private final IUserInterfaceContract.NewGame.View view;
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Job making;

    public NewGameLogic(
            IUserInterfaceContract.NewGame.View view, Services services, Host host, Consumer<SudokuGame> play) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.play = play;
        making = new Job(services);
    }

    @Override
    public void onVariant(Variant variant) {
        choose(new GridKind(variant, kind().size()), host.settings().level());
    }

    @Override
    public void onSize(int size) {
        choose(new GridKind(kind().variant(), size), host.settings().level());
    }

    @Override
    public void onLevel(Level level) {
        choose(kind(), level);
    }

    @Override
    public void onStart() {
        GridKind kind = kind();
        Level level = level();
        long seed = services.seeds().getAsLong();
        making.start(budget -> GameGenerator.generate(kind, level, seed, budget), made -> {
            refresh();
            made.map(rated -> services.newGame(rated, new Origin.Generated()))
                    .ifPresentOrElse(play, () -> host.warn(Message.of("new.failed")));
        });
        refresh();
    }

    @Override
    public void onCancel() {
        making.cancel();
        refresh();
    }

    private void choose(GridKind kind, Level level) {
        making.cancel();
        host.onSettings(settings -> settings.withNewGame(kind, level));
        refresh();
    }

    private GridKind kind() {
        return host.settings().kind().offered();
    }

    /** The level chosen or, where the size does not reach it, the hardest that it does. */
    private Level level() {
        List<Level> offered = GameGenerator.levels(kind());
        return offered.contains(host.settings().level()) ? host.settings().level() : offered.get(offered.size() - 1);
    }

    public void refresh() {
        view.render(new NewGameState(kind(), GameGenerator.levels(kind()), level(), making.isRunning()));
    }
}
