package sudoku.persistence;

import sudoku.problemdomain.text.Ids;

/** A file names something, such as a rule, without which it would be misread, and which only a later version knows. */
final class UnknownIdException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnknownIdException(String id) {
        super(id);
    }

    static <E extends Enum<E>> E require(Class<E> type, String id) {
        return Ids.parse(type, id).orElseThrow(() -> new UnknownIdException(id));
    }
}
