package sudoku.userinterface.logic.learn;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sudoku.computationlogic.coaching.Exercise;
import sudoku.computationlogic.coaching.Judgement;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.Explanations;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** One question: what the player has marked, and what came of that. */
final class Drill {
    private final Exercise exercise;
    private final Picture picture;
    private final Set<Candidate> marks = new LinkedHashSet<>();
    private final OptionalInt asked;
    private Selection selection;
    private Optional<Judgement> judged = Optional.empty();
    private boolean missed;
    private boolean nudged;
    private boolean shown;

    Drill(Exercise exercise) {
        this.exercise = exercise;
        picture = exercise.picture();
        asked = onlyCell(exercise.question());
        Geometry geometry = picture.puzzle().geometry();
        selection = new Selection(
                geometry, CellSet.NONE, geometry.index(new Coordinates(geometry.size() / 2, geometry.size() / 2)));
        asked.ifPresent(cell -> selection = Selection.of(geometry, cell));
    }

    Exercise exercise() {
        return exercise;
    }

    List<Candidate> marks() {
        return List.copyOf(marks);
    }

    Selection selection() {
        return selection;
    }

    boolean isWaiting() {
        return judged.isEmpty();
    }

    boolean isNudged() {
        return nudged;
    }

    /** Whether the answer is on the board, found or shown. */
    boolean isOver() {
        return judged.filter(judgement -> judgement.kind() == Judgement.Kind.RIGHT)
                .isPresent();
    }

    /** The reason for the right answer that was given or, until then, for the exercise's own. */
    Explanation reason() {
        Explanation own = exercise.explanation();
        return isOver() ? new Explanation(own.glance(), judged.orElseThrow().frames()) : own;
    }

    /** A question about one cell keeps that selected. */
    void select(UnaryOperator<Selection> change) {
        selection = asked.isPresent() ? selection : change.apply(selection);
    }

    /** With nothing selected, the first arrow selects the cell that the cursor waits on. */
    void move(int rows, int columns, boolean extend) {
        select(now -> now.cells().isEmpty() ? now.moved(0, 0, false) : now.moved(rows, columns, extend));
    }

    /** One digit can be placed; any number of candidates can be struck or noted. Marking one again takes the mark off. */
    void mark(CellSet cells, int digit) {
        if (!isWaiting() || !picture.puzzle().geometry().allDigits().contains(digit)) {
            return;
        }
        List<Candidate> chosen = Candidate.in(
                cells.filter(cell -> switch (exercise.answer()) {
                    case DIGIT -> picture.digits().get(cell) == 0;
                    case REMOVALS -> picture.board().get(cell).notes().contains(digit);
                    case NOTES -> selection.cells().contains(cell);
                }),
                digit);
        if (marks.containsAll(chosen)) {
            chosen.forEach(marks::remove);
        } else if (exercise.answer() == Exercise.Answer.DIGIT) {
            marks.clear();
            marks.add(chosen.get(0));
        } else {
            marks.addAll(chosen);
        }
    }

    void unmark() {
        marks.removeIf(mark -> isWaiting() && selection.cells().contains(mark.cell()));
    }

    /** Shows where to look. An answer found so counts neither for the player nor against. */
    void nudge() {
        nudged = true;
        Explanation explanation = exercise.explanation();
        // The cell that the words name is selected only if the answer is typed there.
        onlyCell(explanation.glance()).stream()
                .filter(cell -> explanation.marks(Mark.OnCandidate.class).stream()
                        .anyMatch(on ->
                                on.candidate().cell() == cell && (on.role() == Role.PLACE || on.role() == Role.REMOVE)))
                .forEach(cell -> select(now -> Selection.of(now.geometry(), cell)));
    }

    /** Takes back only the marks that were at fault. */
    void retry() {
        faults().forEach(marks::remove);
        judged = Optional.empty();
    }

    /** Shows a judgement. Returns what it adds to the player's progress: only the first that is right or wrong adds any. */
    Progress.Skill settle(Judgement judgement) {
        judged = Optional.of(judgement);
        return judgement.kind() == Judgement.Kind.OTHER_MEANS
                ? Progress.Skill.NONE
                : score(judgement.kind() == Judgement.Kind.RIGHT);
    }

    Progress.Skill reveal() {
        shown = true;
        marks.clear();
        judged = Optional.of(Judgement.right(exercise.explanation()));
        return score(false);
    }

    /** The question in some frames, with the player's marks on the board. */
    Page task(Message title, List<Frame> frames, List<CardButton> buttons) {
        Explanation told = new Explanation(frames.get(0), frames);
        return marked(Card.of(Card.Tone.PLAIN, title, told.messages(), buttons), told.marks());
    }

