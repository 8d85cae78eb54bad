package sudoku.userinterface.view.shell;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Notation;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Picker;
import sudoku.userinterface.view.controls.Segments;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.wording.Language;
import sudoku.wording.Wording;

/** The settings. Each takes effect at once, on the board beside it. */
final class SettingsView {
    /** The others are changed where they take effect. */
    private static final List<Settings.Option> OPTIONS = List.of(
            Settings.Option.TIDY_NOTES,
            Settings.Option.NOTES_IN_ROW,
            Settings.Option.HIGHLIGHT_PEERS,
            Settings.Option.HIGHLIGHT_DIGIT,
            Settings.Option.SHOW_TIMER,
            Settings.Option.MOTION,
            Settings.Option.DRAFT_CANDIDATES);

    private final Picker<Language> language;
    private final List<Language> languages = new ArrayList<>();
    private final Segments<Settings.Theme> themes;
    private final Segments<Integer> textSizes;
    private final Segments<Settings.Mistakes> mistakes;
    private final Map<Settings.Option, CheckBox> options = new EnumMap<>(Settings.Option.class);
    private final Segments<Notation> notations;
    private final TechniqueSwitches techniques;
    private final SheetView sheet;
    private String chosen = "";

    SettingsView(Wording wording, Consumer<UnaryOperator<Settings>> change, Runnable close) {
        languages.add(new Language("", wording.text("language.system")));
        language = new Picker<>(
                wording, "language", Language::name, picked -> change.accept(now -> now.withLanguage(picked.code())));
        // It takes the sheet's width, so its names need no measuring, for which the fonts of other scripts would be
        // loaded.
        language.setPrefWidth(0);
        language.setMaxWidth(Double.MAX_VALUE);
        themes = Segments.row(
                "theme",
                theme -> wording.text("theme." + Ids.of(theme)),
                theme -> change.accept(now -> now.with(theme)));
        textSizes = Segments.row(
                "text",
                percent -> wording.text("verbatim", Term.count(percent)),
                percent -> change.accept(now -> now.withTextSize(percent)));
        mistakes = Segments.list(
                wording,
                "mistakes",
                shown -> "mistakes." + Ids.of(shown),
                shown -> change.accept(now -> now.with(shown)));
        VBox body = Controls.styled(
                new VBox(
                        Controls.label(wording, "settings.language", "caption"),
                        language,
                        Controls.label(wording, "settings.theme", "caption"),
                        themes.node(),
                        Controls.label(wording, "settings.text", "caption"),
                        textSizes.node(),
                        Controls.label(wording, "settings.mistakes", "caption"),
                        mistakes.node(),
                        Controls.label(wording, "settings.play", "caption")),
                "sheet-body");
        for (Settings.Option option : OPTIONS) {
            CheckBox box = new CheckBox(wording.text("option." + Ids.of(option)));
            box.setId("option-" + Ids.of(option));
            box.setWrapText(true);
            box.setOnAction(event -> change.accept(now -> now.with(option, box.isSelected())));
            options.put(option, box);
            body.getChildren().add(box);
        }
        notations = Segments.list(
                wording,
                "notation",
                notation -> "notation." + Ids.of(notation),
                notation -> change.accept(now -> now.with(now.coaching().with(notation))));
        techniques = new TechniqueSwitches(wording, change);
        body.getChildren()
                .addAll(
                        Controls.label(wording, "settings.hints", "caption"),
                        notations.node(),
                        Controls.label(wording, "settings.techniques", "caption"),
                        techniques);
        sheet = new SheetView(wording, Sheet.SETTINGS, close, themes::requestFocus, Controls.scrolling(body));
    }

    /** Finding the languages takes a moment, so they come after the sheet. */
    void offer(List<Language> found) {
        languages.addAll(found);
        renderLanguage();
    }

    SheetView render(Settings settings) {
        chosen = settings.language();
        renderLanguage();
        themes.render(List.of(Settings.Theme.values()), settings.theme());
        textSizes.render(Settings.TEXT_SIZES, settings.textSize());
        mistakes.render(List.of(Settings.Mistakes.values()), settings.mistakes());
        options.forEach((option, box) -> box.setSelected(settings.has(option)));
        notations.render(List.of(Notation.values()), settings.coaching().notation());
        techniques.render(settings.coaching());
        return sheet;
    }

    private void renderLanguage() {
        language.render(
                languages,
                languages.stream()
                        .filter(each -> each.code().equals(chosen))
                        .findFirst()
                        .orElse(languages.get(0)));
    }
}
