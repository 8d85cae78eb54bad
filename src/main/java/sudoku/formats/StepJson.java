package sudoku.formats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Step;
import tools.jackson.jr.ob.JSON;

/** A step as one line of JSON, with rows, columns and puzzles counted from 1. */
public final class StepJson {
    private StepJson() {}

    public static String write(long puzzle, Geometry geometry, Step step, String text) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("puzzle", puzzle);
        fields.put("technique", step.technique().id());
        fields.put("rating", step.rating().points());
        fields.put("place", triples(geometry, step.conclusions().placements()));
        fields.put("remove", triples(geometry, step.conclusions().removals()));
        fields.put("text", text);
        return JSON.std.asString(fields);
    }

    private static List<List<Integer>> triples(Geometry geometry, List<Candidate> candidates) {
        return candidates.stream()
                .map(candidate -> {
                    Coordinates place = geometry.coordinates(candidate.cell());
                    return List.of(place.row() + 1, place.column() + 1, candidate.digit());
                })
                .toList();
    }
}
