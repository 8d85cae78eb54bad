package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/**
 * How the export sheet looks.
 *
 * @param targets those that can hold what is to be exported
 */
public record ExportState(Message subject, List<Target> targets, Target target) {

    /** What puzzles can be exported as. Its words are under {@code export.ID}. */
    public sealed interface Target {
        String id();

        String extension();
    }

    public record Text(Format format) implements Target {
        @Override
        public String id() {
            return Ids.of(format);
        }

        @Override
        public String extension() {
            return format.extension();
        }
    }

    public record Image() implements Target {
        @Override
        public String id() {
            return "png";
        }

        @Override
        public String extension() {
            return "png";
        }
    }
}
