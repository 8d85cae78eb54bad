package sudoku.userinterface.view.newgame;

import atlantafx.base.controls.Spacer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.RuleCard;
import sudoku.userinterface.view.board.Thumbnail;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.EvenGrid;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** The kinds as pictures, of which one is chosen or, in a mix, several; and below them the rules of those chosen. */
final class KindsView extends VBox {
    private final Wording wording;
    private final Supplier<IUserInterfaceContract.NewGame.EventListener> listener;
    private final Segments<Variant> single;
    private final EvenGrid several = Controls.styled(new EvenGrid(), "cards", "mixer");
    private final Map<Variant, ToggleButton> toggles = new EnumMap<>(Variant.class);
    private final HBox rule = Controls.styled(new HBox(), "side-card", "rule", "rule-panel");
    private final Button more;
    private List<RuleCard> kinds = List.of();

    KindsView(Wording wording, Action mix, Supplier<IUserInterfaceContract.NewGame.EventListener> listener) {
        this.wording = wording;
        this.listener = listener;
        single = Segments.cards(
                "variant",
                new EvenGrid(),
                variant -> wording.text(variant.title()),
                this::face,
                variant -> listener.get().onVariant(variant));
        more = Controls.button(wording, mix, "link");
        more.setMinWidth(USE_PREF_SIZE);
        Stream.of(single.node(), several).forEach(part -> setVgrow(part, Priority.ALWAYS));
        getStyleClass().add("section");
        getChildren()
                .addAll(
                        Controls.styled(
                                new HBox(Controls.label(wording, "new.kind", "heading"), new Spacer(), more),
                                "side-head",
                                "flush"),
                        single.node(),
                        several,
                        rule);
    }

    void render(NewGameState state) {
        kinds = state.kinds();
        List<Variant> shown = kinds.stream().map(RuleCard::variant).toList();
        List<Variant> chosen = state.kind().isMix()
                ? state.kind().variants()
                : List.of(state.kind().variant());
        Controls.show(single.node(), !state.mixing());
        Controls.show(several, state.mixing());
        more.setText(wording.text(state.mixing() ? "new.fewer-kinds" : "action.mix"));
        if (state.mixing()) {
            for (Variant variant : shown) {
                ToggleButton toggle = toggles.computeIfAbsent(variant, this::toggle);
                toggle.setSelected(chosen.contains(variant));
                toggle.setDisable(state.excluded().contains(variant));
            }
        } else {
            single.render(shown, chosen.get(0));
        }
        rule.getChildren().setAll(text(state, chosen));
        if (!state.mixing()) {
            rule.getChildren().add(0, picture(chosen.get(0), "rule-sample"));
        }
    }

    private VBox text(NewGameState state, List<Variant> chosen) {
        VBox text = Controls.styled(
                new VBox(Controls.paragraph(wording.text(state.kind().name()), "heading")), "rule-text");
        for (Variant variant : chosen) {
            boolean whole = variant == Variant.CLASSIC || state.mixing();
            text.getChildren()
                    .add(Controls.paragraph(
                            wording.text(whole ? variant.rule() : Message.of("rules.added", variant.rule()))));
        }
        if (state.mixing() && chosen.size() < GridKind.MOST_MIXED) {
            text.getChildren()
                    .add(Controls.paragraph(wording.text("new.mixing", Term.count(GridKind.MOST_MIXED)), "muted"));
        }
        state.lesson().ifPresent(lesson -> {
            Button link = Controls.button(wording, lesson, () -> listener.get().onButton(lesson), "link");
            link.setWrapText(true);
            link.setMinHeight(USE_PREF_SIZE);
            Controls.setIcon(link, Feather.BOOK_OPEN);
            text.getChildren().add(link);
        });
        return text;
    }

    private ToggleButton toggle(Variant variant) {
        ToggleButton toggle = Controls.faced(new ToggleButton(wording.text(variant.title())), face(variant));
        toggle.setId("mix-" + Ids.of(variant));
        toggle.setOnAction(event -> listener.get().onVariant(variant));
        several.getChildren().add(toggle);
        return toggle;
    }

    private Region face(Variant variant) {
        Thumbnail picture = picture(variant, "kind-picture");
        setVgrow(picture, Priority.ALWAYS);
        return Controls.styled(
                new VBox(picture, Controls.styled(new Label(wording.text(variant.title())), "tile-title")),
                "centered",
                "kind-face");
    }

    private Thumbnail picture(Variant variant, String style) {
        Thumbnail picture = Controls.styled(new Thumbnail(), style);
        kinds.stream()
                .filter(card -> card.variant() == variant)
                .forEach(card -> picture.render(Sketch.of(card.sample())));
        return picture;
    }
}
