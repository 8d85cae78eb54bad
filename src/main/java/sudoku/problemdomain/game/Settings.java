package sudoku.problemdomain.game;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.rules.GridKind;

/** What the player has chosen, and what the program remembers between runs apart from games.
 *
 * @param textSize in percent of the size that suits the window
 * @param ratings the range last asked for in a new game
 * @param language its code, or "" for the system's
 */
public record Settings(
        Theme theme,
        Mistakes mistakes,
        Set<Option> options,
        Window window,
        GridKind kind,
        Level level,
        int textSize,
        Coaching coaching,
        RatingRange ratings,
        String language) {
    public static final List<Integer> TEXT_SIZES = List.of(90, 100, 110, 120, 135, 150);

    public static final Settings DEFAULT = new Settings(
            Theme.SYSTEM,
            Mistakes.DUPLICATES,
            EnumSet.complementOf(EnumSet.of(
                    Option.BY_RATING,
                    Option.SHOW_NEEDLESS,
                    Option.SETTER_TOOLS,
                    Option.OFFER_FIRST_STEPS,
                    Option.NOTES_IN_ROW,
                    Option.SHOW_TOOLS,
                    Option.ZOOM)),
            new Window(1200, 760, false),
            GridKind.USUAL,
            Level.EASY,
            100,
            Coaching.USUAL,
            RatingRange.MASTER,
            "");

    public enum Theme {
        /** Light or dark, as the desktop is. */
        SYSTEM,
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

    /** The settings that are simply on or off. */
    public enum Option {
        TIDY_NOTES,
        HIGHLIGHT_PEERS,
        HIGHLIGHT_DIGIT,
        SHOW_TIMER,
        DRAFT_CANDIDATES,
        /** Whether the givens that a draft could do without are outlined. */
        SHOW_NEEDLESS,
        MOTION,
        NOTES_IN_ROW,
        /** Whether the tools are open beside a game. */
        SHOW_TOOLS,
        /** Whether a large grid shows only a part of itself, enlarged. */
        ZOOM,
        /** Whether the rules of a variant are unfolded beside its game. */
        SHOW_RULES,
        /** Whether a new game is asked for by its rating, and not by its level. */
        BY_RATING,
        /** Whether regions, cages and diagonals are offered when a puzzle is entered. */
        SETTER_TOOLS,
        /** Whether the offer of the first steps still waits for an answer. */
        OFFER_FIRST_STEPS
    }

    /** The size of the window's content when it is not maximized. */
    public record Window(int width, int height, boolean maximized) {}

    public Settings {
        options = Set.copyOf(options);
        textSize = Math.max(TEXT_SIZES.get(0), Math.min(textSize, TEXT_SIZES.get(TEXT_SIZES.size() - 1)));
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public Settings with(Theme value) {
        return new Settings(value, mistakes, options, window, kind, level, textSize, coaching, ratings, language);
    }

    public Settings with(Mistakes value) {
        return new Settings(theme, value, options, window, kind, level, textSize, coaching, ratings, language);
    }

    public Settings with(Window value) {
        return new Settings(theme, mistakes, options, value, kind, level, textSize, coaching, ratings, language);
    }

    public Settings with(Coaching value) {
        return new Settings(theme, mistakes, options, window, kind, level, textSize, value, ratings, language);
    }

    public Settings with(RatingRange value) {
        return new Settings(theme, mistakes, options, window, kind, level, textSize, coaching, value, language);
    }

    public Settings toggled(Option option) {
        return with(option, !has(option));
    }

    public Settings with(Option option, boolean on) {
        Set<Option> changed = new HashSet<>(options);
        if (on) {
            changed.add(option);
        } else {
            changed.remove(option);
        }
        return new Settings(theme, mistakes, changed, window, kind, level, textSize, coaching, ratings, language);
    }

    /** Remembers the kind of game last asked for. */
    public Settings withNewGame(GridKind newKind, Level newLevel) {
        return new Settings(theme, mistakes, options, window, newKind, newLevel, textSize, coaching, ratings, language);
    }

    public Settings withTextSize(int percent) {
        return new Settings(theme, mistakes, options, window, kind, level, percent, coaching, ratings, language);
    }

    public Settings withLanguage(String code) {
        return new Settings(theme, mistakes, options, window, kind, level, textSize, coaching, ratings, code);
    }

    /** The next larger text, or the next smaller. */
    public Settings withText(boolean larger) {
        Stream<Integer> beyond = TEXT_SIZES.stream().filter(size -> larger ? size > textSize : size < textSize);
        return withTextSize(beyond.min(Comparator.comparingInt(size -> Math.abs(size - textSize)))
                .orElse(textSize));
    }
}
