package sudoku.userinterface.logic;

import java.util.List;
import java.util.function.IntUnaryOperator;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.text.Message;

/**
 * What is to be exported or printed.
 *
 * @param name the title of a collection; "" for one puzzle
 * @param puzzles may be read from any thread
 * @param numbers the number that the puzzle at each place goes by
 */
public record Subject(Message description, String name, List<PortablePuzzle> puzzles, IntUnaryOperator numbers) {
    public static Subject of(String key, PortablePuzzle only) {
        return new Subject(Message.of(key), "", List.of(only), place -> 1);
    }

    /** A collection's puzzle keeps its number. */
    public Subject from(Origin origin) {
        return origin instanceof Origin.Collected collected
                ? new Subject(description, name, puzzles, place -> collected.index() + 1)
                : this;
    }

    public String fileName(String extension) {
        return fileName(name, extension);
    }

    /** A name that every file system takes. */
    public static String fileName(String name, String extension) {
        String safe = name.replaceAll("[^\\p{L}\\p{M}\\p{N} _-]", "").strip();
        return (safe.isEmpty() ? "sudoku" : safe) + "." + extension;
    }
}