    /** What came of the answer, which stays on the board. {@code praise} is the title of a right one. */
    Page outcome(Message praise, List<CardButton> buttons) {
        Judgement judgement = judged.orElseThrow();
        Explanation told = Explanations.abridged(new Explanation(exercise.question(), judgement.frames()));
        Explanation all = new Explanation(
                told.glance(),
                Stream.of(partlyRight(), told.frames(), otherFaults())
                        .flatMap(List::stream)
                        .toList());
        Card card = switch (judgement.kind()) {
            case RIGHT ->
                Card.of(
                                shown ? Card.Tone.PLAIN : Card.Tone.GOOD,
                                shown ? Message.of("drill.shown") : praise,
                                all.messages(),
                                buttons)
                        .concluding();
            case OTHER_MEANS -> Card.of(Card.Tone.PLAIN, Message.of("drill.other-means"), all.messages(), buttons);
            case WRONG -> Card.of(Card.Tone.BAD, Message.of("drill.wrong"), all.messages(), buttons);
        };
        return marked(card.aside(Explanations.legend(all.marks())), all.marks());
    }

    /** The cell of a digit that was judged wrong. */
    CellSet mistakes() {
        return exercise.answer() == Exercise.Answer.DIGIT
                        && judged.filter(judgement -> judgement.kind() == Judgement.Kind.WRONG)
                                .isPresent()
                ? cellsOf(faults())
                : CellSet.NONE;
    }

    /** Why a right answer does not count, if it does not. */
    Optional<Message> uncounted() {
        return Optional.of(Message.of(missed ? "drill.no-dot.missed" : "drill.no-dot.nudged"))
                .filter(any -> isOver() && !shown && (missed || nudged));
    }

    /** Praise comes before faults. */
    private List<Frame> partlyRight() {
        List<Candidate> right =
                marks.stream().filter(mark -> !faults().contains(mark)).toList();
        return isOver() || right.isEmpty() || exercise.answer() != Exercise.Answer.REMOVALS
                ? List.of()
                : List.of(Frame.of(
                                right.size() == 1 ? "drill.kept" : "drill.kept.several",
                                Term.digit(right.get(0).digit()),
                                Term.cells(picture.puzzle().geometry(), cellsOf(right), Role.PLACE))
                        .markingCells(cellsOf(right), Role.PLACE));
    }

    /** A judgement explains one fault. This names the cells of the others. */
    private List<Frame> otherFaults() {
        CellSet told = CellSet.of(new Explanation(
                        exercise.question(), judged.orElseThrow().frames())
                .marks(Mark.OnCell.class).stream().mapToInt(Mark.OnCell::cell).toArray());
        CellSet others = cellsOf(faults()).minus(told);
        return others.isEmpty() || exercise.answer() != Exercise.Answer.REMOVALS
                ? List.of()
                : List.of(
                        Frame.of("drill.also-wrong", Term.cells(picture.puzzle().geometry(), others, Role.REMOVE))
                                .markingCells(others, Role.REMOVE));
    }

    /** A page with the player's marks on its board, but for those that its own marks draw. */
    private Page marked(Card card, List<Mark> told) {
        Grid digits = picture.digits();
        Board board = picture.board();
        List<Mark> drawn = new ArrayList<>(told);
        for (Candidate mark : marks) {
            if (exercise.answer() == Exercise.Answer.REMOVALS
                    || (exercise.answer() == Exercise.Answer.NOTES && faults().contains(mark))) {
                drawn.add(new Mark.OnCandidate(mark, Role.REMOVE));
            } else if (exercise.answer() == Exercise.Answer.NOTES) {
                board = board.update(
                        CellSet.of(mark.cell()),
                        content -> content.withNotes(content.notes().with(mark.digit())));
            } else if (!isOver()
                    || told.stream()
                            .noneMatch(other -> other instanceof Mark.OnCandidate on
                                    && on.candidate().equals(mark))) {
                digits = digits.with(mark.cell(), mark.digit());
            }
        }
        return Page.of(card, drawn).on(new Picture(picture.puzzle(), digits, board));
    }

    private List<Candidate> faults() {
        return judged.map(Judgement::faults).orElse(List.of());
    }

    private Progress.Skill score(boolean right) {
        if (missed || nudged) {
            return Progress.Skill.NONE;
        }
        missed = !right;
        return right ? Progress.Skill.RIGHT : Progress.Skill.MISSED;
    }

    private static CellSet cellsOf(List<Candidate> candidates) {
        return CellSet.of(candidates.stream().mapToInt(Candidate::cell).toArray());
    }

    private static OptionalInt onlyCell(Frame frame) {
        List<Mark.OnCell> cells = Explanation.of(frame, frame).marks(Mark.OnCell.class);
        return cells.size() == 1 ? OptionalInt.of(cells.get(0).cell()) : OptionalInt.empty();
    }
}
