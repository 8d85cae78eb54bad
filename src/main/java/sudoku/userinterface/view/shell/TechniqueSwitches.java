package sudoku.userinterface.view.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.game.Coaching;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** Which techniques hints may use: those that assume one solution together, and the rest one click deeper. */
final class TechniqueSwitches extends VBox {
    private static final List<Technique> UNIQUENESS =
            Stream.of(Technique.values()).filter(Technique::assumesUniqueness).toList();

    private final Consumer<UnaryOperator<Settings>> change;
    private final Map<CheckBox, List<Technique>> boxes = new LinkedHashMap<>();

    TechniqueSwitches(Wording wording, Consumer<UnaryOperator<Settings>> change) {
        this.change = change;
        VBox each = Controls.styled(new VBox(), "switches");
        Stream.of(Technique.values())
                .filter(technique -> !technique.isSingle())
                .forEach(technique -> each.getChildren()
                        .add(box(technique.id(), wording.text(technique.title()), List.of(technique))));
        Controls.show(each, false);
        Button unfold = Controls.button(
                wording,
                new Action("each-technique", Feather.CHEVRON_DOWN, () -> Controls.show(each, !each.isVisible())),
                "link");
        each.visibleProperty()
                .addListener((property, before, open) ->
                        Controls.setIcon(unfold, open ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN));
        getStyleClass().add("switches");
        getChildren().addAll(box("uniqueness", wording.text("option.uniqueness"), UNIQUENESS), unfold, each);
    }

    void render(Coaching coaching) {
        boxes.forEach((box, techniques) -> box.setSelected(!coaching.off().containsAll(techniques)));
    }

    private CheckBox box(String id, String label, List<Technique> techniques) {
        CheckBox box = new CheckBox(label);
        box.setId("use-" + id);
        box.setWrapText(true);
        box.setOnAction(event -> change.accept(now -> now.with(now.coaching().with(techniques, box.isSelected()))));
        boxes.put(box, techniques);
        return box;
    }
}
