package sudoku.problemdomain.reasoning;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.text.Message;

/** One deduction, as data. Its evidence is turned into words and marks only when someone asks why. */
public record Step(Rating rating, Conclusions conclusions, Evidence evidence) {
    /** The pattern that a finder saw. */
    public interface Evidence {
        /** Explains the pattern in the position where it was found. */
        Explanation explain(Position position);

        /** How much there is to follow, for choosing among steps of one rating. */
        default int length() {
            return 0;
        }

        /** What to call the step, where one clue says more than the name of the technique. */
        default Optional<Message> subject() {
            return Optional.empty();
        }

        /** The pattern as chains, if it is made of any. */
        default List<Inferences> chains(Position position) {
            return List.of();
        }
    }

    public Technique technique() {
        return rating.technique();
    }

    public Message title() {
        return evidence.subject()
                .filter(any -> technique() == Technique.CLUE_RULE)
                .orElse(technique().title());
    }

    public Explanation explain(Position position) {
        return evidence.explain(position);
    }
}
