package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.text.Message;

/**
 * What the side card says.
 *
 * @param buttons the likeliest first
 * @param page which of its {@code pages} a card that tells more by stages is on, from 1; both are 0 for any other
 * @param concludes whether the last of its body is what the rest proves, and so must stay in view
 */
public record Card(
        Tone tone,
        Message title,
        List<Message> body,
        List<CardButton> buttons,
        int page,
        int pages,
        Listing listing,
        boolean concludes) {
    public enum Tone {
        /** Nothing was asked, so nothing calls for attention. */
        QUIET,
        PLAIN,
        GOOD,
        BAD
    }

    /** A card whose text is under {@code KEY} and whose title is under {@code KEY.title}. */
    public static Card of(Tone tone, Message text, CardButton... buttons) {
        return of(tone, new Message(text.key() + ".title", text.terms()), List.of(text), List.of(buttons));
    }

    public static Card of(Tone tone, Message title, List<Message> body, List<CardButton> buttons) {
        return new Card(tone, title, body, buttons, 0, 0, Listing.NONE, false);
    }

    public Card onPage(int number, int count) {
        return new Card(tone, title, body, buttons, number, count, listing, concludes);
    }

    public Card with(Listing things) {
        return new Card(tone, title, body, buttons, page, pages, things, concludes);
    }

    public Card with(List<CardButton> others) {
        return new Card(tone, title, body, others, page, pages, listing, concludes);
    }

    public Card concluding() {
        return new Card(tone, title, body, buttons, page, pages, listing, true);
    }

    public List<Message> labels() {
        return buttons.stream().map(CardButton::label).toList();
    }

    public List<String> buttonIds() {
        return buttons.stream().map(CardButton::id).toList();
    }

    /** Whether another card looks the same, whatever its buttons do. */
    public boolean looksLike(Card other) {
        return labels().equals(other.labels()) && equals(other.with(buttons));
    }
}
