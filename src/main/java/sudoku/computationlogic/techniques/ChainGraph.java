package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Overlap;
import sudoku.problemdomain.reasoning.Claim;

/**
 * The claims that chains pass through, and their links. Of two strongly linked claims at least one is true; of two weakly
 * linked ones at most one. Nodes are numbered: candidates first, in reading order, then groups, which are a digit's places
 * in the overlap of two houses. Sets of nodes are runs of {@link #words} longs.
 */
final class ChainGraph {
    final int words;
    final int candidates;

    /** For each node, those of the same digit that it excludes. */
    final long[] peers;

    /** For each node, all that it excludes. */
    final long[] weak;

    /** For each node, the other candidate of its cell if that has two, or -1. */
    final int[] twin;

    /** For each node, those that are the rest of its digit's places in some house. */
    final int[][] partners;

    private final Worksheet sheet;
    private final List<Claim> claims = new ArrayList<>();
    private final int[] firstInCell;

    ChainGraph(Worksheet sheet, boolean withGroups) {
        this.sheet = sheet;
        firstInCell = new int[sheet.geometry().cellCount()];
        for (int cell = 0; cell < firstInCell.length; cell++) {
            firstInCell[cell] = claims.size();
            CellSet only = sheet.candidates(cell) == 0 ? CellSet.NONE : CellSet.NONE.with(cell);
            for (int rest = sheet.candidates(cell); rest != 0; rest &= rest - 1) {
                claims.add(new Claim(only, DigitSet.lowest(rest)));
            }
        }
        candidates = claims.size();
        if (withGroups) {
            addGroups();
        }
        words = (claims.size() + 63) >> 6;
        peers = new long[claims.size() * words];
        twin = new int[claims.size()];
        partners = new int[claims.size()][];
        Arrays.fill(twin, -1);
        Arrays.fill(partners, new int[0]);
        linkPeers();
        weak = peers.clone();
        linkCells();
        linkHouses();
        sheet.spend(100L * claims.size());
    }

    int size() {
        return claims.size();
    }

    Claim claim(int node) {
        return claims.get(node);
    }

    Candidate candidate(int node) {
        return new Candidate(claims.get(node).cells().first(), claims.get(node).digit());
    }

    List<Claim> claims(int[] nodes) {
        List<Claim> listed = new ArrayList<>(nodes.length);
        for (int node : nodes) {
            listed.add(claims.get(node));
        }
        return listed;
    }

    List<Candidate> candidatesAmong(long[] nodes) {
        List<Candidate> listed = new ArrayList<>();
        BitSet bits = BitSet.valueOf(nodes);
        for (int node = bits.nextSetBit(0); node >= 0 && node < candidates; node = bits.nextSetBit(node + 1)) {
            listed.add(candidate(node));
        }
        return listed;
    }

    int node(int cell, int digit) {
        return firstInCell[cell] + Integer.bitCount(sheet.candidates(cell) & (DigitSet.bit(digit) - 1));
    }

    boolean has(long[] table, int node, int other) {
        return (table[node * words + (other >> 6)] & (1L << other)) != 0;
    }

    private void addGroups() {
        for (Overlap overlap : sheet.geometry().overlaps()) {
            for (int digit = 1; overlap.base().id() < overlap.cover().id() && digit <= sheet.size(); digit++) {
                int places = sheet.places(overlap.base(), digit) & overlap.baseSlots();
                if (Integer.bitCount(places) > 1) {
                    claims.add(new Claim(overlap.base().cellsAt(places), digit));
                }
            }
        }
    }

    private void linkPeers() {
        for (int node = 0; node < claims.size(); node++) {
            Claim claim = claims.get(node);
            CellSet seeing = sheet.seeingAll(claim.cells(), claim.digit());
            for (int cell = seeing.first(); cell >= 0; cell = seeing.after(cell)) {
                int other = node(cell, claim.digit());
                set(peers, node, other);
                set(peers, other, node);
            }
            for (int group = candidates; node >= candidates && group < claims.size(); group++) {
                if (claims.get(group).digit() == claim.digit()
                        && seeing.containsAll(claims.get(group).cells())) {
                    set(peers, node, group);
                }
            }
        }
    }

    private void linkCells() {
        for (int cell = 0; cell < firstInCell.length; cell++) {
            int first = firstInCell[cell];
            int count = Integer.bitCount(sheet.candidates(cell));
            for (int node = first; node < first + count; node++) {
                twin[node] = count == 2 ? 2 * first + 1 - node : -1;
                for (int other = first; other < node; other++) {
                    set(weak, node, other);
                    set(weak, other, node);
                }
            }
        }
    }

    private void linkHouses() {
        Geometry geometry = sheet.geometry();
        for (int id = 0; id < geometry.houseCount(); id++) {
            House house = geometry.house(id);
            for (int digit = 1; digit <= sheet.size(); digit++) {
                int places = sheet.places(house, digit);
                if (Integer.bitCount(places) == 2) {
                    join(
                            node(house.cell(Integer.numberOfTrailingZeros(places)), digit),
                            node(house.cell(Integer.numberOfTrailingZeros(places & (places - 1))), digit));
                }
            }
        }
        for (int group = candidates; group < claims.size(); group++) {
            for (House house : geometry.housesWith(claims.get(group).cells())) {
                linkGroup(group, house);
            }
        }
    }

    private void linkGroup(int group, House house) {
        Claim claim = claims.get(group);
        CellSet rest = house.cells().and(sheet.cellsWith(claim.digit())).minus(claim.cells());
        if (rest.size() == 1) {
            join(group, node(rest.first(), claim.digit()));
        }
        for (int other = group + 1; !rest.isEmpty() && other < claims.size(); other++) {
            Claim second = claims.get(other);
            if (second.digit() == claim.digit()
                    && second.cells().containsAll(rest)
                    && house.cells().containsAll(second.cells())) {
                join(group, other);
            }
        }
    }

    private void join(int one, int other) {
        partners[one] = with(partners[one], other);
        partners[other] = with(partners[other], one);
    }

    private static int[] with(int[] nodes, int added) {
        int[] longer = Arrays.copyOf(nodes, nodes.length + 1);
        longer[nodes.length] = added;
        return longer;
    }

    private void set(long[] table, int node, int other) {
        table[node * words + (other >> 6)] |= 1L << other;
    }
}
