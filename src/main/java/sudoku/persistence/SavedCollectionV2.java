package sudoku.persistence;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.grid.Layout;

/**
 * A collection in format version 2.
 *
 * @param facts its id, its name and when it was added; any {@code author.INDEX}, {@code rules.INDEX} and {@code undrawn.INDEX}
 * @param layouts each different layout
 * @param layoutOf each puzzle's index among those
 * @param givens the cells of each puzzle in turn
 * @param begun the indices of the puzzles that came with work done in them
 * @param boards that work, each as the move that makes its board
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedCollectionV2(
        String[] facts,
        SavedLayoutV2[] layouts,
        int[] layoutOf,
        String[] names,
        byte[] givens,
        int[] begun,
        SavedMovesV2 boards)
        implements SavedV2 {
    private static final Pattern PREFACE = Pattern.compile("(?:author|rules|undrawn)\\.([0-9]+)=");

    static SavedCollectionV2 of(PuzzleCollection collection, Facts facts) {
        IdentityHashMap<Layout, Integer> indices = new IdentityHashMap<>();
        List<SavedLayoutV2> layouts = new ArrayList<>();
        int[] layoutOf = new int[collection.size()];
        for (int index = 0; index < layoutOf.length; index++) {
            Layout layout = collection.layouts().get(index);
            if (indices.putIfAbsent(layout, layouts.size()) == null) {
                layouts.add(SavedLayoutV2.of(layout));
            }
            layoutOf[index] = Objects.requireNonNull(indices.get(layout));
        }
        collection.prefaces().forEach((index, preface) -> GameFacts.put(facts, preface, "." + index));
        return new SavedCollectionV2(
                facts.put("id", collection.id())
                        .put("name", collection.name())
                        .put("added", collection.added().toEpochMilli())
                        .entries(),
                layouts.toArray(new SavedLayoutV2[0]),
                layoutOf,
                collection.names().toArray(new String[0]),
                collection.givens(),
                collection.begun().keySet().stream().mapToInt(Integer::intValue).toArray(),
                SavedMovesV2.of(collection.begun().values().stream()
                        .map(board -> SavedMovesV2.making(board, Duration.ZERO))
                        .toList()));
    }

    PuzzleCollection toCollection(Facts known) {
        List<Layout> distinct =
                Arrays.stream(layouts).map(SavedLayoutV2::toLayout).toList();
        List<Layout> each = Arrays.stream(layoutOf).mapToObj(distinct::get).toList();
        Map<Integer, Board> work = new HashMap<>();
        for (Move making : boards.toSeparateMoves()) {
            int index = begun[work.size()];
            work.put(index, Board.empty(each.get(index).blocks().size()).after(making.changes()));
        }
        Map<Integer, Preface> prefaces = Arrays.stream(facts)
                .map(PREFACE::matcher)
                .filter(Matcher::lookingAt)
                .map(fact -> Integer.valueOf(fact.group(1)))
                .distinct()
                .collect(Collectors.toMap(index -> index, index -> GameFacts.preface(known, "." + index)));
        return new PuzzleCollection(
                        UUID.fromString(known.text("id")),
                        known.text("name"),
                        Instant.ofEpochMilli(known.number("added")),
                        each,
                        List.of(names),
                        givens)
                .withBegun(work)
                .withPrefaces(prefaces);
    }
}
