package sudoku.computationlogic.clues;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Shapes;
import sudoku.problemdomain.rules.Variant;

/**
 * Draws lines of one rule as a setter would: with long strokes and few bends, clear of themselves and of each other, and
 * each with its image under the symmetry.
 *
 * @param shortest in cells, on a 9x9 grid
 * @param slanting the chance that a stroke is a diagonal one
 */
record Pen(Rule rule, int shortest, int longest, int mostBends, double slanting) {
    private static final List<Coordinates> COMPASS = List.of(
            new Coordinates(0, 1),
            new Coordinates(1, 1),
            new Coordinates(1, 0),
            new Coordinates(1, -1),
            new Coordinates(0, -1),
            new Coordinates(-1, -1),
            new Coordinates(-1, 0),
            new Coordinates(-1, 1));

    private static final double BENDING = 0.4;
    private static final int LEAST_CELLS = 3;

    static Optional<Pen> of(Variant variant, SplittableRandom random) {
        // Some puzzles keep to the grid's own directions.
        double slanting = random.nextBoolean() ? 0.35 : 0;
        return Optional.ofNullable(
                switch (variant) {
                    case THERMO -> new Pen(Rules.THERMOMETER, 3, 6, 2, slanting);
                    case ARROW -> new Pen(Rules.ARROW, 3, 4, 1, 0.45);
                    case WHISPERS -> new Pen(Rules.WHISPERS, 4, 8, 4, slanting);
                    case RENBAN -> new Pen(Rules.RENBAN, 3, 5, 2, slanting);
                    default -> null;
                });
    }

    /** A line and its image. None if this try ran out of room. */
    List<Clue> draw(Canvas canvas) {
        int usual = GridKind.USUAL.size();
        int length =
                Math.max(LEAST_CELLS, (canvas.random.nextInt(shortest, longest + 1) * canvas.size + usual / 2) / usual);
        List<Integer> line = new ArrayList<>(canvas.roomiest().stream().boxed().toList());
        int heading = heading(canvas.random);
        int bends = 0;
        while (!line.isEmpty() && line.size() < length) {
            OptionalInt next = step(canvas, line, heading);
            if (line.size() > 1 && bends < mostBends && (next.isEmpty() || canvas.random.nextDouble() < BENDING)) {
                heading += (canvas.random.nextBoolean() ? 1 : -1)
                        * (heading % 2 == 1 || canvas.random.nextDouble() < slanting ? 1 : 2);
                heading = Math.floorMod(heading, COMPASS.size());
                bends++;
                next = step(canvas, line, heading);
            }
            if (next.isEmpty()) {
                return List.of();
            }
            line.add(next.getAsInt());
        }
        return withImage(canvas, line);
    }

    private int heading(SplittableRandom random) {
        return 2 * random.nextInt(COMPASS.size() / 2) + (random.nextDouble() < slanting ? 1 : 0);
    }

    private static OptionalInt step(Canvas canvas, List<Integer> line, int heading) {
        int size = canvas.size;
        int last = line.get(line.size() - 1);
        Coordinates way = COMPASS.get(heading);
        return Shapes.ray(size, last / size, last % size, way.row(), way.column()).stream()
                .limit(1)
                .mapToInt(Integer::intValue)
                .filter(cell -> canvas.free().contains(cell)
                        && line.stream()
                                .noneMatch(CellSet.of(cell)
                                        .neighbors(size)
                                        .with(cell)
                                        .without(last)::contains)
                        && !canvas.joins(last + way.column(), cell - way.column()))
                .findFirst();
    }

    private List<Clue> withImage(Canvas canvas, List<Integer> line) {
        List<Integer> image = canvas.image(line);
        boolean tangled =
                !image.equals(line) && (!Collections.disjoint(line, image) || crosses(line, image, canvas.size));
        return line.isEmpty() || tangled
                ? List.of()
                : Stream.of(line, image)
                        .distinct()
                        .map(cells -> new Clue(rule, cells, List.of()))
                        .toList();
    }

    private static boolean crosses(List<Integer> line, List<Integer> other, int size) {
        return IntStream.range(1, line.size()).anyMatch(index -> {
            int across = line.get(index) % size - line.get(index - 1) % size;
            return Canvas.joins(other, line.get(index - 1) + across, line.get(index) - across);
        });
    }
}
