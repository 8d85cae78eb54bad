package sudoku.drawing;

/**
 * Puts the shapes of a {@link Sketch} on a screen, in a picture or on a page.
 *
 * @param <X> what painting can fail with
 */
public interface Painter<X extends Exception> {

    void path(Sketch.Path path) throws X;

    /** Paper goes without, to save ink. */
    default void ground(Sketch.Ground ground) throws X {}

    void area(Sketch.Area area) throws X;

    void disc(Sketch.Disc disc) throws X;

    void text(Sketch.Text text) throws X;
}
