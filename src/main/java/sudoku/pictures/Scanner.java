package sudoku.pictures;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.rules.GridKind;

/** Finds the grids in a picture, and reads them. One serves one thread. */
public final class Scanner {
    /** Outlines are looked for in a picture no longer than this. */
    private static final int SEARCHED = 1300;

    private static final int MOST_OUTLINES = 90;
    private static final int READINGS_A_PLACE = 4;
    private static final int MOST_READINGS = 40;
    private static final double LEAST_SCORE = 0.3;
    private static final double LEAST_SEEN = 0.2;
    /** Beside a grid that has been read, another needs this share of its lines. */
    private static final double CLEAR = 0.85;

    /** With this share, nothing much smaller is worth a look, nor anything that lies within. */
    private static final double SOLID = 0.95;

    private static final int LEAST_CELL = 11;

    private final DigitNet.Pass net = DigitNet.load().new Pass();

    /** The largest first, and those of one size in reading order. A cancelled budget gives what was found by then. */
    public List<Scan> scan(Raster picture, Budget budget) {
        Pyramid pyramid = new Pyramid(picture.gray());
        List<Reading> kept = new ArrayList<>();
        List<Mesh> tried = new ArrayList<>();
        for (Mesh mesh : meshes(picture, pyramid, budget)) {
            if (isOpen(mesh, kept) && isNew(mesh, tried) && !budget.isSpent()) {
                tried.add(mesh);
                Reading reading = new Reading(picture, mesh, true, net, budget);
                keepIfBetter(reading, kept);
                if (kept.contains(reading) && reading.isAskew()) {
                    mesh.aside(pyramid)
                            .filter(other -> other.seen() > mesh.seen() - 0.08 && isInView(other, picture))
                            .forEach(other -> keepIfBetter(new Reading(picture, other, true, net, budget), kept));
                }
            }
        }
        return inOrder(kept).stream().map(Reading::scan).toList();
    }

    /** Reads whatever lies within some corners, the first of which is the grid's top left if it is not to be turned. */
    public Scan read(Raster picture, Quad corners, boolean turning, Budget budget) {
        Pyramid pyramid = new Pyramid(picture.gray());
        return Geometry.CLASSIC_SIZES.stream()
                .map(size -> new Mesh(pyramid, corners, size))
                .sorted(Comparator.comparingDouble(
                        mesh -> mesh.size == GridKind.USUAL.size() ? Double.NEGATIVE_INFINITY : -promise(mesh)))
                .limit(3)
                .map(mesh -> new Reading(picture, mesh, turning, net, budget))
                .max(Comparator.comparingDouble(Reading::legibility))
                .orElseThrow()
                .scan();
    }

    /** The grid that a scan was read from, as a square. */
    public static Raster straightened(Raster picture, Scan scan) {
        return new Mesh(
                        new Pyramid(picture.gray()),
                        scan.corners(),
                        scan.digits().size())
                .straightened(picture);
    }

    /** Whether what has been read leaves room for a grid there. */
    private static boolean isOpen(Mesh mesh, List<Reading> kept) {
        List<Reading> there = kept.stream()
                .filter(other -> other.corners().overlaps(mesh.quad))
                .toList();
        return there.isEmpty()
                ? kept.isEmpty() || mesh.seen() >= CLEAR
                : there.stream()
                        .noneMatch(other -> other.isPlain() || other.corners().side() > 1.6 * mesh.quad.side());
    }

    private static boolean isNew(Mesh mesh, List<Mesh> tried) {
        return tried.size() < MOST_READINGS
                && tried.stream()
                                .filter(other ->
                                        other.quad.overlaps(mesh.quad) && other.quad.side() < 1.6 * mesh.quad.side())
                                .count()
                        < READINGS_A_PLACE
                && tried.stream()
                        .noneMatch(other -> other.size == mesh.size && other.quad.isLike(mesh.quad, 0.15 / mesh.size));
    }

