package sudoku.userinterface.logic;

import java.util.List;
import sudoku.problemdomain.Advice;
import sudoku.problemdomain.Candidate;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.Conclusions;
import sudoku.problemdomain.Explanation;
import sudoku.problemdomain.Frame;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Position;
import sudoku.problemdomain.Role;
import sudoku.problemdomain.Step;
import sudoku.problemdomain.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;

/** Lays advice out as pages, each telling more than the one before. */
final class HintPages {
    private HintPages() {}

    static List<Page> of(Advice advice, Geometry geometry) {
        if (advice instanceof Advice.Next next) {
            return step(next.step(), next.position());
        } else if (advice instanceof Advice.WrongEntries wrong) {
            return List.of(wrongEntries(wrong.cells(), geometry));
        } else if (advice instanceof Advice.LostNotes lost) {
            return List.of(lostNotes(lost.candidates(), geometry));
        }
        return List.of(Page.of(Card.of(Card.Tone.PLAIN, Message.of("hint.stuck"), Choice.REVEAL, Choice.CLOSE)));
    }

    private static List<Page> step(Step step, Position position) {
        Explanation explanation = step.explain(position);
        Frame glance = explanation.glance();
        Message title = step.technique().title();
        List<Message> idea =
                List.of(glance.message(), Message.of("idea." + step.technique().id()));
        Choice apply = step.conclusions().placements().isEmpty() ? Choice.REMOVE : Choice.PLACE;
        return List.of(
                Page.of(
                        Card.of(
                                        Card.Tone.PLAIN,
                                        Message.of("hint.look"),
                                        List.of(glance.message()),
                                        List.of(Choice.MORE, Choice.CLOSE))
                                .onPage(1, 3),
                        glance.marks()),
                Page.of(
                        Card.of(Card.Tone.PLAIN, title, idea, List.of(Choice.MORE, Choice.BACK))
                                .onPage(2, 3),
                        glance.marks()),
                Page.of(
                        Card.of(Card.Tone.PLAIN, title, explanation.messages(), List.of(apply, Choice.BACK))
                                .onPage(3, 3),
                        explanation.marks()));
    }

    private static Page wrongEntries(CellSet cells, Geometry geometry) {
        Frame frame = Frame.of("hint.wrong", Term.cells(geometry, cells, Role.REMOVE), Term.count(cells.size()))
                .markingCells(cells, Role.REMOVE);
        return Page.of(
                Card.of(Card.Tone.BAD, frame.message(), Choice.TAKE_OUT, Choice.GO_BACK, Choice.CLOSE), frame.marks());
    }

    private static Page lostNotes(List<Candidate> lost, Geometry geometry) {
        CellSet cells = Conclusions.remove(lost).cells();
        Frame frame =
                Frame.of("hint.lost", Term.cells(geometry, cells, Role.REMOVE)).markingCells(cells, Role.REMOVE);
        return Page.of(Card.of(Card.Tone.BAD, frame.message(), Choice.RESTORE_NOTES, Choice.CLOSE), frame.marks());
    }
}
