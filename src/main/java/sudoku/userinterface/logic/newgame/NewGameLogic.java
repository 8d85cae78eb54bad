package sudoku.userinterface.logic.newgame;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.Obstacles;
import sudoku.computationlogic.coaching.Chapter;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.ScreenLogic;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.pages.RuleCards;

/** The presenter of the choice of a new game. The choice is kept in the settings, so it is there the next time. */
public final class NewGameLogic implements IUserInterfaceContract.NewGame.EventListener, ScreenLogic {
    /** So many kinds are shown until the player asks for all. */
    private static final int FIRST_KINDS = 12;

    private final IUserInterfaceContract.NewGame.View view;
    private final Host host;
    private final GameStarter starter;
    private final Classroom classroom;
    private final DailyLogic daily;
    private boolean mixing;

    public NewGameLogic(
            IUserInterfaceContract.NewGame.View view,
            Host host,
            GameStarter starter,
            Classroom classroom,
            DailyLogic daily) {
        this.view = view;
        this.host = host;
        this.starter = starter;
        this.classroom = classroom;
        this.daily = daily;
    }

    @Override
    public void onVariant(Variant variant) {
        GridKind now = kind();
        GridKind next = new GridKind(variant, now.size());
        if (mixing && variant != Variant.CLASSIC) {
            next = now.variants().contains(variant) ? now.without(variant) : now.with(variant);
        }
        choose(next, host.settings().level());
    }

    @Override
    public void onToggleMixing() {
        mixing = !mixing;
        Variant first = kind().variant();
        choose(
                mixing ? kind() : new GridKind(isAmongFirst(first) ? first : Variant.CLASSIC, kind().size()),
                host.settings().level());
    }

    @Override
    public void onSize(int size) {
        choose(new GridKind(kind().variants(), size), host.settings().level());
    }

    @Override
    public void onLevel(Level level) {
        choose(kind(), level);
    }

    @Override
    public void onToggleRatings() {
        choose(settings -> settings.toggled(Settings.Option.BY_RATING));
    }

    @Override
    public void onRatings(RatingRange range) {
        choose(settings -> settings.with(range));
    }

    @Override
    public void onStart() {
        if (host.settings().has(Settings.Option.BY_RATING)) {
            starter.start(kind(), host.settings().ratings());
        } else {
            starter.start(kind(), host.settings().level());
        }
    }

    @Override
    public void onButton(CardButton button) {
        button.effect().run();
    }

    @Override
    public void onBack() {
        host.onBack();
    }

    @Override
    public void onEnter() {
        mixing = kind().isMix() || !isAmongFirst(kind().variant());
        daily.onEnter();
        refresh();
    }

    /** A puzzle that arrived after the player had left would take them by surprise. */
    @Override
    public void onLeave() {
        starter.cancel();
    }

    @Override
    public void onTick() {
        daily.onTick();
    }

    @Override
    public void refresh() {
        daily.refresh();
        view.render(new NewGameState(
                GridKind.GENERATED.stream()
                        .filter(variant -> mixing || isAmongFirst(variant))
                        .map(RuleCards::of)
                        .toList(),
                mixing,
                GridKind.GENERATED.stream()
                        .filter(variant ->
                                mixing && kind().with(variant).sizes().isEmpty())
                        .collect(Collectors.toSet()),
                kind(),
                GameGenerator.levels(kind()),
                GameStarter.offered(kind(), host.settings().level()),
                host.settings().has(Settings.Option.BY_RATING) ? Optional.of(ratings()) : Optional.empty(),
                lesson()));
    }

    private NewGameState.Ratings ratings() {
        RatingRange range = GameStarter.offered(kind(), host.settings().ratings());
        Optional<Message> obstacle = Obstacles.to(kind(), range).map(Frame::message);
        return new NewGameState.Ratings(
                range, GameGenerator.highestRating(kind()), obstacle.isEmpty(), obstacle.orElseGet(() -> about(range)));
    }

    /** Names the techniques at the two ends, which say more than the numbers do. */
    private Message about(RatingRange range) {
        List<Technique> within = GameGenerator.techniques(kind(), range);
        Technique first = within.get(0);
        Technique last = within.get(within.size() - 1);
        return Message.of(first == last ? "new.rating.needs.one" : "new.rating.needs", first.title(), last.title());
    }

    private Optional<CardButton> lesson() {
        if (kind().variant() == Variant.CLASSIC) {
            return Optional.of(new CardButton("first-steps", starter::startFirstSteps));
        }
        return Chapter.opening(kind().variant())
                .filter(any -> !kind().isMix())
                .map(lesson -> lesson instanceof Technique technique
                        ? new CardButton("lesson-on", List.of(technique.title()), () -> classroom.teach(lesson))
                        : new CardButton("first-steps", () -> classroom.teach(lesson)));
    }

    private static boolean isAmongFirst(Variant variant) {
        return GridKind.GENERATED.indexOf(variant) < FIRST_KINDS;
    }

    private void choose(GridKind kind, Level level) {
        choose(settings -> settings.withNewGame(kind, level));
    }

    private void choose(UnaryOperator<Settings> change) {
        starter.cancel();
        host.onSettings(change);
        refresh();
    }

    private GridKind kind() {
        return host.settings().kind().offered();
    }
}
