package sudoku.problemdomain.exchange;

import java.nio.IntBuffer;

/**
 * A printed page as pixels.
 *
 * @param argb row by row from the top; nobody changes them
 */
public record PagePicture(int width, int height, IntBuffer argb) {}
