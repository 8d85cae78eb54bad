package sudoku.userinterface;

import java.util.List;

/** What a digit key does. */
public enum Mode {
    DIGIT,
    NOTE,
    CORNER,
    COLOR;

    public Mode next() {
        return values()[(List.of(values()).indexOf(this) + 1) % values().length];
    }
}
