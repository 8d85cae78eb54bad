package sudoku.userinterface.logic.pages;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Filter;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Scribble;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Role;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.CellState;
import sudoku.userinterface.Overlay;

/** Works out how a board looks, layer by layer: contents, then selection, mistakes and an explanation's marks. */
public final class BoardPainter {
    /** These color a cell for a reason that the player's own colors must not hide. */
    private static final Set<CellState.Flag> GROUNDS =
            Set.of(CellState.Flag.IN_BASE, CellState.Flag.IN_COVER, CellState.Flag.MISTAKE, CellState.Flag.ANSWER);

    private final Puzzle puzzle;

    private final Map<CellState.Flag, CellSet> flagged = new EnumMap<>(CellState.Flag.class);
    private Grid digits;
    private Layout layout;
    private Board board;
    private List<Mark> marks = List.of();
    private DigitSet lit = DigitSet.NONE;
    private Filter filter = Filter.NONE;
    private Optional<Candidate> anchor = Optional.empty();
    private boolean rows;
    private boolean zoomed;
    private int cursor;

    public BoardPainter(Picture picture) {
        puzzle = picture.puzzle();
        digits = picture.digits();
        layout = puzzle.geometry().layout();
        board = picture.board();
        flag(CellState.Flag.GIVEN, puzzle.givens().filled());
    }

    public BoardPainter flag(CellState.Flag flag, CellSet cells) {
        flagged.merge(flag, cells, CellSet::or);
        return this;
    }

    public BoardPainter drawnAs(Layout unfinished) {
        layout = unfinished;
        return this;
    }

    /** Keeps the keyboard's focus on a cell. */
    public BoardPainter cursor(int cell) {
        cursor = cell;
        return this;
    }

    /** Selects cells, and highlights what the settings ask for. An armed digit is lit as a selected one is. */
    public BoardPainter select(Selection selection, int armed, Settings settings) {
        cursor = selection.cursor();
        CellSet cells = selection.cells();
        boolean one = cells.size() == 1;
        if (one && settings.has(Settings.Option.HIGHLIGHT_PEERS)) {
            flag(CellState.Flag.PEER, puzzle.geometry().peers(cells.first()));
        }
        int same = !settings.has(Settings.Option.HIGHLIGHT_DIGIT) ? 0 : one ? digits.get(cells.first()) : armed;
        if (same != 0) {
            lit = DigitSet.of(same);
            flag(CellState.Flag.SAME, digits.cellsWith(same));
        }
        return flag(CellState.Flag.SELECTED, cells);
    }

    /** Shows an explanation. The highlights give way to it, so that every color on the board is one that the words name. */
    public BoardPainter explain(List<Mark> shown) {
        if (shown.isEmpty()) {
            return this;
        }
        marks = withAnswer(shown);
        lit = DigitSet.NONE;
        flagged.remove(CellState.Flag.PEER);
        flagged.remove(CellState.Flag.SAME);
        if (shown.stream().anyMatch(mark -> mark.role() == Role.BASE)) {
            flag(CellState.Flag.SUBDUED, flagged.getOrDefault(CellState.Flag.SELECTED, CellSet.NONE));
        }
        for (Mark mark : marks) {
            if (mark instanceof Mark.OnHouse house) {
                flag(
                        house.role() == Role.COVER ? CellState.Flag.IN_COVER : CellState.Flag.IN_BASE,
                        house.house().cells());
            } else if (mark instanceof Mark.OnClue on) {
                flag(CellState.Flag.IN_BASE, on.clue().cellSet());
            } else if (mark instanceof Mark.Premise premise) {
                board = board.update(CellSet.of(premise.cell()), content -> showing(premise, content));
            } else if (mark instanceof Mark.OnCandidate marked) {
                // The mark is drawn in the note's own spot, where corner marks would be in the way.
                board = board.update(
                        CellSet.of(marked.candidate().cell()), content -> content.withCorners(DigitSet.NONE));
            }
        }
        for (Mark mark : marks) {
            if (mark instanceof Mark.Group group) {
                // A band draws its own digits.
                board = board.update(
                        group.claim().cells(),
                        content -> content.withNotes(
                                        content.notes().without(group.claim().digit()))
                                .withCorners(DigitSet.NONE));
            }
        }
        return this;
    }

    /** Keeps the selection at full strength beside an explanation, for a player who is only learning to select. */
    public BoardPainter insistOnSelection(boolean insist) {
        if (insist) {
            flagged.remove(CellState.Flag.SUBDUED);
        }
        return this;
    }

