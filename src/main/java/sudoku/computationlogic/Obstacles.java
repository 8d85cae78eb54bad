package sudoku.computationlogic;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Why there is no use in searching for a puzzle: what can be told at once of a range of ratings, or of a pattern of givens. */
public final class Obstacles {
    /** For classic grids of these sizes, exhaustive searches have shown that no puzzle has fewer givens. */
    private static final Map<Integer, Integer> FEWEST_GIVENS = Map.of(4, 4, 6, 8, 9, 17);

    private Obstacles() {}

    /** Up to hard, and without cages, a step is rated by its technique alone, so some ratings never occur. */
    public static Optional<Frame> to(GridKind kind, RatingRange range) {
        int highest = GameGenerator.highestRating(kind);
        if (range.low() > highest || range.high() < Rating.LOWEST.tenths()) {
            return Optional.of(
                    Frame.of("obstacle.reach", kind.title(), new RatingRange(Rating.LOWEST.tenths(), highest).title()));
        }
        List<Integer> occurring = Catalogue.ratings().stream()
                .filter(rating -> rating.technique().appliesTo(kind))
                .map(Rating::tenths)
                .toList();
        int below = occurring.stream()
                .filter(tenths -> tenths <= range.high())
                .reduce(Math::max)
                .orElseThrow();
        if (below >= range.low()
                || range.high() > Level.HARD.ceiling()
                || kind.variants().contains(Variant.KILLER)
                || Technique.CLUE_RULE.appliesTo(kind)) {
            return Optional.empty();
        }
        int above = occurring.stream()
                .filter(tenths -> tenths > range.high())
                .reduce(Math::min)
                .orElseThrow();
        return Optional.of(Frame.of(
                "obstacle.gap",
                range.title(),
                Term.decimal(RatingRange.points(below)),
                Term.decimal(RatingRange.points(above))));
    }

    /** Why givens in just these cells cannot make a puzzle under these rules. */
    public static Optional<Frame> to(Geometry geometry, CellSet pattern) {
        return toCount(geometry, pattern)
                .or(() -> geometry.hasOnlyHouses() ? twinLines(geometry, pattern) : Optional.empty());
    }

    /** As {@link #to(Geometry, CellSet)}, from the number of givens alone. */
    static Optional<Frame> toCount(Geometry geometry, CellSet pattern) {
        // Two digits that are never given could change places.
        int fewest = geometry.hasOnlyHouses() ? geometry.size() - 1 : 0;
        if (geometry.isClassic()) {
            fewest = FEWEST_GIVENS.getOrDefault(geometry.size(), fewest);
        }
        if (pattern.size() < fewest) {
            return Optional.of(Frame.of("obstacle.few", Term.count(pattern.size()), Term.count(fewest)));
        }
        return pattern.size() == geometry.cellCount() ? Optional.of(Frame.of("obstacle.full")) : Optional.empty();
    }

    /** If two empty lines can change places and leave every house a house, doing so makes a second solution of any. */
    private static Optional<Frame> twinLines(Geometry geometry, CellSet pattern) {
        List<House> empty = geometry.houses().stream()
                .filter(house -> house.kind() == House.Kind.ROW || house.kind() == House.Kind.COLUMN)
                .filter(line -> !line.cells().intersects(pattern))
                .toList();
        return empty.stream()
                .flatMap(one -> empty.stream()
                        .filter(other ->
                                other.kind() == one.kind() && other.id() > one.id() && canSwap(geometry, one, other))
                        .map(other ->
                                Frame.of("obstacle.twins", new Term.Houses(geometry, List.of(one, other), Role.COVER))))
                .findFirst();
    }

    private static boolean canSwap(Geometry geometry, House one, House other) {
        int[] moved = geometry.allCells().toArray();
        for (int slot = 0; slot < geometry.size(); slot++) {
            moved[one.cell(slot)] = other.cell(slot);
            moved[other.cell(slot)] = one.cell(slot);
        }
        Set<CellSet> houses = geometry.houses().stream().map(House::cells).collect(Collectors.toSet());
        return houses.stream()
                .allMatch(cells -> houses.contains(
                        CellSet.of(cells.stream().map(cell -> moved[cell]).toArray())));
    }
}
