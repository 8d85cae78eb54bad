package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.text.Message;

/**
 * What the side card says.
 *
 * @param choices the buttons, the likeliest first
 * @param page which of its {@code pages} a card that tells more by stages is on, from 1; both are 0 for any other
 */
public record Card(
        Tone tone, Message title, List<Message> body, List<Choice> choices, int page, int pages, Listing listing) {
    public enum Tone {
        /** Nothing was asked, so nothing calls for attention. */
        QUIET,
        PLAIN,
        GOOD,
        BAD
    }

    /** A card whose text is under {@code KEY} and whose title is under {@code KEY.title}. */
    public static Card of(Tone tone, Message text, Choice... choices) {
        return of(tone, new Message(text.key() + ".title", text.terms()), List.of(text), List.of(choices));
    }

    public static Card of(Tone tone, Message title, List<Message> body, List<Choice> choices) {
        return new Card(tone, title, body, choices, 0, 0, Listing.NONE);
    }

    public Card onPage(int number, int count) {
        return new Card(tone, title, body, choices, number, count, listing);
    }

    public Card with(Listing things) {
        return new Card(tone, title, body, choices, page, pages, things);
    }
}
