package sudoku.problemdomain.reasoning;

import java.util.Optional;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** A lesson that is about no technique, but about what the techniques are told in, or about the rule of a variant. */
public enum Topic implements Lesson {
    FIRST_STEPS,
    SEEING,
    NOTES,
    LINKS,
    THERMO,
    ARROW,
    KROPKI,
    XV,
    WHISPERS,
    RENBAN,
    ODD_EVEN,
    WINDOKU,
    ANTI_KING,
    ANTI_KNIGHT,
    NON_CONSECUTIVE,
    SANDWICH,
    LITTLE_KILLER;

    /** The variant whose rule it teaches, which has the same name. */
    public Optional<Variant> variant() {
        return Ids.parse(Variant.class, id());
    }

    @Override
    public String id() {
        return Ids.of(this);
    }

    @Override
    public Message heading() {
        return switch (this) {
            case FIRST_STEPS -> Message.of("lesson.first-steps.title");
            case SEEING -> Message.of("lesson.seeing.title");
            case NOTES -> Message.of("lesson.notes.title");
            case LINKS -> Message.of("lesson.links.title");
            default -> variant().orElseThrow().title();
        };
    }
}
