package sudoku.userinterface.logic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;

/** The results of all the games ever begun, for everything that shows a streak, a best time or a solved day. */
public final class Results {

    private final Services services;
    private final Consumer<Message> warn;
    private final Map<UUID, GameResult> known = new LinkedHashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Statistics overall = Statistics.of(List.of());

    public Results(Services services, Consumer<Message> warn) {
        this.services = services;
        this.warn = warn;
    }

    public void listen(Runnable changed) {
        listeners.add(changed);
    }

    /** Reads them anew, since another window may have added some. {@code then} runs once all are known. */
    public void load(Runnable then) {
        services.storage().listResults(services.onUi(listed -> {
            Troubles.of(listed, Stored.RESULT).ifPresent(warn);
            add(listed.items());
            if (listed.complete()) {
                then.run();
            }
        }));
    }

    /** A win stands, even if its game is begun anew under the same id. */
    public void add(List<GameResult> results) {
        boolean changed = false;
        for (GameResult result : results) {
            GameResult before = known.get(result.id());
            if (!result.equals(before)
                    && (before == null || before.win().isEmpty() || before.win().equals(result.win()))) {
                known.put(result.id(), result);
                changed = true;
            }
        }
        if (changed) {
            overall = Statistics.of(all());
            listeners.forEach(Runnable::run);
        }
    }

    public List<GameResult> all() {
        return List.copyOf(known.values());
    }

    public Optional<GameResult> of(UUID game) {
        return Optional.ofNullable(known.get(game));
    }

    public Statistics overall() {
        return overall;
    }

    public int streak() {
        return overall.streak(services.today(), services.clock().getZone());
    }
}
