package sudoku.problemdomain.game;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;

/** What the player has chosen, and what the program remembers between runs apart from games. */
public record Settings(Theme theme, Mistakes mistakes, Set<Option> options, Window window, GridKind kind, Level level) {
    public static final Settings DEFAULT = new Settings(
            Theme.LIGHT,
            Mistakes.DUPLICATES,
            EnumSet.allOf(Option.class),
            new Window(1160, 800, false),
            GridKind.USUAL,
            Level.EASY);

    public enum Theme {
        LIGHT,
        DARK,
        HIGH_CONTRAST
    }

    /** Which mistakes the board shows as they are made. */
    public enum Mistakes {
        OFF,
        DUPLICATES,
        SOLUTION
    }

    /** The settings that are simply on or off. All start on. */
    public enum Option {
        TIDY_NOTES,
        HIGHLIGHT_PEERS,
        HIGHLIGHT_DIGIT,
        SHOW_TIMER,
        DRAFT_CANDIDATES
    }

    /** The size of the window's content when it is not maximized. */
    public record Window(int width, int height, boolean maximized) {}

    public Settings {
        options = Set.copyOf(options);
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public Settings with(Theme value) {
        return new Settings(value, mistakes, options, window, kind, level);
    }

    public Settings with(Mistakes value) {
        return new Settings(theme, value, options, window, kind, level);
    }

    public Settings with(Window value) {
        return new Settings(theme, mistakes, options, value, kind, level);
    }

    public Settings with(Option option, boolean on) {
        Set<Option> changed = new HashSet<>(options);
        if (on) {
            changed.add(option);
        } else {
            changed.remove(option);
        }
        return new Settings(theme, mistakes, changed, window, kind, level);
    }

    /** Remembers the kind of game last asked for. */
    public Settings withNewGame(GridKind newKind, Level newLevel) {
        return new Settings(theme, mistakes, options, window, newKind, newLevel);
    }
}
