package sudoku.problemdomain.exchange;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.OneLine;

/**
 * The puzzles of one file, with any work that came with them, so that an import is one thing to store. They are packed a byte to
 * a cell, since there may be hundreds of thousands.
 */
public final class PuzzleCollection {
    /** What a list of collections shows of one. */
    public record Summary(UUID id, String name, Instant added, int size, Puzzle first) {}

    private final UUID id;
    private final String name;
    private final Instant added;
    private final List<Layout> layouts;
    private final List<String> names;
    private final byte[] givens;
    private final int[] starts;
    private final SortedMap<Integer, Board> begun;
    private final Map<Integer, Preface> prefaces;

    /** {@code givens} has the cells of each puzzle in turn. Equal layouts should be one object. */
    public PuzzleCollection(
            UUID id, String name, Instant added, List<Layout> layouts, List<String> names, byte[] givens) {
        this.id = id;
        this.name = name;
        this.added = added;
        this.layouts = List.copyOf(layouts);
        this.names = List.copyOf(names);
        this.givens = givens.clone();
        begun = Collections.emptySortedMap();
        prefaces = Map.of();
        starts = new int[layouts.size() + 1];
        for (int index = 0; index < layouts.size(); index++) {
            starts[index + 1] = starts[index] + layouts.get(index).blocks().size();
        }
        if (layouts.isEmpty() || names.size() != layouts.size() || starts[layouts.size()] != givens.length) {
            throw new IllegalArgumentException("The parts of a collection do not match");
        }
    }

    private PuzzleCollection(
            PuzzleCollection same, String name, SortedMap<Integer, Board> begun, Map<Integer, Preface> prefaces) {
        this.prefaces = prefaces;
        this.name = name;
        this.begun = Collections.unmodifiableSortedMap(begun);
        id = same.id;
        added = same.added;
        layouts = same.layouts;
        names = same.names;
        givens = same.givens;
        starts = same.starts;
    }

    public UUID id() {
        return id;
    }

    public String name() {
        return name;
    }

    public Instant added() {
        return added;
    }

    public List<Layout> layouts() {
        return layouts;
    }

    public List<String> names() {
        return names;
    }

    public byte[] givens() {
        return givens.clone();
    }

    /** The work that came with some puzzles, by their index. */
    public SortedMap<Integer, Board> begun() {
        return begun;
    }

    /** Those of the puzzles that have one, by their index. */
    public Map<Integer, Preface> prefaces() {
        return prefaces;
    }

    public int size() {
        return layouts.size();
    }

    public PortablePuzzle get(int index) {
        Layout layout = layouts.get(index);
        Puzzle puzzle = new Puzzle(layout.geometry(), Grid.of(layout.size(), cell -> givens[starts[index] + cell]));
        Board work = begun.get(index);
        return (work == null ? PortablePuzzle.of(puzzle) : PortablePuzzle.of(puzzle, work))
                .named(names.get(index))
                .withPreface(prefaces.getOrDefault(index, Preface.NONE));
    }

    public int givenCount(int index) {
        int count = 0;
        for (int cell = starts[index]; cell < starts[index + 1]; cell++) {
            count += givens[cell] == 0 ? 0 : 1;
        }
        return count;
    }

    /** The id of the game of one of the puzzles, so that opening it again resumes it. */
    public UUID gameId(int index) {
        return UUID.nameUUIDFromBytes((id + " " + index).getBytes(StandardCharsets.UTF_8));
    }

    public Summary summary() {
        return new Summary(id, name, added, size(), get(0).puzzle());
    }

    public PuzzleCollection withName(String value) {
        return new PuzzleCollection(this, OneLine.of(value), begun, prefaces);
    }

    public PuzzleCollection withPrefaces(Map<Integer, Preface> value) {
        return new PuzzleCollection(this, name, begun, Collections.unmodifiableMap(new HashMap<>(value)));
    }

    /** With this work in place of any that the same puzzles had. */
    public PuzzleCollection withBegun(Map<Integer, Board> work) {
        SortedMap<Integer, Board> all = new TreeMap<>(begun);
        all.putAll(work);
        return new PuzzleCollection(this, name, all, prefaces);
    }

    /** Gathers puzzles one by one. */
    public static final class Builder {
        private final Map<Layout, Layout> distinct = new HashMap<>();
        private final List<Layout> layouts = new ArrayList<>();
        private final List<String> names = new ArrayList<>();
        private final Map<Integer, Board> begun = new HashMap<>();
        private final Map<Integer, Preface> prefaces = new HashMap<>();
        private final ByteArrayOutputStream givens = new ByteArrayOutputStream();

        public int size() {
            return layouts.size();
        }

        public void add(PortablePuzzle portable) {
            Geometry geometry = portable.puzzle().geometry();
            if (!portable.preface().isEmpty()) {
                prefaces.put(size(), portable.preface());
            }
            if (portable.isBegun()) {
                begun.put(size(), portable.work());
            }
            layouts.add(
                    geometry.isClassic()
                            ? geometry.layout()
                            : distinct.computeIfAbsent(geometry.layout(), same -> same));
            names.add(portable.name());
            byte[] cells = new byte[geometry.cellCount()];
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = (byte) portable.puzzle().givens().get(cell);
            }
            givens.writeBytes(cells);
        }

        /** The id follows from the puzzles, so that reading a file again gives the same collection and not a second one. */
        public PuzzleCollection build(String name, Instant now) {
            byte[] cells = givens.toByteArray();
            String rules =
                    distinct.keySet().stream().map(Builder::rules).sorted().collect(Collectors.joining());
            UUID id = UUID.nameUUIDFromBytes((UUID.nameUUIDFromBytes(cells) + rules).getBytes(StandardCharsets.UTF_8));
            return new PuzzleCollection(id, name, now, layouts, names, cells)
                    .withBegun(begun)
                    .withPrefaces(prefaces);
        }

        /** Stored ids are made from this text, so it must never change. The first three rules are written as they always were. */
        private static String rules(Layout layout) {
            List<Rule> first = List.of(Rules.FALLING_DIAGONAL, Rules.RISING_DIAGONAL, Rules.CAGE);
            return layout.blocks() + " "
                    + layout.clues().stream()
                            .filter(Rules.DIAGONALS::contains)
                            .map(clue -> clue.rule().equals(Rules.RISING_DIAGONAL) ? "rising" : "falling")
                            .toList()
                    + " "
                    + Cage.in(layout).stream()
                            .map(cage ->
                                    cage.sum() + Arrays.toString(cage.cells().toArray()))
                            .toList()
                    + layout.minus(clue -> first.contains(clue.rule())).clues().stream()
                            .map(Clue::signature)
                            .collect(Collectors.joining());
        }
    }
}
