package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.HouseSum;

/**
 * A position as finders read it and steps change it. It holds the candidates twice, always in step: as a digit mask for
 * each cell, and as a mask of slots for each house and digit.
 */
public final class Worksheet {
    private final Geometry geometry;
    private final int size;
    private final int[] digits;
    private final int[] candidates;
    private final int[] places;
    private final int[] openSlots;
    private final Grid givens;
    private final List<CageSums> cages;
    private final Budget budget;
    private final BooleanSupplier uniqueness;

    private @Nullable Boolean unique;
    private @Nullable List<Area> areas;
    private @Nullable List<HouseSum> houseSums;
    private ClueRules.@Nullable Memory clueMemory;
    private int openCells;
    private int promising;

    /** The digits that have lost a candidate since {@link #promising} was brought up to date. */
    private int changed;

    /** What has been worked out from the candidates since they last changed. */
    private @Nullable SharedIndexes indexes;

    /** {@code uniqueness} says whether the puzzle has one solution. It is asked at most once, and only if it matters. */
    public Worksheet(Position position, BooleanSupplier uniqueness, Budget budget) {
        this.uniqueness = uniqueness;
        this.budget = budget;
        givens = position.puzzle().givens();
        geometry = position.geometry();
        size = geometry.size();
        cages = CageSums.in(geometry);
        digits = position.digits().toArray();
        budget.spend(8L * digits.length * size);
        candidates = new int[digits.length];
        places = new int[geometry.houseCount() * size];
        openSlots = new int[geometry.houseCount()];
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] == 0) {
                open(cell, position.allowed(cell).bits());
            }
        }
        position.removed().forEach(gone -> remove(gone.cell(), gone.digit()));
    }

    /** Whether the budget has run out, so that the finders may have missed steps. */
    public boolean isSpent() {
        return budget.isSpent();
    }

    public boolean isFull() {
        return openCells == 0;
    }

    public boolean isFilled(CellSet cells) {
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            if (digits[cell] == 0) {
                return false;
            }
        }
        return true;
    }

    public void apply(Conclusions conclusions) {
        indexes = null;
        for (Candidate gone : conclusions.removals()) {
            remove(gone.cell(), gone.digit());
        }
        for (Candidate placed : conclusions.placements()) {
            place(placed.cell(), placed.digit());
        }
    }

    Geometry geometry() {
        return geometry;
    }

    List<CageSums> cages() {
        return cages;
    }

    /** The areas over which cages can be added up; none without a cage. */
    List<Area> areas() {
        if (areas == null) {
            areas = cages.isEmpty()
                    ? List.of()
                    : Area.allIn(geometry, cages.stream().map(CageSums::cage).toList());
        }
        return areas;
    }

    /** Whether there is a constraint that is no cage's. */
    boolean hasClues() {
        return geometry.constraints().size() > cages.size();
    }

    List<HouseSum> houseSums() {
        if (houseSums == null) {
            houseSums = hasClues() ? HouseSum.in(geometry) : List.of();
        }
        return houseSums;
    }

    ClueRules.Memory clueMemory() {
        if (clueMemory == null) {
            clueMemory = new ClueRules.Memory(geometry);
        }
        return clueMemory;
    }

    /** Charges work to the budget, and returns whether the finder must stop. */
    boolean spend(long work) {
        budget.spend(work);
        return budget.isSpent();
    }

    boolean isUnique() {
        if (unique == null) {
            unique = uniqueness.getAsBoolean();
        }
        return unique;
    }

    boolean isGiven(int cell) {
        return givens.get(cell) != 0;
    }

    int digit(int cell) {
        return digits[cell];
    }

    SharedIndexes indexes() {
        if (indexes == null) {
            indexes = new SharedIndexes(this);
        }
        return indexes;
    }

    /** The digits about each of which, taken alone, there may be something to conclude. */
    int promisingDigits() {
        for (promising &= ~changed; changed != 0; changed &= changed - 1) {
            promising |= Templates.coverAll(this, DigitSet.lowest(changed)) ? 0 : Integer.lowestOneBit(changed);
        }
        return promising;
    }

    /** The cells in which a digit is a candidate. */
    CellSet cellsWith(int digit) {
        return indexes().cellsWith(digit);
    }

    /** The candidates of a digit that see every one of some cells. */
    CellSet seeingAll(CellSet cells, int digit) {
        return geometry.seeingAll(cells).and(cellsWith(digit));
    }

    /** Each cell's candidates or, if it is filled, its digit, as a mask. */
    int[] options() {
        int[] options = new int[digits.length];
        Arrays.setAll(options, cell -> digits[cell] == 0 ? candidates[cell] : DigitSet.bit(digits[cell]));
        return options;
    }

    /** The candidates among some digits in some cells. */
    List<Candidate> candidatesIn(CellSet cells, int digitMask) {
        List<Candidate> found = new ArrayList<>();
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            for (int left = candidates[cell] & digitMask; left != 0; left &= left - 1) {
                found.add(new Candidate(cell, DigitSet.lowest(left)));
            }
        }
        return found;
    }

    int size() {
        return size;
    }

    /** A cell's candidates as a digit mask; 0 for a filled cell. */
    int candidates(int cell) {
        return candidates[cell];
    }

    /** The slots of a house where a digit is a candidate; 0 once the house holds the digit. */
    int places(House house, int digit) {
        return places[house.id() * size + digit - 1];
    }

    int openSlots(House house) {
        return openSlots[house.id()];
    }

    /** The candidates among some digits in some slots of a house. */
    List<Candidate> candidatesIn(House house, int slots, int digitMask) {
        List<Candidate> found = new ArrayList<>();
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            int cell = house.cell(Integer.numberOfTrailingZeros(rest));
            for (int left = candidates[cell] & digitMask; left != 0; left &= left - 1) {
                found.add(new Candidate(cell, DigitSet.lowest(left)));
            }
        }
        return found;
    }

    /** The digits that some cells of a house can hold, as a mask. */
    int digitsIn(House house, int slots) {
        int digits = 0;
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            digits |= candidates[house.cell(Integer.numberOfTrailingZeros(rest))];
        }
        return digits;
    }

    private void open(int cell, int allowed) {
        openCells++;
        candidates[cell] = allowed;
        changed |= allowed;
        Indices houses = geometry.housesOf(cell);
        for (int i = 0; i < houses.size(); i++) {
            int id = houses.get(i);
            int slotBit = 1 << geometry.house(id).slot(cell);
            openSlots[id] |= slotBit;
            for (int rest = allowed; rest != 0; rest &= rest - 1) {
                places[id * size + Integer.numberOfTrailingZeros(rest)] |= slotBit;
            }
        }
    }

    private void place(int cell, int digit) {
        digits[cell] = digit;
        openCells--;
        while (candidates[cell] != 0) {
            remove(cell, DigitSet.lowest(candidates[cell]));
        }
        Indices houses = geometry.housesOf(cell);
        for (int i = 0; i < houses.size(); i++) {
            openSlots[houses.get(i)] &= ~(1 << geometry.house(houses.get(i)).slot(cell));
        }
        Indices peers = geometry.peerList(cell);
        for (int i = 0; i < peers.size(); i++) {
            remove(peers.get(i), digit);
        }
    }

    private void remove(int cell, int digit) {
        if ((candidates[cell] & DigitSet.bit(digit)) == 0) {
            return;
        }
        candidates[cell] &= ~DigitSet.bit(digit);
        changed |= DigitSet.bit(digit);
        Indices houses = geometry.housesOf(cell);
        for (int i = 0; i < houses.size(); i++) {
            int id = houses.get(i);
            places[id * size + digit - 1] &= ~(1 << geometry.house(id).slot(cell));
        }
    }
}
