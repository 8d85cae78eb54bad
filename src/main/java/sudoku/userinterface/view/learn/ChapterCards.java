package sudoku.userinterface.view.learn;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.CourseState;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** A chapter as a card among the others, or whole with a line about each lesson. */
record ChapterCards(Wording wording, Consumer<CardButton> pressed) {
    private static final int SHOWN = 4;

    /** A few of its lessons, around the one to do next. */
    Region brief(CourseState.Part part) {
        List<CourseState.Row> rows = part.rows();

        int due = IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).standing() == CourseState.Standing.NEXT)
                .findFirst()
                .orElse(0);
        int first = Math.max(0, Math.min(due - 2, rows.size() - SHOWN));
        VBox list = new VBox();
        rows.subList(first, first + SHOWN).forEach(row -> list.getChildren().add(lesson(row)));
        Button more =
                Controls.styled(new Button(wording.text("course.all", Term.count(rows.size()))), "link", "lesson-line");
        more.setId("chapter-" + part.number());
        more.setOnAction(event -> part.opener().run());
        list.getChildren().add(more);
        return Controls.styled(new VBox(head(part), meter(part), list), "side-card", "chapter");
    }

    Region whole(CourseState.Part part, Button back) {
        HBox head = head(part);
        head.getChildren().add(0, back);
        VBox card = Controls.styled(new VBox(head, meter(part)), "side-card");
        for (CourseState.Row row : part.rows()) {
            VBox text = new VBox(
                    lesson(row),
                    Controls.paragraph(wording.text("lesson." + row.lesson().id() + ".idea"), "muted", "lesson-idea"));
            text.setPrefWidth(0);
            HBox.setHgrow(text, Priority.ALWAYS);
            HBox line = Controls.styled(new HBox(text), "button-row", "lesson-row");
            for (CardButton each : row.buttons().subList(1, row.buttons().size())) {
                Button button = Controls.unshrinking(Controls.button(wording, each, () -> pressed.accept(each)));
                button.setId(each.id() + "-" + row.lesson().id());
                line.getChildren().add(button);
            }
            card.getChildren().add(line);
        }
        return card;
    }

    private HBox head(CourseState.Part part) {
        Label level = Controls.styled(
                new Label(wording.text(
                        part.level().map(own -> "level." + own.id()).orElse("course.any-level"))),
                "level",
                "level-chip");
        Controls.markLevel(level, part.level());
        return Controls.styled(
                new HBox(
                        Controls.paragraph(
                                wording.text("course.chapter", Term.count(part.number()), part.title()), "card-title"),
                        new Spacer(),
                        Controls.unshrinking(level)),
                "card-head");
    }

    private HBox meter(CourseState.Part part) {
        ProgressBar bar = Controls.styled(
                new ProgressBar((double) part.learned() / part.rows().size()), "meter");
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        return Controls.styled(
                new HBox(
                        bar,
                        Controls.unshrinking(Controls.styled(
                                new Label(wording.text(
                                        "course.count",
                                        Term.count(part.learned()),
                                        Term.count(part.rows().size()))),
                                "muted",
                                "small-text"))),
                "button-row");
    }

    private Button lesson(CourseState.Row row) {
        Button button = Controls.styled(new Button(wording.text(row.lesson().heading())), "flat", "lesson-line");
        button.setId("lesson-" + row.lesson().id());
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> pressed.accept(row.buttons().get(0)));
        button.setAccessibleHelp(wording.text("course.standing." + Ids.of(row.standing())));
        Controls.setIcon(
                button,
                switch (row.standing()) {
                    case LEARNED -> Feather.CHECK_CIRCLE;
                    case NEXT -> Feather.PLAY_CIRCLE;
                    case BEGUN -> Feather.CLOCK;
                    case FRESH -> Feather.CIRCLE;
                });
        Controls.mark(button, row.standing(), true);
        return button;
    }
}
