package sudoku.userinterface.logic.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.LessonState;

/** A round of drills on what has been learned. */
final class Practice {
    private static final int DRILLS = 6;

    private final List<Technique> order;
    private final List<LessonState.Dot> done = new ArrayList<>();
    private int index;

    /** The techniques come in the order given, and again if they are few. */
    Practice(List<Technique> order) {
        this.order = order;
    }

    Technique technique() {
        return order.get(index % order.size());
    }

    /** Only the first word on a drill counts. */
    void record(boolean right) {
        if (done.size() == index) {
            done.add(right ? LessonState.Dot.RIGHT : LessonState.Dot.MISSED);
        }
    }

    void advance() {
        index = done.size();
    }

    boolean isOver() {
        return done.size() == DRILLS;
    }

    Message tally() {
        return Message.of(
                "practice.done", Term.count(Collections.frequency(done, LessonState.Dot.RIGHT)), Term.count(DRILLS));
    }

    List<LessonState.Dot> dots() {
        return Stream.concat(done.stream(), Stream.generate(() -> LessonState.Dot.OPEN))
                .limit(DRILLS)
                .toList();
    }
}
