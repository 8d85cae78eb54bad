package sudoku.userinterface.logic.shell;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.storage.SaveFailure;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Notice;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.ShellState;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.KnownCollections;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Results;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;

/** The presenter of the frame: which screen and sheet show, the settings, and the notices. */
public final class ShellLogic implements IUserInterfaceContract.Shell.EventListener, Host {

    private final IUserInterfaceContract.Shell.View view;
    private final Services services;
    private final Toasts toasts;
    private final Results results;
    private final KnownCollections collections;
    private final Map<Screen, ScreenLogic> screens = new EnumMap<>(Screen.class);
    private final Map<Screen, Supplier<ScreenLogic>> builders = new EnumMap<>(Screen.class);
    private final Warnings warnings = new Warnings();
    private final Map<Sheet, Runnable> sheetOpeners = new EnumMap<>(Sheet.class);
    private Consumer<String> opener = text -> {};
    private Consumer<Path> fileOpener = file -> {};
    private Consumer<PagePicture> scanner = image -> {};
    private Settings settings;
    private Optional<Invitation> invited = Optional.empty();
    private Runnable firstSteps = () -> {};
    private Runnable translator = () -> {};
    private Screen screen = Screen.PLAY;
    private Screen previous = Screen.PLAY;
    private Sheet sheet = Sheet.NONE;

    private Notice toast = Notice.NONE;

    private Optional<Host> successor = Optional.empty();

    public ShellLogic(IUserInterfaceContract.Shell.View view, Services services, Settings settings) {
        this.view = view;
        this.services = services;
        this.settings = settings;
        toasts = new Toasts(services.nanos());
        results = new Results(services, this::warn);
        results.listen(this::onStoredNews);
        collections = new KnownCollections(services, this::warn);
        collections.listen(this::onStoredNews);
        services.storage().listen(services.onUi(this::onSaveResult));
    }

    /** A screen is built when it is first shown. */
    public void add(Screen which, Supplier<ScreenLogic> builder) {
        builders.put(which, builder);
    }

    /** Names who takes text that is pasted or dropped, and files that are chosen or dropped. */
    public void openWith(Consumer<String> text, Consumer<Path> file) {
        opener = text;
        fileOpener = file;
    }

    public void scanWith(Consumer<PagePicture> reader) {
        scanner = reader;
    }

    public void teachWith(Runnable beginning) {
        firstSteps = beginning;
    }

    /** Names who builds the window anew when the language has changed. */
    public void translateWith(Runnable rebuilding) {
        translator = rebuilding;
    }

    /** Passes plain notices on to the frame that has replaced this one. */
    public void forwardTo(Host next) {
        successor = Optional.of(next);
    }

    public Screen screen() {
        return screen;
    }

    public Sheet sheet() {
        return sheet;
    }

    /** Names what is to be done just before a sheet shows. */
    public void prepare(Sheet which, Runnable preparation) {
        sheetOpeners.put(which, preparation);
    }

    public Optional<Subject> subject() {
        return showing().subject();
    }

    @Override
    public void onOpen() {
        view.chooseFile().ifPresent(this::onFile);
    }

    @Override
    public void onFile(Path file) {
        onDismiss();
        fileOpener.accept(file);
    }

    @Override
    public void onImage(PagePicture image) {
        onDismiss();
        scanner.accept(image);
    }

    @Override
    public Optional<Path> chooseTarget(String fileName) {
        return view.chooseTarget(fileName);
    }

    @Override
    public void copyImage(byte[] png) {
        view.copyImage(png);
    }

    @Override
    public void onScreen(Screen next) {
        if (next != screen) {
            previous = screen;
            if (toasts.isReplacingGame()) {
                // A game that arrived now would pull the player back.
                toasts.stopAwaiting();
            }
            showing().onLeave();
            toasts.clear();
        }
        screen = next;
        sheet = Sheet.NONE;
        invited = Optional.empty();
        showing().onEnter();
        render();
    }

    public void onTick() {
        if (!toasts.notice().equals(toast)) {
            render();
        }
        warnings.onTick(services.nanos().getAsLong(), services.storage()::retry);
        showing().onTick();
    }

    /** Every move is saved as it is made, so leaving the screen has only the time left to save. */
    public void onFault(Optional<Path> log) {
        warn(log.map(file -> Message.of("fault.logged", Term.text(file))).orElse(Message.of("fault")));
        showing().onLeave();
        showing().refresh();
        // The open sheet may still show the progress of the work that failed.
        onSheet(sheet);
    }