    /** Lights up the cells that a filter lets through. The highlights give way, so that no other cell passes for one. */
    public BoardPainter filter(Filter wanted) {
        if (wanted.isOn()) {
            filter = wanted;
            flagged.remove(CellState.Flag.PEER);
            flagged.remove(CellState.Flag.SAME);
            flag(
                    CellState.Flag.FILTERED,
                    board.where(content -> !wanted.passing(content).isEmpty()).and(digits.cellsWith(0)));
        }
        return this;
    }

    /** Rings the note from which a link is being drawn. */
    public BoardPainter anchor(Optional<Candidate> note) {
        anchor = note;
        return this;
    }

    /** Sets the notes and the zoom as the player likes them. */
    public BoardPainter styled(Settings settings) {
        rows = settings.has(Settings.Option.NOTES_IN_ROW);
        zoomed = settings.has(Settings.Option.ZOOM) && digits.size() > GridKind.USUAL.size();
        return this;
    }

    public BoardState paint() {
        Geometry geometry = puzzle.geometry();
        // A reason among the notes needs them in their own places, and free of other colors.
        boolean reasoning = marks.stream()
                .anyMatch(mark ->
                        mark instanceof Mark.OnCandidate || mark instanceof Mark.Link || mark instanceof Mark.Premise);
        List<CellState> cells = IntStream.range(0, geometry.cellCount())
                .mapToObj(cell -> cell(cell, !reasoning))
                .toList();
        return new BoardState(
                geometry,
                layout,
                cells,
                flagged.getOrDefault(CellState.Flag.SELECTED, CellSet.NONE),
                cursor,
                marks,
                new Overlay(
                        reasoning ? List.of() : Ties.of(new Picture(puzzle, digits, board), filter),
                        anchor,
                        rows && !reasoning,
                        zoomed));
    }

    /** The player's notes stay, apart from the digits that a reason asks about. */
    private static CellContent showing(Mark.Premise premise, CellContent content) {
        DigitSet notes = content.notes().minus(premise.asked()).or(premise.present());
        return notes.equals(content.notes())
                ? content
                : content.withNotes(notes).withCorners(DigitSet.NONE);
    }

    /** A digit that an explanation arrives at is shown full size, unless arrows lead to it among the notes. */
    private List<Mark> withAnswer(List<Mark> shown) {
        List<Candidate> placed = shown.stream()
                .flatMap(mark -> mark instanceof Mark.OnCandidate on && on.role() == Role.PLACE
                        ? Stream.of(on.candidate())
                        : Stream.empty())
                .toList();
        if (placed.size() != 1
                || !shown.contains(new Mark.OnCell(placed.get(0).cell(), Role.PLACE))
                || shown.stream().anyMatch(Mark.Link.class::isInstance)) {
            return shown;
        }
        int cell = placed.get(0).cell();
        digits = digits.with(cell, placed.get(0).digit());
        flag(CellState.Flag.ANSWER, CellSet.of(cell));
        return shown.stream()
                .filter(mark ->
                        !(mark instanceof Mark.OnCandidate on && on.candidate().cell() == cell))
                .toList();
    }

    private CellState cell(int cell, boolean dotted) {
        Set<CellState.Flag> flags = EnumSet.noneOf(CellState.Flag.class);
        flagged.forEach((flag, cells) -> {
            if (cells.contains(cell)) {
                flags.add(flag);
            }
        });
        int digit = digits.get(cell);
        CellContent content = digit == 0 ? board.get(cell) : CellContent.EMPTY;
        if (filter.isOn()) {
            flags.remove(CellState.Flag.SELECTED);
        }
        boolean grounded = flags.stream().anyMatch(GROUNDS::contains);
        return new CellState(
                digit,
                content.notes(),
                content.corners(),
                grounded ? DigitSet.NONE : board.get(cell).colors(),
                filter.isOn() ? filter.passing(content) : content.pencilled().and(lit),
                dotted && !content.scribbles().isEmpty() ? dots(content) : Map.of(),
                Collections.unmodifiableSet(flags));
    }

    private static Map<Integer, Integer> dots(CellContent content) {
        return content.scribbles(Scribble.Dot.class)
                .filter(dot -> content.pencilled().contains(dot.digit()))
                .collect(Collectors.toMap(Scribble.Dot::digit, Scribble.Dot::paint, Math::min));
    }
}
