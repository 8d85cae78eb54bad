package sudoku.userinterface.logic;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Origin;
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
    private Set<LocalDate> days = Set.of();
    private boolean complete;
    private int version;

    public Results(Services services, Consumer<Message> warn) {
        this.services = services;
        this.warn = warn;
    }

    /** Later listeners hear first, so that the frame shows a screen only once that has caught up. */
    public void listen(Runnable changed) {
        listeners.add(0, changed);
    }

    /** Reads them anew, since another window may have added some. {@code then} runs once all are known. */
    public void load(Runnable then) {
        services.storage().listResults(services.onUi(listed -> {
            LoadWarnings.of(listed, Stored.RESULT).ifPresent(warn);
            boolean first = listed.complete() && !complete;
            complete |= listed.complete();
            add(listed.items(), first);
            if (listed.complete()) {
                then.run();
            }
        }));
    }

    public void add(GameResult result) {
        add(List.of(result), false);
    }

    /** Whether all have been read, so that a win can be called the first or the best. */
    public boolean isComplete() {
        return complete;
    }

    /** It grows with every change, so that what was worked out from them can be kept until then. */
    public int version() {
        return version;
    }

    /** The days with a win. */
    public Set<LocalDate> days() {
        return days;
    }

    /** A win stands, even if its game is begun anew under the same id. */
    private void add(List<GameResult> results, boolean news) {
        boolean changed = news;
        for (GameResult result : results) {
            GameResult before = known.get(result.id());
            if (!result.equals(before)
                    && (before == null || before.win().isEmpty() || before.win().equals(result.win()))) {
                known.put(result.id(), result);
                changed = true;
            }
        }
        if (changed) {
            version++;
            if (results.stream().anyMatch(result -> result.win().isPresent())) {
                overall = Statistics.of(all());
                days = overall.days(services.clock().getZone());
            }
            listeners.forEach(Runnable::run);
        }
    }

    public List<GameResult> all() {
        return List.copyOf(known.values());
    }

    public Optional<GameResult> of(UUID game) {
        return Optional.ofNullable(known.get(game));
    }

    /** Those of a collection's puzzles, by their index in it. */
    public Map<Integer, GameResult> in(UUID collection) {
        Map<Integer, GameResult> found = new HashMap<>();
        for (GameResult result : known.values()) {
            if (result.origin() instanceof Origin.Collected from
                    && from.collection().equals(collection)) {
                found.merge(from.index(), result, (one, other) -> one.win().isPresent() ? one : other);
            }
        }
        return found;
    }

    /** The indices of a collection's solved puzzles. */
    public Set<Integer> solvedIn(UUID collection) {
        return in(collection).entrySet().stream()
                .filter(puzzle -> puzzle.getValue().win().isPresent())
                .map(Map.Entry::getKey)
                .collect(Collectors.toUnmodifiableSet());
    }

    public Statistics overall() {
        return overall;
    }

    public int streak() {
        return Statistics.streak(days, services.today());
    }
}
