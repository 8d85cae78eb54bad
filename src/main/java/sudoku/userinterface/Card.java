package sudoku.userinterface;

import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Notation;

/**
 * What the side card says.
 *
 * @param buttons the likeliest first
 * @param page which of its {@code pages} a card that tells more by stages is on, from 1; both are 0 for any other
 * @param concludes whether the last of its body is what the rest proves, and so must stay in view
 * @param asides what helps to read the rest, such as a legend, in smaller type
 */
public record Card(
        Tone tone,
        Message title,
        List<Message> body,
        List<CardButton> buttons,
        int page,
        int pages,
        Listing listing,
        boolean concludes,
        List<Message> asides) {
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
        return new Card(tone, title, body, buttons, 0, 0, Listing.NONE, false, List.of());
    }

    public Card onPage(int number, int count) {
        return new Card(tone, title, body, buttons, number, count, listing, concludes, asides);
    }

    public Card with(Listing things) {
        return new Card(tone, title, body, buttons, page, pages, things, concludes, asides);
    }

    public Card with(List<CardButton> others) {
        return new Card(tone, title, body, others, page, pages, listing, concludes, asides);
    }

    /** With one more sentence, after the others. */
    public Card closing(Message last) {
        return new Card(
                tone,
                title,
                Stream.concat(body.stream(), Stream.of(last)).toList(),
                buttons,
                page,
                pages,
                listing,
                concludes,
                asides);
    }

    public Card concluding() {
        return new Card(tone, title, body, buttons, page, pages, listing, true, asides);
    }

    public Card aside(List<Message> more) {
        return new Card(
                tone,
                title,
                body,
                buttons,
                page,
                pages,
                listing,
                concludes,
                Stream.concat(asides.stream(), more.stream()).toList());
    }

    /** The same, with its cells written in a notation. */
    public Card in(Notation notation) {
        if (notation == Notation.WORDS) {
            return this;
        }
        List<Listing.Row> rows = listing.rows().stream()
                .map(row ->
                        new Listing.Row(row.title().in(notation), row.detail().in(notation)))
                .toList();
        return new Card(
                tone,
                title.in(notation),
                body.stream().map(message -> message.in(notation)).toList(),
                buttons,
                page,
                pages,
                new Listing(rows, listing.bars(), listing.legend(), listing.selected()),
                concludes,
                asides);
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
