package sudoku.userinterface.logic.shell;

import java.time.LocalDate;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameStarter;

/** What the program offers unasked when it starts: the first steps to a newcomer, and today's puzzle on a new day. */
public final class Welcome {

    private Welcome() {}

    public static void greet(Startup startup, Host host) {
        startup.warnings().forEach(host::warn);
        if (startup.firstRun()) {
            host.onSettings(now -> now.with(Settings.Option.OFFER_FIRST_STEPS, true));
        }
    }

    /** It reads every result, which would slow the first frame of a player with thousands. */
    public static void offerDaily(Startup startup, Services services, Host host, GameStarter starter) {
        LocalDate today = services.today();
        boolean newDay = LocalDate.ofInstant(
                        startup.game().played(), services.clock().getZone())
                .isBefore(today);
        host.results().load(() -> {
            if (newDay
                    && DailyPuzzle.of(today).stream()
                            .allMatch(daily -> host.results().of(daily.gameId()).isEmpty())) {
                host.invite(
                        Message.of("daily.offer"),
                        new Offer(
                                Message.of("offer.play"),
                                () -> starter.start(DailyPuzzle.classic(
                                        services.today(), host.settings().level()))));
            }
        });
    }
}
