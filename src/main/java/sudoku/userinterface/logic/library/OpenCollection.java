package sudoku.userinterface.logic.library;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CollectionState;
import sudoku.userinterface.logic.pages.GameTexts;

/** A collection with what is known of each puzzle: its rating, and how far the player has come. */
record OpenCollection(PuzzleCollection puzzles, CollectionLevels levels, Map<Integer, GameResult> results) {
    /** Sorts after every rating and every count of givens. */
    private static final int LAST = 1_000;

    /** The indices of the puzzles of the wanted level, in order. Ties stay in the order of the file. */
    int[] sorted(CollectionState.Arrangement how) {
        // Counting is several times as fast as comparing, and this is done again after each batch of ratings.
        int[] admitted = IntStream.range(0, puzzles.size())
                .filter(index -> how.level().isEmpty() || how.level().equals(level(index)))
                .toArray();
        int[] ranks =
                Arrays.stream(admitted).map(index -> rank(index, how.order())).toArray();
        int[] starts = new int[LAST + 2];
        for (int rank : ranks) {
            starts[rank + 1]++;
        }
        for (int rank = 1; rank < starts.length; rank++) {
            starts[rank] += starts[rank - 1];
        }
        int[] sorted = new int[admitted.length];
        for (int place = 0; place < admitted.length; place++) {
            sorted[starts[ranks[place]]++] = admitted[place];
        }
        return sorted;
    }

    GameState state(int index) {
        GameResult result = results.get(index);
        if (result != null) {
            return result.win().isPresent() ? GameState.COMPLETE : GameState.ACTIVE;
        }
        return puzzles.begun().containsKey(index) ? GameState.ACTIVE : GameState.NEW;
    }

    long solved() {
        return results.values().stream()
                .filter(result -> result.win().isPresent())
                .count();
    }

    CollectionState.Entry entry(int index) {
        Message standing = Optional.ofNullable(results.get(index))
                .flatMap(GameResult::win)
                .map(win -> Message.of("collection.won", new Term.Time(win.time())))
                .orElse(Message.of(state(index) == GameState.ACTIVE ? "collection.begun" : "collection.fresh"));
        return new CollectionState.Entry(index + 1, level(index), difficulty(index), state(index), standing);
    }

    CollectionState.Chosen chosen(int index, int place) {
        PortablePuzzle portable = puzzles.get(index);
        List<Message> facts = new ArrayList<>();
        if (!portable.name().isEmpty()) {
            facts.add(Message.of("verbatim", Term.text(portable.name())));
        }
        facts.add(Message.of(
                "collection.givens",
                GridKind.title(portable.puzzle().geometry()),
                Term.count(puzzles.givenCount(index))));
        boolean faulty = levels.of(index).filter(grade -> !grade.proper()).isPresent();
        facts.add(
                faulty
                        ? Message.of("collection.improper")
                        : levels.rating(index)
                                .map(rating -> Message.of(
                                        "collection.hardest", rating.technique().title()))
                                .orElse(Message.of(levels.of(index).isEmpty() ? "level.rating" : "collection.beyond")));
        // The card has no room to say what was left out. The game does.
        facts.addAll(GameTexts.preface(
                new Preface(portable.preface().author(), portable.preface().rules(), false)));
        return new CollectionState.Chosen(place, entry(index), portable.picture(), facts, !faulty);
    }

    /** The next puzzle after one, going round, whose name holds some words. */
    OptionalInt named(String words, int after) {
        Pattern wanted = Pattern.compile(words, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        return IntStream.rangeClosed(after + 1, after + puzzles.size())
                .map(step -> step % puzzles.size())
                .filter(index -> wanted.matcher(puzzles.names().get(index)).find())
                .findFirst();
    }

    private Optional<Level> level(int index) {
        return levels.rating(index).map(Rating::level);
    }

    private Message difficulty(int index) {
        return levels.of(index)
                .map(grade -> grade.rating()
                        .map(rating -> Message.of(
                                "collection.level", GameTexts.level(level(index)), Term.decimal(rating.points())))
                        .orElse(Message.of(grade.proper() ? "level.unrated" : "collection.faulty")))
                .orElse(Message.of("collection.rating"));
    }

    private int rank(int index, CollectionState.Order order) {
        return switch (order) {
            case NUMBER -> 0;
            case FEWEST_GIVENS -> puzzles.givenCount(index);
            case EASIEST -> hardness(index).orElse(LAST);
            case HARDEST -> hardness(index).map(tenths -> LAST - 1 - tenths).orElse(LAST);
        };
    }

    /** What logic does not finish is the hardest of all. A faulty puzzle has no hardness, nor has one that waits for its rating. */
    private Optional<Integer> hardness(int index) {
        return levels.of(index)
                .filter(CollectionLevels.Grade::proper)
                .map(grade ->
                        Math.min(LAST - 1, grade.rating().map(Rating::tenths).orElse(LAST)));
    }
}
