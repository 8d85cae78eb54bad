package sudoku.formats;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/**
 * Reads the JSON of f-puzzles. Dropping a rule would change the puzzle, so an unknown key is refused. A rule may also exist only in words or in
 * a drawing, so a puzzle that has either is taken only if its keys alone give one solution, and that is the setter's.
 */
final class FPuzzlesReader {
    private static final Set<String> HARMLESS = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "metadata",
            "highlightConflicts",
            "successMessage",
            "disabledlogic",
            "truecandidatesoptions");

    /** How many clues may lie on the average cell. A mark on every edge and corner comes to twelve. */
    private static final int MOST_CLUES_A_CELL = 16;

    private final Json root;
    private final FPuzzlesExtras extras;
    private final FormatAids aids;
    private final int size;
    private final List<Json> cells = new ArrayList<>();

    private FPuzzlesReader(Json root, FormatAids aids) throws FormatException {
        this.root = root;
        this.aids = aids;
        extras = new FPuzzlesExtras(root);
        List<String> unknown = root.keys().stream()
                .filter(key -> !HARMLESS.contains(key)
                        && !FPuzzlesExtras.DRAWINGS.contains(key)
                        && !FPuzzlesKeys.isRule(key)
                        && !root.get(key).isEmpty())
                .toList();
        if (!unknown.isEmpty()) {
            throw FPuzzlesKeys.unknown(String.join(", ", unknown));
        }
        size = root.get("size").number();
        if (size < Geometry.SMALLEST || size > Geometry.LARGEST) {
            throw FormatException.unsupported("size", Term.count(size));
        }
        List<Json> rows = root.get("grid").items();
        for (int row = 0; row < size; row++) {
            List<Json> own = row < rows.size() ? rows.get(row).items() : List.of();
            if (rows.size() != size || own.size() != size) {
                throw FormatException.of("input.table", Term.count(rows.size()), Term.count(own.size()));
            }
            cells.addAll(own);
        }
    }

    static PortablePuzzle read(Json root, FormatAids aids) throws FormatException {
        try {
            return new FPuzzlesReader(root, aids).read();
        } catch (LayoutException e) {
            throw FormatException.of(e);
        }
    }

    private PortablePuzzle read() throws FormatException {
        Geometry geometry = geometry();
        PortablePuzzle read = marks().portable(geometry, extras.title());
        Puzzle puzzle = read.puzzle();
        // Our own statement of the rules says nothing that the keys do not.
        String words = extras.rules().equals(FPuzzlesWriter.statement(geometry, aids)) ? "" : extras.rules();
        List<String> drawings = extras.drawings(geometry.layout());
        Grid solution = extras.solution(size);
        // SudokuPad takes a value in every cell for the solution.
        boolean answered = read.position().digits().isFull();
        requireFit(
                puzzle,
                answered && solution.filled().isEmpty() && !puzzle.givens().isFull()
                        ? read.position().digits()
                        : solution);
        // A grid full of givens is no puzzle, but an answer to be checked.
        if (!puzzle.givens().isFull() && !(words.isEmpty() && drawings.isEmpty())) {
            requireOneSolution(puzzle, words, drawings);
        }
        boolean undrawn =
                !drawings.isEmpty() || (!words.isEmpty() && cells.stream().anyMatch(FPuzzlesExtras::isDecorated));
        return (answered || isAnsweredInNotes(read) ? PortablePuzzle.of(puzzle).named(read.name()) : read)
                .withPreface(new Preface(extras.author(), words, undrawn));
    }

    private Geometry geometry() throws FormatException {
        List<Integer> blocks = new ArrayList<>(Layout.usual(size).blocks());
        List<Clue> clues = new ArrayList<>(clues());
        for (int index = 0; index < cells.size(); index++) {
            Json cell = cells.get(index);
            if (cell.has("region") && cell.get("region").value() == null) {
                throw FPuzzlesKeys.unknown("region: null");
            } else if (cell.has("region")) {
                blocks.set(index, cell.get("region").number());
            }
            // On a given they say nothing more.
            if (!cell.get("givenPencilMarks").isEmpty()
                    && !(cell.get("given").flag() && cell.get("value").number() != 0)) {
                clues.add(new Clue(
                        Rules.CANDIDATES,
                        List.of(index),
                        cell.get("givenPencilMarks").numbers().stream()
                                .distinct()
                                .toList()));
            }
        }
        return geometry(new Layout(size, blocks, clues));
    }

    /** Clues that are heaped on one another would only keep the search busy. */
    private List<Clue> clues() throws FormatException {
        List<Clue> clues = FPuzzlesKeys.read(root, size);
        if (clues.stream().mapToInt(clue -> clue.cells().size()).sum() > MOST_CLUES_A_CELL * cells.size()) {
            throw FormatException.of("input.crowded", Term.count(clues.size()));
        }
        Set<List<Integer>> margin = new HashSet<>();
        for (Clue clue : new LinkedHashSet<>(clues)) {
            if (clue.rule().gesture() == Gesture.SIDE && !margin.add(clue.cells())) {
                throw FormatException.of(new LayoutException(LayoutException.Flaw.OVERLAP), clue.rule());
            }
        }
        return clues;
    }

    /** If it cannot be built, the rules are tried one by one to name the culprit. */
    private static Geometry geometry(Layout layout) throws FormatException {
        try {
            return layout.geometry();
        } catch (LayoutException fault) {
            Geometry bare = layout.minus(clue -> true).geometry();
            for (Rule rule : layout.rules()) {
                try {
                    bare.plus(layout.cluesOf(rule));
                } catch (LayoutException own) {
                    throw FormatException.of(own, rule);
                }
            }
            throw fault;
        }
    }

    private CellCollector marks() throws FormatException {
        CellCollector marks = new CellCollector(size);
        for (int index = 0; index < cells.size(); index++) {
            Json cell = cells.get(index);
            if (!(cell.value() instanceof Map<?, ?>)) {
                throw cell.unexpected();
            } else if (cell.get("given").flag()
                    && cell.get("value").text().equals("0")
                    && !extras.rules().isEmpty()) {
                throw Symbols.notADigit("0", index, size);
            }
            marks.put(index, cell.get("value").number(), cell.get("given").flag());
            // Given candidates are written once more as notes, since SudokuPad shows only those.
            int notes = cell.get("centerPencilMarks").mask();
            boolean duplicate = cell.get("centerPencilMarks").equals(cell.get("givenPencilMarks"));
            marks.pencil(
                    index, duplicate ? 0 : notes, cell.get("cornerPencilMarks").mask());
        }
        return marks;
    }

    /** A solver leaves its answer as one note in each cell. */
    private static boolean isAnsweredInNotes(PortablePuzzle read) {
        Grid givens = read.puzzle().givens();
        return read.position().digits().equals(givens)
                && read.pencil()
                        .filter(board -> givens.cellsWith(0).stream()
                                .allMatch(cell -> board.get(cell).notes().size() == 1))
                        .isPresent();
    }

    /** The solution may be known only in part. */
    private void requireFit(Puzzle puzzle, Grid solution) throws FormatException {
        if (solution.filled().isEmpty()) {
            return;
        }
        Grid givens = puzzle.givens();
        Grid both = Grid.of(size, cell -> solution.get(cell) == 0 ? givens.get(cell) : solution.get(cell));
        if (!Symbols.isPartOf(givens, both)
                || (both.isFull()
                        ? !puzzle.isSolvedBy(both)
                        : aids.solve(puzzle.withGivens(both)) instanceof Verdict.None)) {
            throw FormatException.unsupported("solution");
        }
    }

    private void requireOneSolution(Puzzle puzzle, String words, List<String> drawings) throws FormatException {
        Verdict verdict = aids.solve(puzzle);
        if (!(verdict instanceof Verdict.Unique)) {
            Message finding = Message.of(
                    verdict instanceof Verdict.Multiple
                            ? "finding.several"
                            : verdict instanceof Verdict.None ? "finding.none" : "finding.unknown");
            throw words.isEmpty()
                    ? FormatException.unsupported("drawing", Term.text(Tidy.name(String.join(", ", drawings))), finding)
                    : FormatException.unsupported("prose", Term.text(Tidy.excerpt(words)), finding);
        }
    }
}
