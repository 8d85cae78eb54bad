package sudoku.persistence;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import sudoku.problemdomain.game.Checkpoint;
import sudoku.problemdomain.game.History;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Technique;

/**
 * A game in format version 2.
 *
 * @param facts {@code id}, {@code name}, {@code origin}, {@code cursor}, {@code elapsed}, {@code played}, {@code mistakes}, {@code help.KIND}, any {@code filter.PART},
 *     {@code author}, {@code rules} and {@code undrawn}; once
 *     rated, {@code technique} and {@code rating}; once won, {@code win.when}, {@code win.time} and {@code win.help.KIND}
 * @param solution no cells if the puzzle has several
 * @param checkpoints each as the move that makes its board, at its time on the clock
 * @param checkpointMoments when each was kept
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedGameV2(
        String[] facts,
        SavedLayoutV2 layout,
        byte[] givens,
        byte[] solution,
        SavedMovesV2 moves,
        SavedMovesV2 checkpoints,
        long[] checkpointMoments)
        implements SavedV2 {
    static SavedGameV2 of(SudokuGame game, Facts facts) {
        facts.put("id", game.id())
                .put("name", game.name())
                .put("mistakes", game.mistakes())
                .put("cursor", game.history().cursor())
                .put("elapsed", game.elapsed().toMillis())
                .put("played", game.played().toEpochMilli());
        game.rated()
                .rating()
                .ifPresent(rating -> facts.put("technique", rating.technique()).put("rating", rating.tenths()));
        GameFacts.put(facts, game.origin());
        GameFacts.put(facts, game.filter());
        GameFacts.put(facts, game.preface(), "");
        GameFacts.put(facts, "help.", game.help());
        GameFacts.put(facts, game.win());
        return new SavedGameV2(
                facts.entries(),
                SavedLayoutV2.of(game.geometry().layout()),
                SavedLayoutV2.narrow(game.puzzle().givens().toArray()),
                SavedLayoutV2.narrow(game.rated().solution().map(Grid::toArray).orElse(new int[0])),
                SavedMovesV2.of(game.history().moves()),
                SavedMovesV2.of(game.checkpoints().stream()
                        .map(kept -> SavedMovesV2.making(kept.board(), kept.time()))
                        .toList()),
                game.checkpoints().stream()
                        .mapToLong(kept -> kept.when().toEpochMilli())
                        .toArray());
    }

    SudokuGame toGame(Facts known) {
        Puzzle puzzle = new Puzzle(layout.toLayout().geometry(), Grid.of(SavedLayoutV2.wide(givens)));
        RatedPuzzle rated = new RatedPuzzle(
                puzzle,
                solution.length == 0 ? Optional.empty() : Optional.of(Grid.of(SavedLayoutV2.wide(solution))),
                known.takeIfKnown("technique", Technique.class)
                        .map(hardest -> new Rating(hardest, (int) known.number("rating"))));
        List<Checkpoint> kept = new ArrayList<>();
        for (Move making : checkpoints.toSeparateMoves()) {
            kept.add(new Checkpoint(
                    Instant.ofEpochMilli(checkpointMoments[kept.size()]),
                    making.time(),
                    History.replay(puzzle, List.of(making), 1).board()));
        }
        return new SudokuGame(
                UUID.fromString(known.text("id")),
                rated,
                GameFacts.origin(known),
                known.text("name"),
                History.replay(puzzle, moves.toHistory(), (int) known.number("cursor")),
                Duration.ofMillis(known.number("elapsed")),
                Instant.ofEpochMilli(known.number("played")),
                GameFacts.help(known, "help."),
                GameFacts.win(known),
                kept,
                known.number("mistakes", 0),
                GameFacts.filter(known),
                GameFacts.preface(known, ""));
    }
}
