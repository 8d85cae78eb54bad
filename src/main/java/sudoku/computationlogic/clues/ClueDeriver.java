package sudoku.computationlogic.clues;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Shapes;
import sudoku.problemdomain.rules.Variant;

/** Adds the clues that can be read off any full grid: dots, letters, shaded cells, cages and sums outside. */
final class ClueDeriver {
    /** The most marks on edges, and the cells that are shaded or caged, as shares of the grid's cells. */
    private static final double EDGES = 0.45;

    private static final double SHADED = 0.4;
    private static final double CAGED = 0.7;
    private static final int LARGEST_CAGE = 4;

    /** The slanting lines that get a sum, as a share of those that could. */
    private static final double SLANTS = 0.7;

    private final Canvas canvas;
    private final Grid grid;
    private final int size;
    private final double share;

    /** In a mix, each variant has only a share of the clues that it would have alone. */
    ClueDeriver(Canvas canvas, Grid grid, double share) {
        this.canvas = canvas;
        this.grid = grid;
        this.share = share;
        size = grid.size();
    }

    static boolean marks(Variant variant) {
        return Set.of(
                        Variant.KROPKI,
                        Variant.XV,
                        Variant.ODD_EVEN,
                        Variant.KILLER,
                        Variant.SANDWICH,
                        Variant.LITTLE_KILLER)
                .contains(variant);
    }

    void mark(Variant variant) {
        switch (variant) {
            case KROPKI -> edges(this::dot);
            case XV -> edges(this::letter);
            case ODD_EVEN -> parities();
            case KILLER -> cages();
            case SANDWICH -> sandwiches();
            case LITTLE_KILLER -> slants();
            default -> throw new IllegalArgumentException(variant + " is not read off a grid");
        }
    }

    private void edges(Function<List<Integer>, Optional<Clue>> reader) {
        canvas.add(canvas.shuffled(Shapes.edges(size)).stream()
                .filter(edge -> !canvas.joins(edge.get(0), edge.get(1)))
                .flatMap(edge -> reader.apply(edge).stream())
                .limit(quota(EDGES))
                .toList());
    }

    private Optional<Clue> dot(List<Integer> edge) {
        int low = Math.min(grid.get(edge.get(0)), grid.get(edge.get(1)));
        int high = sum(edge) - low;
        return Stream.of(Rules.BLACK_DOT, Rules.WHITE_DOT)
                .filter(rule -> high == (rule.equals(Rules.BLACK_DOT) ? 2 * low : low + 1))
                .map(rule -> new Clue(rule, edge, List.of()))
                .findFirst();
    }

    private Optional<Clue> letter(List<Integer> edge) {
        return Optional.of(new Clue(Rules.XV, edge, List.of(sum(edge))))
                .filter(any -> sum(edge) == 5 || sum(edge) == 10);
    }

    private void parities() {
        CellSet shaded = CellSet.NONE;
        for (int cell : canvas.shuffled(canvas.free().stream().boxed().toList())) {
            shaded = shaded.size() < quota(SHADED) ? canvas.symmetry.complete(shaded.with(cell), size) : shaded;
        }
        canvas.add(shaded.and(canvas.free()).stream()
                .mapToObj(cell -> Clue.of(grid.get(cell) % 2 == 1 ? Rules.ODD : Rules.EVEN, CellSet.of(cell)))
                .toList());
    }

    private void cages() {
        int caged = 0;
        for (int tries = 0; tries < size * size && caged < quota(CAGED); tries++) {
            CellSet cage = CellSet.of(canvas.roomiest().stream().toArray());
            for (int more = canvas.random.nextInt(1, LARGEST_CAGE); more > 0; more--) {
                cage = canvas
                        .shuffled(cage.neighbors(size).and(canvas.free()).stream()
                                .boxed()
                                .toList())
                        .stream()
                        .findFirst()
                        .map(cage::with)
                        .orElse(cage);
            }
            List<CellSet> both = Stream.of(cage, canvas.symmetry.image(cage, size))
                    .distinct()
                    .toList();
            if (both.stream().allMatch(this::canBeCage) && (both.size() == 1 || !cage.intersects(both.get(1)))) {
                canvas.add(both.stream()
                        .map(cells ->
                                new Cage(cells, cells.stream().map(grid::get).sum()).clue())
                        .toList());
                caged += both.size() * cage.size();
            }
        }
    }

    private boolean canBeCage(CellSet cells) {
        return cells.size() > 1
                && canvas.free().containsAll(cells)
                && cells.stream().map(grid::get).distinct().count() == cells.size();
    }

    /** They stand above and to the left, as in print. */
    private void sandwiches() {
        canvas.add(canvas
                .shuffled(IntStream.range(0, size)
                        .boxed()
                        .flatMap(line -> Stream.of(Shapes.ray(size, -1, line, 1, 0), Shapes.ray(size, line, -1, 0, 1)))
                        .filter(canvas::hasRoomOutside)
                        .toList())
                .stream()
                .limit(Math.round(2 * size * share))
                .map(line -> {
                    List<Integer> digits = line.stream().map(grid::get).toList();
                    int one = digits.indexOf(1);
                    int other = digits.indexOf(size);
                    return new Clue(
                            Rules.SANDWICH,
                            line,
                            List.of(sum(line.subList(Math.min(one, other) + 1, Math.max(one, other)))));
                })
                .toList());
    }

    /** They all point the same way round the grid, so that each slanting line has one place for its sum. */
    private void slants() {
        List<List<List<Integer>>> opposites = IntStream.range(2, size)
                .boxed()
                .flatMap(length -> Stream.of(
                        List.of(Shapes.ray(size, -1, length, 1, -1), Shapes.ray(size, size, size - 1 - length, -1, 1)),
                        List.of(Shapes.ray(size, length, size, -1, -1), Shapes.ray(size, size - 1 - length, -1, 1, 1))))
                .toList();
        canvas.add(canvas.shuffled(opposites).stream()
                .limit(Math.round(opposites.size() * SLANTS * share) + 1)
                .flatMap(List::stream)
                .map(line -> new Clue(Rules.LITTLE_KILLER, line, List.of(sum(line))))
                .toList());
    }

    private int sum(List<Integer> cells) {
        return cells.stream().mapToInt(grid::get).sum();
    }

    private long quota(double part) {
        return Math.round(size * size * part * share);
    }
}
