package sudoku.userinterface.logic.learn;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.text.Role;
import sudoku.userinterface.CourseState;

/** Cuts the busiest three rows and columns out of an explanation, as a picture of its lesson. */
final class Samples {
    private static final int SIDE = 3;

    private Samples() {}

    static List<CourseState.Spot> of(Picture picture, List<Mark> marks) {
        int size = picture.digits().size();
        return IntStream.range(0, size * size)
                .filter(corner -> corner / size + SIDE <= size && corner % size + SIDE <= size)
                .mapToObj(corner -> IntStream.range(0, SIDE * SIDE)
                        .mapToObj(index -> spot(picture, marks, corner + index / SIDE * size + index % SIDE))
                        .toList())
                .max(Comparator.comparingInt(spots -> spots.stream()
                        .mapToInt(spot -> (spot.role() == Role.PLAIN ? 0 : SIDE * SIDE) + (spot.shaded() ? 1 : 0))
                        .sum()))
                .orElseThrow();
    }

    private static CourseState.Spot spot(Picture picture, List<Mark> marks, int cell) {
        boolean shaded = marks.stream()
                .anyMatch(mark -> mark instanceof Mark.OnHouse on
                        && on.role() == Role.BASE
                        && on.house().cells().contains(cell));
        return marks.stream()
                .flatMap(mark ->
                        mark instanceof Mark.OnCandidate on && on.candidate().cell() == cell
                                ? Stream.of(new CourseState.Spot(on.candidate().digit(), on.role(), shaded))
                                : Stream.empty())
                .findFirst()
                .orElseGet(() -> new CourseState.Spot(picture.digits().get(cell), Role.PLAIN, shaded));
    }
}
