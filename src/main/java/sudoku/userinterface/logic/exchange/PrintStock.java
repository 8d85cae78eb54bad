package sudoku.userinterface.logic.exchange;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.SudokuSolver;
import sudoku.printing.BookEntry;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.GridKind;
import sudoku.userinterface.PrintOrder;
import sudoku.userinterface.logic.LazyList;
import sudoku.userinterface.logic.Subject;

/**
 * The puzzles of one visit to the print sheet. Each is made or rated when it is first needed and then kept, so that the
 * preview, the PDF and the paper all have the same ones. Any thread may ask.
 */
final class PrintStock {
    /** The nth new puzzle of a kind and level. It stays the same when other batches change. */
    private record Slot(GridKind kind, Level level, int serial) {}

    private final Subject subject;
    private final AtomicLong seeds;
    private final Map<Slot, RatedPuzzle> made = new ConcurrentHashMap<>();
    private final Map<Integer, RatedPuzzle> rated = new ConcurrentHashMap<>();

    PrintStock(Subject subject, long seed) {
        this.subject = subject;
        seeds = new AtomicLong(seed);
    }

    Subject subject() {
        return subject;
    }

    int size(PrintOrder order) {
        return order.source() == PrintOrder.Source.BOOKLET
                ? order.total()
                : subject.puzzles().size();
    }

    /** Empty if a puzzle could not be made, or it was cancelled. */
    Optional<BookEntry> entry(PrintOrder order, int place, Budget budget) {
        if (order.source() == PrintOrder.Source.BOOKLET) {
            return make(slot(order, place), budget)
                    .map(puzzle -> new BookEntry(place + 1, PortablePuzzle.of(puzzle.puzzle()), puzzle));
        }
        PortablePuzzle own = subject.puzzles().get(place);
        PortablePuzzle shown = order.source() == PrintOrder.Source.PLAYED
                ? own
                : PortablePuzzle.of(own.puzzle()).named(own.name());
        return kept(rated, place, () -> Optional.of(SudokuSolver.assess(own.puzzle(), budget.renewed())), budget)
                .map(puzzle -> new BookEntry(subject.numbers().applyAsInt(place), shown, puzzle));
    }

    /** Grids to plan the pages by. A batch's first puzzle stands for the others, so that a preview need not make them all. */
    Optional<List<Geometry>> grids(PrintOrder order, Budget budget) {
        if (order.source() != PrintOrder.Source.BOOKLET) {
            return Optional.of(new LazyList<>(
                    size(order), place -> subject.puzzles().get(place).puzzle().geometry()));
        }
        List<Geometry> grids = new ArrayList<>();
        for (PrintOrder.Batch batch : order.batches()) {
            Optional<RatedPuzzle> first = make(new Slot(batch.kind(), batch.level(), 0), budget);
            if (first.isEmpty()) {
                return Optional.empty();
            }
            grids.addAll(Collections.nCopies(batch.count(), first.get().puzzle().geometry()));
        }
        return Optional.of(grids);
    }

    private static Slot slot(PrintOrder order, int place) {
        List<Slot> firsts = order.batches().stream()
                .flatMap(batch -> Collections.nCopies(batch.count(), new Slot(batch.kind(), batch.level(), 0)).stream())
                .toList();
        Slot first = firsts.get(place);
        return new Slot(first.kind, first.level, Collections.frequency(firsts.subList(0, place), first));
    }

    private Optional<RatedPuzzle> make(Slot slot, Budget budget) {
        return kept(
                made,
                slot,
                () -> GameGenerator.generate(
                        slot.kind,
                        slot.level,
                        new SplittableRandom(seeds.getAndIncrement()).nextLong(),
                        budget.renewed()),
                budget);
    }

    /** What cancelled work came to is not to be trusted. If two threads both finish, the first one's result stands. */
    private static <K> Optional<RatedPuzzle> kept(
            Map<K, RatedPuzzle> known, K key, Supplier<Optional<RatedPuzzle>> work, Budget budget) {
        return Optional.ofNullable(known.get(key))
                .or(() -> work.get()
                        .filter(found -> !budget.isCancelled())
                        .map(found -> known.computeIfAbsent(key, absent -> found)));
    }
}
