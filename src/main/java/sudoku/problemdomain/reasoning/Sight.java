package sudoku.problemdomain.reasoning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.text.Role;

/** Draws what a placed digit sees. */
public final class Sight {
    private Sight() {}

    /** The lines along which a placed digit sees some cells. Where only a block joins them, that is shown instead. */
    public static Stream<Mark> beams(Geometry geometry, int source, CellSet targets) {
        List<Mark> marks = new ArrayList<>(List.of(new Mark.Beam(source, source)));
        CellSet left = targets;
        for (House house : geometry.houses().stream()
                .filter(any -> any.cells().contains(source))
                .sorted(Comparator.comparing(House::isBlock))
                .toList()) {
            CellSet seen = left.and(house.cells());
            if (house.isBlock() && !seen.isEmpty()) {
                marks.add(new Mark.OnHouse(house, Role.COVER));
            } else {
                seen.forEach(cell -> marks.add(new Mark.Beam(source, cell)));
            }
            left = left.minus(seen);
        }
        // A knight's move or a king's is a group of its own.
        left.filter(cell -> geometry.groups().contains(CellSet.of(source, cell)))
                .forEach(cell -> marks.add(new Mark.Beam(source, cell)));
        return marks.stream();
    }
}