    public void onQuit() {
        showing().onLeave();
    }

    @Override
    public void onMinimized() {
        showing().onMinimized();
    }

    @Override
    public void onWarningOffer() {
        Optional<Offer> taken = warnings.dismiss();
        render();
        taken.ifPresent(offer -> offer.effect().run());
    }

    @Override
    public void invite(Message message, Offer offer) {
        invited = Optional.of(new Invitation(message, offer, () -> invited = Optional.empty()));
        render();
    }

    @Override
    public void onInvitation(boolean taken) {
        invitation().ifPresent(open -> {
            open.answered().run();
            if (taken) {
                open.offer().effect().run();
            }
        });
        render();
    }

    @Override
    public void onFirstSteps() {
        firstSteps.run();
    }

    @Override
    public void onBack() {
        onScreen(previous);
    }

    @Override
    public Results results() {
        return results;
    }

    @Override
    public KnownCollections collections() {
        return collections;
    }

    @Override
    public void onToastOffer() {
        toasts.take().ifPresent(offer -> offer.effect().run());
        render();
    }

    @Override
    public boolean onCancel() {
        boolean waiting = toasts.cancelShown();
        render();
        return waiting;
    }

    @Override
    public void onSheet(Sheet next) {
        sheetOpeners.getOrDefault(next, () -> {}).run();
        sheet = next;
        render();
    }

    @Override
    public void onSettings(UnaryOperator<Settings> change) {
        Settings next = change.apply(settings);
        if (!next.equals(settings)) {
            boolean translated = !next.language().equals(settings.language());
            settings = next;
            services.storage().saveSettings(next);
            showing().refresh();
            render();
            if (translated) {
                translator.run();
            }
        }
    }

    @Override
    public void onPaste(String text) {
        toasts.clear();
        onDismiss();
        opener.accept(text);
    }

    @Override
    public void onDismiss() {
        warnings.dismiss();
        render();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public void toast(Message message) {
        successor.ifPresent(next -> next.toast(message));
        toasts.show(message, Optional.empty());
        render();
    }

    @Override
    public void toast(Message message, Offer offer) {
        toasts.show(message, Optional.of(offer));
        render();
    }

    @Override
    public void warn(Message message, Offer offer) {
        warnings.offer(offer);
        warn(message);
    }

    @Override
    public void warn(Message message) {
        successor.ifPresent(next -> next.warn(message));
        warnings.add(message);
        render();
    }

    @Override
    public void copy(String text, Message confirmation) {
        view.copy(text);
        toast(confirmation);
    }

    @Override
    public void await(Job job, Supplier<Message> progress, BooleanSupplier bringsGame) {
        toasts.await(job, progress, bringsGame);
    }

    @Override
    public boolean isReplacingGame() {
        return toasts.isReplacingGame();
    }

    @Override
    public void stopAwaiting() {
        toasts.stopAwaiting();
    }

    @Override
    public boolean isSaveFailing() {
        return warnings.isGameUnsaved();
    }

    private void onSaveResult(Optional<SaveFailure> failure) {
        if (warnings.onSaveResult(failure)) {
            render();
        }
        Optional.ofNullable(screens.get(screen)).ifPresent(ScreenLogic::onSaveResult);
    }

    /** The offer of the first steps is a setting, so that it outlasts a restart. */
    private Optional<Invitation> invitation() {
        Invitation newcomer = new Invitation(
                Message.of("first.offer"),
                new Offer(Message.of("offer.begin"), this::onFirstSteps),
                () -> onSettings(now -> now.with(Settings.Option.OFFER_FIRST_STEPS, false)));
        return Optional.of(newcomer)
                .filter(offer -> settings.has(Settings.Option.OFFER_FIRST_STEPS))
                .or(() -> invited)
                .filter(offer -> screen == Screen.PLAY);
    }

    private void onStoredNews() {
        Optional.ofNullable(screens.get(screen)).ifPresent(ScreenLogic::refresh);
        render();
    }

    private ScreenLogic showing() {
        return screens.computeIfAbsent(
                screen, first -> Objects.requireNonNull(builders.get(first)).get());
    }

    private void render() {
        // A screen that is still being built has nothing to show yet, and is rendered as soon as it has.
        if (screens.containsKey(screen)) {
            toast = toasts.notice();
            view.render(new ShellState(
                    screen,
                    sheet,
                    settings,
                    warnings.saveFailure(),
                    warnings.notice(),
                    invitation().map(Invitation::notice).orElse(Notice.NONE),
                    toast,
                    results.streak()));
        }
    }
}