    private static List<Mesh> meshes(Raster picture, Pyramid pyramid, Budget budget) {
        Plane small = pyramid.within(SEARCHED);
        double scale = Integer.highestOneBit(picture.width() / small.width);
        List<Mesh> meshes = new ArrayList<>();
        Outlines.in(small, budget).stream()
                .map(outline -> outline.scaled(scale))
                .filter(outline -> !budget.isSpent() && meshes.stream().noneMatch(mesh -> dwarfs(mesh, outline)))
                .limit(MOST_OUTLINES)
                .forEachOrdered(outline ->
                        likeliest(Comb.fitting(pyramid, outline)).forEach(comb -> follow(comb, pyramid, meshes)));
        return meshes.stream()
                .filter(mesh -> mesh.seen() > LEAST_SEEN && isInView(mesh, picture))
                .sorted(Comparator.comparingDouble(Scanner::promise).reversed())
                .toList();
    }

    private static boolean dwarfs(Mesh mesh, Quad outline) {
        return mesh.seen() > SOLID
                && mesh.size > Geometry.SMALLEST
                && outline.side() < (outline.overlaps(mesh.quad) ? 0.7 : 0.3) * mesh.quad.side();
    }

    /** Where only the walls of the boxes show, other sizes fit as well as the usual one. */
    private static Stream<Comb> likeliest(List<Comb> combs) {
        double best = combs.stream().mapToDouble(Comb::score).max().orElseThrow();
        return combs.stream()
                .filter(comb -> best > LEAST_SCORE
                        && (comb.score() > best - 0.4
                                || (comb.size() == GridKind.USUAL.size() && comb.score() > best - 2)))
                .filter(comb -> comb.quad().isConvex()
                        && comb.quad().side() > LEAST_CELL * comb.size()
                        && comb.quad().stretch() < Outlines.MOST_STRETCH);
    }

    private static void follow(Comb comb, Pyramid pyramid, List<Mesh> meshes) {
        if (meshes.stream()
                .noneMatch(other -> other.size == comb.size() && other.quad.isLike(comb.quad(), 0.1 / comb.size()))) {
            Mesh mesh = new Mesh(pyramid, comb.quad(), comb.size());
            boolean best = mesh.seen() > 0.7
                    && meshes.stream()
                            .noneMatch(other -> other.size == mesh.size
                                    && other.quad.overlaps(mesh.quad)
                                    && other.seen() >= mesh.seen());
            meshes.add(best ? mesh.settled(pyramid) : mesh);
        }
    }

    /** Cells beyond the picture's edge would pass for blank. */
    private static boolean isInView(Mesh mesh, Raster picture) {
        double half = 0.5 / mesh.size;
        return mesh.quad.part(half, half, 1 - half, 1 - half).corners().stream()
                .allMatch(spot ->
                        Math.min(spot.x(), spot.y()) > 0 && spot.x() < picture.width() && spot.y() < picture.height());
    }

    /** A part of a grid has all its lines too, so more lines count for more. */
    private static double promise(Mesh mesh) {
        return (mesh.seen() - 0.55) * mesh.size + (mesh.size == GridKind.USUAL.size() ? 1 : 0);
    }

    private static void keepIfBetter(Reading reading, List<Reading> kept) {
        List<Reading> rivals = kept.stream()
                .filter(other -> other.corners().overlaps(reading.corners()))
                .toList();
        if (reading.isSudoku() && rivals.stream().allMatch(other -> other.worth() < reading.worth())) {
            kept.removeAll(rivals);
            kept.add(reading);
        }
    }

    private static List<Reading> inOrder(List<Reading> readings) {
        List<Reading> left = new ArrayList<>(readings);
        List<Reading> ordered = new ArrayList<>();
        while (!left.isEmpty()) {
            double side = left.stream()
                    .mapToDouble(reading -> reading.corners().side())
                    .max()
                    .orElseThrow();
            List<Reading> large = left.stream()
                    .filter(reading -> reading.corners().side() > 0.8 * side)
                    .toList();
            double top = large.stream()
                    .mapToDouble(reading -> reading.corners().at(0.5, 0.5).y())
                    .min()
                    .orElseThrow();
            Reading next = large.stream()
                    .filter(reading -> reading.corners().at(0.5, 0.5).y() < top + side / 2)
                    .min(Comparator.comparingDouble(
                            reading -> reading.corners().at(0.5, 0.5).x()))
                    .orElseThrow();
            left.remove(next);
            ordered.add(next);
        }
        return ordered;
    }
}
