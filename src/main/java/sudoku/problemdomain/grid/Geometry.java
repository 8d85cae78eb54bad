package sudoku.problemdomain.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a grid: a size, houses and cages. Variants differ in these alone: diagonal adds houses, jigsaw has other
 * blocks, killer adds cages. Houses are listed as rows, columns, blocks, then diagonals.
 */
public final class Geometry {
    public static final int SMALLEST = 4;
    public static final int LARGEST = 16;
    public static final List<Integer> CLASSIC_SIZES = List.of(4, 6, 8, 9, 12, 16);

    /** The two long diagonals, as they run from left to right. */
    public enum Diagonal {
        FALLING,
        RISING
    }

    private final int size;
    private final Layout layout;
    private final int[] blockOf;
    private final List<Diagonal> diagonals;
    private final List<Cage> cages;
    private final List<CageSums> cageSums;
    private final House[] houses;
    private final Indices[] housesOf;
    private final CellSet[] peers;
    private final Indices[] peerLists;
    private final List<Overlap> overlaps;

    Geometry(Layout drawn) {
        size = drawn.size();
        blockOf = numberedInReadingOrder(
                drawn.blocks().stream().mapToInt(Integer::intValue).toArray());
        layout = drawn.withBlocks(Arrays.stream(blockOf).boxed().toList());
        diagonals = layout.diagonals();
        cages = checked(size, layout.cages());
        cageSums = this.cages.stream().map(cage -> new CageSums(cage, size)).toList();
        houses = buildHouses();
        housesOf = new Indices[size * size];
        peers = new CellSet[size * size];
        peerLists = new Indices[size * size];
        for (int cell = 0; cell < peers.length; cell++) {
            link(cell);
        }
        overlaps = findOverlaps(houses);
    }

    /** The usual boxes for a size: as tall as they can be without being taller than wide. */
    public static Geometry classic(int size) {
        return switch (size) {
            case 9 -> Common.NINE;
            case 4, 6, 8, 12, 16 -> Rare.CLASSICS.get(CLASSIC_SIZES.indexOf(size));
            default -> throw new IllegalArgumentException("No classic grid has size " + size);
        };
    }

    /** Classic grids are built once, on first use; the usual one apart, so that starting up does not wait for the rest. */
    private static final class Common {
        static final Geometry NINE = usual(9);
    }

    private static final class Rare {
        static final List<Geometry> CLASSICS =
                CLASSIC_SIZES.stream().map(Geometry::usual).toList();
    }

    private static Geometry usual(int size) {
        return new Geometry(Layout.usual(size));
    }

    /** A grid with any blocks: cells with equal labels form one. */
    public static Geometry withBlocks(int size, int[] labels) {
        return new Layout(
                        size,
                        Arrays.stream(numberedInReadingOrder(labels)).boxed().toList(),
                        List.of(),
                        List.of())
                .geometry();
    }

    public Geometry withDiagonals(Collection<Diagonal> added) {
        return layout.withDiagonals(List.copyOf(added)).geometry();
    }

    public Geometry withCages(List<Cage> added) {
        return layout.withCages(added).geometry();
    }

    public Layout layout() {
        return layout;
    }

    /** Whether this is a classic grid with the usual boxes, which is all that most formats can hold. */
    public boolean isClassic() {
        return CLASSIC_SIZES.contains(size) && equals(classic(size));
    }

    public int size() {
        return size;
    }

    /** Whether this is the classic 9x9. */
    public boolean isUsual() {
        return size == 9 && equals(Common.NINE);
    }

    public int cellCount() {
        return size * size;
    }

    public CellSet allCells() {
        return CellSet.where(cellCount(), cell -> true);
    }

    public DigitSet allDigits() {
        return DigitSet.upTo(size);
    }

    public int index(Coordinates place) {
        return Objects.checkIndex(place.row(), size) * size + Objects.checkIndex(place.column(), size);
    }

    public Coordinates coordinates(int cell) {
        return new Coordinates(cell / size, cell % size);
    }

    public List<House> houses() {
        return List.of(houses);
    }

    public int houseCount() {
        return houses.length;
    }

    public House house(int id) {
        return houses[id];
    }

    public House blockOf(int cell) {
        return houses[2 * size + blockOf[cell]];
    }

    /** The ids of the houses that a cell lies in. */
    public Indices housesOf(int cell) {
        return housesOf[cell];
    }

    /** The other cells that cannot hold this cell's digit: those in a house or a cage with it. */
    public CellSet peers(int cell) {
        return peers[cell];
    }

    public Indices peerList(int cell) {
        return peerLists[cell];
    }

