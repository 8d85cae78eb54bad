package sudoku.userinterface.view.controls;

import atlantafx.base.controls.Spacer;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Listing;
import sudoku.wording.Span;
import sudoku.wording.Wording;

/** The side card: a title, sentences colored like the marks that they name, and buttons. */
public final class CardView extends VBox {
    private static final int IN_ONE_ROW = 3;
    private static final double TIGHT_EMS = 12.5;

    /** A line must not end between a word and its digit, as in "row 3" or "must be 8". */
    private static final Pattern BEFORE_DIGIT = Pattern.compile("(?<=\\p{L}) (?=[1-9][0-9]?\\b|[A-G][ .,])");

    private static final Map<String, Ikon> ICONS = Map.of(
            "hint",
            Feather.HELP_CIRCLE,
            "check",
            Feather.CHECK_CIRCLE,
            "reveal",
            Feather.EYE,
            "new-game",
            Feather.PLUS,
            "why-not",
            Feather.SLASH,
            "path",
            Feather.BAR_CHART_2,
            "restart",
            Feather.ROTATE_CCW);

    private final Wording wording;
    private final Label title = Controls.paragraph("", "card-title");
    private final HBox dots = Controls.styled(new HBox(), "dots");
    private final VBox body = Controls.styled(new VBox(), "card-body");
    private final ScrollPane scroller = Controls.scrolling(body);
    private final FlowPane buttons = Controls.styled(new FlowPane(), "card-buttons");
    private final Supplier<? extends IUserInterfaceContract.CardListener> listener;
    private final Action confirm = new Action("confirm", Feather.CORNER_DOWN_LEFT, this::pressFirst, "Enter");
    private @Nullable ListingView listing;
    private @Nullable Card shown;

    public CardView(Wording wording, Supplier<? extends IUserInterfaceContract.CardListener> listener) {
        this.wording = wording;
        this.listener = listener;
        getStyleClass().add("side-card");
        title.setId("card-title");
        // Mirrored, and each button mirrored back, so that rows fill from the bottom and the first button never moves.
        buttons.setScaleY(-1);
        dots.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(Controls.styled(new HBox(title, new Spacer(), dots), "card-head"), scroller, buttons);
        setMinHeight(0);
        heightProperty().addListener(changed -> fitButtons());
        setVgrow(this, Priority.ALWAYS);
    }

    /** Presses the first button. */
    public Action confirm() {
        return confirm;
    }

    public void render(Card card) {
        Card before = shown;
        shown = card;
        if (before != null && card.looksLike(before)) {
            return;
        }
        boolean sameButtons =
                before != null && before.buttonIds().equals(card.buttonIds()) && before.tone() == card.tone();
        Controls.markOnly(this, card.tone());
        title.setText(wording.text(card.title()));
        title.setAccessibleHelp(wording.paragraph(card.body()));
        dots.getChildren()
                .setAll(IntStream.rangeClosed(1, card.pages())
                        .mapToObj(page -> Controls.styled(new Region(), page <= card.page() ? "dot-read" : "dot"))
                        .toList());
        body.getChildren().setAll(card.body().stream().map(this::sentences).toList());
        scroller.setVvalue(0);
        showListing(card.listing());
        if (!sameButtons) {
            showButtons(card);
            fitButtons();
        }
    }

    /** The node outlives the card that it was made for, so the effect is the newest card's. */
    private void press(String id) {
        Objects.requireNonNull(shown).buttons().stream()
                .filter(button -> button.id().equals(id))
                .findFirst()
                .ifPresent(listener.get()::onButton);
    }

    private void pressFirst() {
        if (shown != null && !shown.buttons().isEmpty()) {
            listener.get().onButton(shown.buttons().get(0));
        }
    }

    /** Where room is short, a quiet card keeps to one row of buttons. The rest are in the menu too. */
    private void fitButtons() {
        boolean tight = shown != null
                && shown.tone() == Card.Tone.QUIET
                && getHeight() < TIGHT_EMS * title.getFont().getSize();
        for (int index = IN_ONE_ROW; index < buttons.getChildren().size(); index++) {
            Controls.show(buttons.getChildren().get(index), !tight);
        }
    }

    private void showListing(Listing things) {
        if (listing == null && !things.rows().isEmpty()) {
            listing = new ListingView(wording, index -> listener.get().onPick(index));
            getChildren().add(getChildren().indexOf(buttons), listing);
        }
        if (listing != null) {
            Controls.show(listing, !things.rows().isEmpty());
            listing.render(things);
        }
    }

    private void showButtons(Card card) {
        Controls.show(buttons, !card.buttons().isEmpty());
        boolean hadFocus = buttons.isFocusWithin();
        buttons.getChildren().setAll(card.buttonIds().stream().map(this::button).toList());
        if (!card.buttons().isEmpty()) {
            Node first = buttons.getChildren().get(0);
            if (card.tone() != Card.Tone.QUIET) {
                first.getStyleClass().add("accent");
            }
            if (hadFocus) {
                first.requestFocus();
            }
        }
    }

    /** A message as text whose phrases are colored like the marks that they name. */
    private TextFlow sentences(Message message) {
        TextFlow flow = Controls.styled(new TextFlow(), "prose");
        String whole = BEFORE_DIGIT.matcher(wording.text(message)).replaceAll("\u00a0");
        int end = 0;
        for (Span span : wording.spans(message)) {
            end += span.text().length();
            // The typeface sets a 1 so close to the next word that it needs a hair space more.
            String phrase = whole.substring(end - span.text().length(), end).replace("1 ", "1\u200a ");
            Text text = Controls.styled(new Text(phrase), "span");
            Controls.mark(text, span.role(), true);
            flow.getChildren().add(text);
        }
        return flow;
    }

    private Button button(String id) {
        Button button = new Button(wording.text("choice." + id));
        button.setId("choice-" + id);
        button.setScaleY(-1);
        button.setOnAction(event -> press(id));
        Controls.setTip(button, wording.text("choice." + id + ".tip"));
        Optional.ofNullable(ICONS.get(id)).ifPresent(icon -> Controls.setIcon(button, icon));
        return button;
    }
}
