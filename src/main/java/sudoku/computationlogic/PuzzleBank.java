package sudoku.computationlogic;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Ids;

/** Classic 9x9 puzzles from our generator, a few for each technique that is their hardest step. */
public final class PuzzleBank {
    private static final Map<Technique, List<Puzzle>> PUZZLES = load();

    private PuzzleBank() {}

    public static List<Puzzle> puzzles(Technique technique) {
        return PUZZLES.getOrDefault(technique, List.of());
    }

    /** The same puzzle to a solver, and a new one to a player: other digits, lines in another order, perhaps turned. */
    static Puzzle disguised(Puzzle puzzle, SplittableRandom random) {
        int[] digits = order(9, random);
        int[] rows = lines(random);
        int[] columns = lines(random);
        boolean turned = random.nextBoolean();
        return puzzle.withGivens(Grid.of(9, cell -> {
            int digit =
                    puzzle.givens().get(9 * rows[turned ? cell % 9 : cell / 9] + columns[turned ? cell / 9 : cell % 9]);
            return digit == 0 ? 0 : digits[digit - 1] + 1;
        }));
    }

    private static int[] lines(SplittableRandom random) {
        return Arrays.stream(order(3, random))
                .flatMap(band -> Arrays.stream(order(3, random)).map(line -> 3 * band + line))
                .toArray();
    }

    private static int[] order(int count, SplittableRandom random) {
        return random.ints(0, count).distinct().limit(count).toArray();
    }

    private static Map<Technique, List<Puzzle>> load() {
        try (InputStream bytes = Objects.requireNonNull(PuzzleBank.class.getResourceAsStream("bank.txt"))) {
            return Map.copyOf(new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" ", 2))
                    .collect(Collectors.groupingBy(
                            fields -> Ids.parse(Technique.class, fields[0]).orElseThrow(),
                            Collectors.mapping(
                                    fields -> new Puzzle(
                                            Geometry.classic(9),
                                            Grid.of(9, cell -> DigitSet.digitOf(fields[1].charAt(cell)))),
                                    Collectors.toUnmodifiableList()))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
