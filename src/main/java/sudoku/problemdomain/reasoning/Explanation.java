package sudoku.problemdomain.reasoning;

import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.text.Message;

/**
 * Why a step holds.
 *
 * @param glance where to look, without giving the step away
 * @param frames the argument in order, ending with what follows from it
 */
public record Explanation(Frame glance, List<Frame> frames) {
    public Explanation {
        frames = List.copyOf(frames);
    }

    public static Explanation of(Frame glance, Frame... frames) {
        return new Explanation(glance, List.of(frames));
    }

    public Explanation then(Frame next) {
        return new Explanation(
                glance, Stream.concat(frames.stream(), Stream.of(next)).toList());
    }

    public List<Message> messages() {
        return frames.stream().map(Frame::message).toList();
    }

    public List<Mark> marks() {
        return frames.stream()
                .flatMap(frame -> frame.marks().stream())
                .distinct()
                .toList();
    }

    /** The marks of one kind. */
    public <M extends Mark> List<M> marks(Class<M> kind) {
        return frames.stream()
                .flatMap(frame -> frame.marks().stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .distinct()
                .toList();
    }
}
