package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;
import sudoku.userinterface.logic.pages.Tour;

/** The cells that are to hold givens, drawn on the board, and the levels that a puzzle in them may be asked to have. */
final class PatternTour extends Tour {
    private static final DigitSet PAINT = DigitSet.of(1);

    private final Puzzle blank;
    private final List<Level> levels;
    private final Supplier<Symmetry> symmetry;
    private final Consumer<PatternTour> fill;
    private final Supplier<List<CardButton>> others;
    private CellSet pattern;
    private Selection cursor;
    private Optional<Frame> refusal = Optional.empty();

    PatternTour(
            Puzzle draft,
            List<Level> levels,
            Supplier<Symmetry> symmetry,
            Consumer<PatternTour> fill,
            Supplier<List<CardButton>> others) {
        this.levels = levels;
        this.symmetry = symmetry;
        this.fill = fill;
        this.others = others;
        blank = draft.withGivens(Grid.empty(draft.geometry().size()));
        pattern = draft.givens().isFull() ? CellSet.NONE : draft.givens().filled();
        cursor = Selection.of(draft.geometry(), 0);
    }

    CellSet pattern() {
        return pattern;
    }

    Goal goal() {
        return index() == 0 ? Goal.ANY_LEVEL : Goal.of(levels.get(index() - 1));
    }

    /** Says why there is no puzzle, until the pattern changes. */
    void refuse(Frame why) {
        refusal = Optional.of(why);
    }

    void press(Coordinates cell) {
        cursor = cursor.pressed(cell, false);
        toggle();
    }

    /** A drag goes on as it began: drawing, or rubbing out. */
    void drag(Coordinates cell) {
        boolean drawing = pattern.contains(cursor.cursor());
        cursor = cursor.pressed(cell, false);
        set(drawing);
    }

    void toggle() {
        set(!pattern.contains(cursor.cursor()));
    }

    @Override
    public void move(int rows, int columns) {
        cursor = cursor.moved(rows, columns, false);
    }

    @Override
    protected int count() {
        return levels.size() + 1;
    }

    @Override
    protected Page page(int number) {
        List<Listing.Row> rows = Stream.concat(
                        Stream.of(Message.of("pattern.any")),
                        levels.stream().map(level -> GameTexts.level(Optional.of(level))))
                .map(title -> new Listing.Row(title, Message.of("verbatim", Term.text(""))))
                .toList();
        List<CardButton> buttons = Stream.concat(
                        Stream.of(new CardButton("generate", () -> fill.accept(this))), others.get().stream())
                .toList();
        Card card = refusal.map(why -> Card.of(Card.Tone.BAD, why.message()))
                .orElseGet(() -> Card.of(Card.Tone.PLAIN, Message.of("pattern", Term.count(pattern.size()))));
        Board painted = Board.empty(blank.geometry()).update(pattern, content -> content.withColors(PAINT));
        return new Page(
                card.with(buttons).with(Listing.of(rows, number)),
                refusal.map(Frame::marks).orElse(List.of()),
                Optional.of(Picture.of(blank, painted)),
                OptionalInt.of(cursor.cursor()));
    }

    private void set(boolean given) {
        CellSet cells = symmetry.get().complete(cursor.cells(), blank.geometry().size());
        pattern = given ? pattern.or(cells) : pattern.minus(cells);
        refusal = Optional.empty();
    }
}