    /** Every overlap, once from the side of each house. */
    public List<Overlap> overlaps() {
        return overlaps;
    }

    public List<Diagonal> diagonals() {
        return diagonals;
    }

    public List<Cage> cages() {
        return cages;
    }

    /** The combinations of each cage, in the order of {@link #cages}. */
    public List<CageSums> cageSums() {
        return cageSums;
    }

    /** The cells that are peers of every one of some cells, which must be at least one. */
    public CellSet seeingAll(CellSet cells) {
        int first = cells.first();
        CellSet seeing = peers[first];
        for (int cell = cells.after(first); cell >= 0; cell = cells.after(cell)) {
            seeing = seeing.and(peers[cell]);
        }
        return seeing;
    }

    public House rowOf(int cell) {
        return houses[cell / size];
    }

    public House columnOf(int cell) {
        return houses[size + cell % size];
    }

    /** The houses that hold every one of some cells, which must be at least one. */
    public List<House> housesWith(CellSet cells) {
        List<House> shared = new ArrayList<>();
        Indices ids = housesOf[cells.first()];
        for (int i = 0; i < ids.size(); i++) {
            if (houses[ids.get(i)].cells().containsAll(cells)) {
                shared.add(houses[ids.get(i)]);
            }
        }
        return shared;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Geometry that
                        && Arrays.equals(blockOf, that.blockOf)
                        && diagonals.equals(that.diagonals)
                        && cages.equals(that.cages));
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(blockOf), diagonals, cages);
    }

    private House[] buildHouses() {
        List<House> built = new ArrayList<>();
        addHouses(built, House.Kind.ROW, cell -> cell / size);
        addHouses(built, House.Kind.COLUMN, cell -> cell % size);
        addHouses(built, layout.boxHeight().isPresent() ? House.Kind.BOX : House.Kind.REGION, cell -> blockOf[cell]);
        for (Diagonal diagonal : diagonals) {
            boolean falling = diagonal == Diagonal.FALLING;
            CellSet cells =
                    CellSet.where(size * size, cell -> cell % size == (falling ? cell / size : size - 1 - cell / size));
            built.add(new House(built.size(), House.Kind.DIAGONAL, falling ? 0 : 1, cells));
        }
        return built.toArray(new House[0]);
    }

    private void addHouses(List<House> built, House.Kind kind, IntUnaryOperator numberOf) {
        for (int index = 0; index < size; index++) {
            int number = index;
            CellSet cells = CellSet.where(size * size, cell -> numberOf.applyAsInt(cell) == number);
            if (cells.size() != size) {
                throw new IllegalArgumentException("A block has " + cells.size() + " cells, not " + size);
            }
            built.add(new House(built.size(), kind, number, cells));
        }
    }

    private void link(int cell) {
        int[] ids = new int[houses.length];
        int count = 0;
        CellSet seen = CellSet.NONE;
        for (House house : houses) {
            if (house.cells().contains(cell)) {
                ids[count++] = house.id();
                seen = seen.or(house.cells());
            }
        }
        for (Cage cage : cages) {
            if (cage.cells().contains(cell)) {
                seen = seen.or(cage.cells());
            }
        }
        housesOf[cell] = new Indices(Arrays.copyOf(ids, count));
        peers[cell] = seen.without(cell);
        peerLists[cell] = new Indices(peers[cell].toArray());
    }

    private static List<Overlap> findOverlaps(House[] houses) {
        List<Overlap> found = new ArrayList<>();
        for (House base : houses) {
            for (House cover : houses) {
                CellSet shared = base.cells().and(cover.cells());
                if (base.id() != cover.id() && shared.size() > 1) {
                    found.add(new Overlap(base, base.slotsOf(shared), cover, cover.slotsOf(shared)));
                }
            }
        }
        return List.copyOf(found);
    }

    private static int[] numberedInReadingOrder(int[] labels) {
        Map<Integer, Integer> numbers = new HashMap<>();
        int[] numbered = new int[labels.length];
        for (int cell = 0; cell < labels.length; cell++) {
            numbered[cell] = numbers.computeIfAbsent(labels[cell], label -> numbers.size());
        }
        return numbered;
    }

    private static List<Cage> checked(int size, List<Cage> cages) {
        CellSet free = CellSet.where(size * size, cell -> true);
        for (Cage cage : cages) {
            if (cage.cells().size() > size || !cage.cells().minus(free).isEmpty()) {
                throw new IllegalArgumentException("A cage is too large, leaves the grid or overlaps another");
            }
            free = free.minus(cage.cells());
        }
        return cages;
    }
}
