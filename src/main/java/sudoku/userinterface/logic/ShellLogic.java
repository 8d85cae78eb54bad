package sudoku.userinterface.logic;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Settings;
import sudoku.problemdomain.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.ShellState;

/** The presenter of the frame: which screen and sheet show, the settings, and the notices. */
public final class ShellLogic implements IUserInterfaceContract.Shell.EventListener, Host {
    private static final long TOAST_NANOS = TimeUnit.SECONDS.toNanos(4);
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final IUserInterfaceContract.Shell.View view;
    private final Services services;
    private final Map<Screen, ScreenLogic> screens = new EnumMap<>(Screen.class);
    private final List<Message> warnings = new ArrayList<>();
    private Consumer<String> opener = text -> {};
    private Settings settings;
    private Screen screen = Screen.PLAY;
    private Sheet sheet = Sheet.NONE;
    private Optional<Message> saveFailure = Optional.empty();
    private Optional<Message> toast = Optional.empty();
    private long toastedAt;
    private long retriedAt;

    public ShellLogic(IUserInterfaceContract.Shell.View view, Services services, Settings settings) {
        this.view = view;
        this.services = services;
        this.settings = settings;
        services.storage().listen(services.onUi(this::onSaveResult));
    }

    public void add(Screen which, ScreenLogic logic) {
        screens.put(which, logic);
    }

    /** Names who takes pasted text. */
    public void pasteInto(Consumer<String> taker) {
        opener = taker;
    }

    public void show(Screen next) {
        if (next != screen) {
            showing().onLeave();
        }
        screen = next;
        sheet = Sheet.NONE;
        showing().refresh();
        render();
    }

    public void onTick() {
        long now = services.nanos().getAsLong();
        if (toast.isPresent() && now - toastedAt > TOAST_NANOS) {
            toast = Optional.empty();
            render();
        }
        if (saveFailure.isPresent() && now - retriedAt > RETRY_NANOS) {
            retriedAt = now;
            services.storage().retry();
        }
        showing().onTick();
    }

    public void onQuit() {
        showing().onLeave();
    }

    @Override
    public void onMinimized() {
        showing().onLeave();
    }

    @Override
    public void onSheet(Sheet next) {
        sheet = next;
        render();
    }

    @Override
    public void onSettings(UnaryOperator<Settings> change) {
        Settings next = change.apply(settings);
        if (!next.equals(settings)) {
            settings = next;
            services.storage().saveSettings(next);
            showing().refresh();
            render();
        }
    }

    @Override
    public void onPaste(String text) {
        onDismiss();
        opener.accept(text);
    }

    @Override
    public void onDismiss() {
        warnings.clear();
        render();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public void toast(Message message) {
        toast = Optional.of(message);
        toastedAt = services.nanos().getAsLong();
        render();
    }

    @Override
    public void warn(Message message) {
        if (!warnings.contains(message)) {
            warnings.add(message);
        }
        render();
    }

    @Override
    public void copy(String text, Message confirmation) {
        view.copy(text);
        toast(confirmation);
    }

    @Override
    public boolean isSaveFailing() {
        return saveFailure.isPresent();
    }

    private void onSaveResult(Optional<String> failure) {
        // The first reason stands: each retry may name another file, and the notice would flicker.
        if (failure.isPresent() != saveFailure.isPresent()) {
            saveFailure = failure.map(reason -> Message.of("storage.failing", Term.text(reason)));
            showing().refresh();
            render();
        }
    }

    private ScreenLogic showing() {
        return Objects.requireNonNull(screens.get(screen));
    }

    private void render() {
        view.render(new ShellState(screen, sheet, settings, saveFailure, List.copyOf(warnings), toast));
    }
}
