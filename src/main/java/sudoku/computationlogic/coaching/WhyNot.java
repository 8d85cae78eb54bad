package sudoku.computationlogic.coaching;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * What there is to say against a digit in a cell.
 *
 * @param explanation a few sentences
 * @param position the player's, without mistakes and with the cell open to the digit
 * @param whole the reason however long it is, if one was found
 */
public record WhyNot(Message title, Explanation explanation, Position position, Optional<Explanation> whole) {
    /** A reason with more sentences than this is no short one. */
    private static final int MOST_FRAMES = 7;

    /**
     * The shortest reason that a digit cannot go in a cell, or word that it can. It rests on nothing that is wrong on the
     * board, and on no pattern harder than the puzzle calls for.
     */
    public static WhyNot of(SudokuGame game, Candidate asked, Set<Technique> techniques, Budget budget) {
        Geometry geometry = game.geometry();
        CellSet cell = CellSet.of(asked.cell());
        Position position =
                Coach.soundPosition(game, Coach.solution(game, budget).orElse(game.digits()), asked);
        Term digit = Term.digit(asked.digit());
        Term where = Term.cells(geometry, cell, Role.BASE);
        Message title = Message.of("why.title", digit);
        CellSet copies = geometry.peers(asked.cell()).and(position.digits().cellsWith(asked.digit()));
        if (game.puzzle().isGiven(asked.cell())) {
            return plain(
                    title,
                    Frame.of("why.given", where, Term.digit(position.digits().get(asked.cell()))),
                    cell,
                    position);
        } else if (!copies.isEmpty()) {
            return plain(
                    title,
                    Frame.of("why.seen", where, digit, Term.cells(geometry, copies, Role.COVER))
                            .markingCells(copies, Role.COVER),
                    cell,
                    position);
        } else if (SudokuSolver.solve(position.after(Conclusions.place(asked)), budget)
                .anySolution()
                .isPresent()) {
            return plain(
                    title,
                    Frame.of(game.rated().solution().isPresent() ? "why.right" : "why.possible", where, digit),
                    cell,
                    position);
        }
        int ceiling = Math.max(
                Level.MEDIUM.ceiling(),
                game.rated().rating().map(Rating::tenths).orElse(Integer.MAX_VALUE));
        Frame ending = Frame.of("why.so", where, digit)
                .marking(List.of(asked), Role.REMOVE)
                .markingCells(cell, Role.BASE);
        Optional<Explanation> whole =
                SudokuSolver.reasonsAgainst(position, asked, Goal.upTo(ceiling, techniques), budget).stream()
                        .map(step -> step.conclusions().removals().equals(List.of(asked))
                                ? step.explain(position)
                                : step.explain(position).then(ending))
                        .min(Comparator.comparingInt(
                                found -> Math.max(MOST_FRAMES, found.frames().size())));
        Frame none = Frame.of("why.unknown", where, digit)
                .marking(List.of(asked), Role.REMOVE)
                .markingCells(cell, Role.BASE);
        return new WhyNot(
                title,
                whole.filter(found -> found.frames().size() <= MOST_FRAMES).orElseGet(() -> Explanation.of(none, none)),
                position,
                whole);
    }

    private static WhyNot plain(Message title, Frame frame, CellSet cell, Position position) {
        Frame marked = frame.markingCells(cell, Role.BASE);
        return new WhyNot(title, Explanation.of(marked, marked), position, Optional.empty());
    }
}
