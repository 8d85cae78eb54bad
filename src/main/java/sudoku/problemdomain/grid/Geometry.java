package sudoku.problemdomain.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Layout} as engines need it: houses, peers and constraints. Every rule comes down to these three. Houses are listed
 * as rows, columns, blocks, and then those that clues add.
 */
public final class Geometry {
    public static final int SMALLEST = 4;
    public static final int LARGEST = 16;
    public static final List<Integer> CLASSIC_SIZES = List.of(4, 6, 8, 9, 12, 16);

    private final int size;
    private final Layout layout;
    private final int[] blockOf;
    private final List<CellSet> groups;
    private final List<Constraint> constraints;
    private final List<Clue> sources;
    private final Indices[] constraintsOn;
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
        Builder built = new Builder(layout);
        groups = List.copyOf(built.groups);
        sources = List.copyOf(built.sources);
        houses = built.houses.toArray(new House[0]);
        housesOf = new Indices[size * size];
        peers = new CellSet[size * size];
        peerLists = new Indices[size * size];
        for (int cell = 0; cell < peers.length; cell++) {
            link(cell);
        }
        overlaps = findOverlaps(houses);
        constraints = built.constraints.stream()
                .map(maker -> maker.apply(this::peers))
                .toList();
        constraintsOn = watchers(constraints, size * size);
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
                        List.of())
                .geometry();
    }

    public Geometry plus(List<Clue> clues) {
        return layout.plus(clues).geometry();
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

    /** The other cells that cannot hold this cell's digit: those in a house or a group with it. */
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

    /** The sets of cells that cannot repeat a digit, but are no houses: they need not hold any one digit. */
    public List<CellSet> groups() {
        return groups;
    }

    public List<Constraint> constraints() {
        return constraints;
    }

    /** The indices of the constraints on a cell. */
    public Indices constraintsOn(int cell) {
        return constraintsOn[cell];
    }

    /** The clue behind a constraint, by its index. */
    public Clue sourceOf(int constraint) {
        return sources.get(constraint);
    }

    /** Whether any filling that suits the houses is a solution. An argument that looks only at houses is complete only then. */
    public boolean hasOnlyHouses() {
        return groups.isEmpty() && constraints.isEmpty();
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
        return this == other || (other instanceof Geometry that && layout.equals(that.layout));
    }

    @Override
    public int hashCode() {
        return layout.hashCode();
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
        for (CellSet group : groups) {
            if (group.contains(cell)) {
                seen = seen.or(group);
            }
        }
        housesOf[cell] = new Indices(Arrays.copyOf(ids, count));
        peers[cell] = seen.without(cell);
        peerLists[cell] = new Indices(peers[cell].toArray());
    }

    private static Indices[] watchers(List<Constraint> constraints, int cells) {
        int[][] on = new int[cells][0];
        for (int index = 0; index < constraints.size(); index++) {
            for (int cell : constraints.get(index).cells().asCells()) {
                on[cell] = Arrays.copyOf(on[cell], on[cell].length + 1);
                on[cell][on[cell].length - 1] = index;
            }
        }
        return Stream.of(on).map(Indices::new).toArray(Indices[]::new);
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

    /** Collects what a layout's clues demand. Each method throws {@link LayoutException} if the cells cannot be so. */
    public static final class Builder {
        private final int size;
        private final List<House> houses = new ArrayList<>();
        private final List<CellSet> groups = new ArrayList<>();
        private final Layout layout;
        private final List<Function<IntFunction<CellSet>, Constraint>> constraints = new ArrayList<>();
        private final List<Clue> sources = new ArrayList<>();
        private final Map<Rule, CellSet> reserved = new HashMap<>();

        private Builder(Layout layout) {
            this.layout = layout;
            size = layout.size();
            addHouses(House.Kind.ROW, cell -> cell / size);
            addHouses(House.Kind.COLUMN, cell -> cell % size);
            addHouses(layout.boxHeight().isPresent() ? House.Kind.BOX : House.Kind.REGION, layout.blocks()::get);
            for (Clue clue : layout.clues()) {
                clue.rule().apply(clue, this);
                sources.addAll(Collections.nCopies(constraints.size() - sources.size(), clue));
            }
        }

        public int size() {
            return size;
        }

        /** For a rule that depends on the blocks, or on other clues. */
        public Layout layout() {
            return layout;
        }

        /** Cells that hold every digit once. */
        public void house(House.Kind kind, int number, CellSet cells) {
            if (cells.size() != size) {
                throw new LayoutException(LayoutException.Flaw.BLOCKS);
            }
            houses.add(new House(houses.size(), kind, number, cells));
        }

        /** Cells that all differ. */
        public void distinct(CellSet cells) {
            if (cells.size() > size) {
                throw new LayoutException(LayoutException.Flaw.TOO_MANY_CELLS);
            }
            groups.add(cells);
        }

        public void constrain(Constraint constraint) {
            constraints.add(peers -> constraint);
        }

        /** A constraint that is sharper for knowing each cell's peers, and so is made once all of those are known. */
        public void constrainAmong(Function<IntFunction<CellSet>, Constraint> maker) {
            constraints.add(maker);
        }

        /** Keeps the other clues of its rule off a clue's cells. */
        public void reserve(Clue clue) {
            CellSet taken = reserved.getOrDefault(clue.rule(), CellSet.NONE);
            if (taken.intersects(clue.cellSet())) {
                throw new LayoutException(LayoutException.Flaw.OVERLAP);
            }
            reserved.put(clue.rule(), taken.or(clue.cellSet()));
        }

        private void addHouses(House.Kind kind, IntUnaryOperator numberOf) {
            for (int index = 0; index < size; index++) {
                int number = index;
                house(kind, number, CellSet.where(size * size, cell -> numberOf.applyAsInt(cell) == number));
            }
        }
    }
}
