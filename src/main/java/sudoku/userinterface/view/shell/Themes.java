package sudoku.userinterface.view.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.text.Ids;

/** Dresses a scene: AtlantaFX underneath, then a theme's colors, then our own rules, which name only those colors. */
public final class Themes {
    private Themes() {}

    /** Call it before the first control is made, which would otherwise load the toolkit's stock theme. */
    public static void underlay(Settings.Theme theme) {
        Theme base = resolved(theme) == Settings.Theme.LIGHT ? new PrimerLight() : new PrimerDark();
        if (!base.getUserAgentStylesheet().equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base.getUserAgentStylesheet());
        }
    }

    /** A desktop that does not tell counts as light. */
    static Settings.Theme resolved(Settings.Theme theme) {
        if (theme != Settings.Theme.SYSTEM) {
            return theme;
        }
        return Platform.getPreferences().getColorScheme() == ColorScheme.DARK
                ? Settings.Theme.DARK
                : Settings.Theme.LIGHT;
    }

    static void apply(Scene scene, Settings.Theme wanted) {
        Settings.Theme theme = resolved(wanted);
        underlay(theme);
        // It shows only until the root has been drawn at the window's size.
        scene.setFill(theme == Settings.Theme.LIGHT ? Color.WHITE : Color.BLACK);
        scene.getStylesheets()
                .setAll(
                        url(Ids.of(theme) + ".css"),
                        url("controls.css"),
                        url("board.css"),
                        url("play.css"),
                        url("tools.css"),
                        url("library.css"),
                        url("learn.css"));
    }

    static String url(String resource) {
        return Objects.requireNonNull(Themes.class.getResource(resource), resource)
                .toExternalForm();
    }
}
