package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.Generated;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Services;

/** Makes givens for a draft's rules: a full grid, a puzzle dug out of one, or a puzzle in a pattern. */
final class GivensMaker {
    private final Services services;
    private final Host host;
    private final DraftCard card;
    private final Supplier<Puzzle> puzzle;
    private final Consumer<Grid> replace;
    private Symmetry symmetry = Symmetry.HALF_TURN;

    /** {@code replace} gives the draft other givens. */
    GivensMaker(Services services, Host host, DraftCard card, Supplier<Puzzle> puzzle, Consumer<Grid> replace) {
        this.services = services;
        this.host = host;
        this.card = card;
        this.puzzle = puzzle;
        this.replace = replace;
    }

    /** The ways to begin on an empty grid, other than typing. */
    List<CardButton> beginnings(boolean setter) {
        return setter
                ? List.of(new CardButton("random-grid", this::randomGrid), new CardButton("pattern", this::drawPattern))
                : List.of(new CardButton("picture", host::onOpen));
    }

    void randomGrid() {
        Geometry geometry = puzzle.get().geometry();
        long seed = services.seeds().getAsLong();
        card.work(
                "entry.filling",
                budget -> GameGenerator.fullGrid(geometry, seed, budget),
                full -> full.ifPresentOrElse(replace, () -> host.toast(Message.of("entry.no-grid"))));
    }

    void offerLevels() {
        Puzzle full = puzzle.get();
        card.browse(new LevelTour(levels(), level -> dig(full, level), this::otherButtons));
    }

    /** The pattern begins as that of the givens, so that one puzzle leads to another like it. */
    void drawPattern() {
        card.browse(new PatternTour(puzzle.get(), levels(), () -> symmetry, this::fill, this::otherButtons));
    }

    private List<Level> levels() {
        return GameGenerator.levels(GridKind.of(puzzle.get().geometry()));
    }

    private List<CardButton> otherButtons() {
        List<Symmetry> all = List.of(Symmetry.values());
        Symmetry next = all.get((all.indexOf(symmetry) + 1) % all.size());
        return List.of(new CardButton("symmetry." + Ids.of(symmetry), () -> symmetry = next), card.closeButton());
    }

    private void dig(Puzzle full, Level level) {
        long seed = services.seeds().getAsLong();
        Symmetry kept = symmetry;
        card.work(
                "entry.digging",
                budget -> GameGenerator.dig(full, level, kept, seed, budget),
                made -> made.ifPresentOrElse(
                        rated -> replace.accept(rated.puzzle().givens()),
                        () -> host.toast(Message.of("entry.not-dug"))));
    }

    private void fill(PatternTour drawn) {
        Geometry geometry = puzzle.get().geometry();
        CellSet pattern = drawn.pattern();
        Goal goal = drawn.goal();
        long seed = services.seeds().getAsLong();
        card.work("entry.fitting", budget -> GameGenerator.fill(geometry, pattern, goal, seed, budget), result -> {
            if (result instanceof Generated.Missed missed) {
                drawn.refuse(missed.why());
                card.browse(drawn);
            }
            result.made().ifPresent(rated -> replace.accept(rated.puzzle().givens()));
        });
    }
}
