package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.Candidate;
import sudoku.problemdomain.Conclusions;
import sudoku.problemdomain.DigitSet;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.House;
import sudoku.problemdomain.Indices;
import sudoku.problemdomain.Position;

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
    private int openCells;

    public Worksheet(Position position) {
        geometry = position.geometry();
        size = geometry.size();
        digits = position.digits().toArray();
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

    public boolean isFull() {
        return openCells == 0;
    }

    public void apply(Conclusions conclusions) {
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

    private void open(int cell, int allowed) {
        openCells++;
        candidates[cell] = allowed;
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
        Indices houses = geometry.housesOf(cell);
        for (int i = 0; i < houses.size(); i++) {
            int id = houses.get(i);
            places[id * size + digit - 1] &= ~(1 << geometry.house(id).slot(cell));
        }
    }
}
