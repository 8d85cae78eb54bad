package sudoku.userinterface.logic.exchange;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.printing.BookEntry;
import sudoku.printing.BookPage;
import sudoku.printing.PdfBook;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.PrintOrder;
import sudoku.userinterface.PrintState;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;
import sudoku.wording.Wording;

/** Draws one page of a print order in the background, and again whenever the order, the page or its size changes. */
final class PrintPreview {
    private static final int USUAL_HEIGHT = 600;

    private record Wish(PrintOrder order, int page, int height) {}

    private record Drawn(Wish wish, List<BookPage> pages, Optional<PagePicture> picture, List<Message> remarks) {}

    private final Wording wording;
    private final Job job;
    private final Runnable changed;
    private Optional<Drawn> drawn = Optional.empty();
    private Optional<Wish> underWay = Optional.empty();
    private int page;
    private int height = USUAL_HEIGHT;

    PrintPreview(Services services, Runnable changed) {
        wording = services.wording();
        job = new Job(services);
        this.changed = changed;
    }

    void turnTo(int wanted) {
        page = Math.max(0, Math.min(wanted, pageCount() - 1));
    }

    void resize(int pixels) {
        height = pixels;
    }

    void clear() {
        job.cancel();
        drawn = Optional.empty();
        page = 0;
    }

    /** Work on the same puzzles is let finish first, or typing a title would begin a slow one anew with each key. */
    PrintState.Preview of(PrintStock stock, PrintOrder order) {
        Wish wish = new Wish(order, page, height);
        if (drawn.filter(last -> last.wish.equals(wish)).isPresent()) {
            job.cancel();
        } else if (!job.isRunning()
                || underWay.filter(busy -> busy.order.hasPuzzlesOf(order) && busy.page == page)
                        .isEmpty()) {
            underWay = Optional.of(wish);
            Optional<List<BookPage>> planned = drawn.filter(
                            last -> last.wish.order.equals(order) && !last.pages.isEmpty())
                    .map(Drawn::pages);
            job.start(budget -> draw(stock, wish, planned, budget), done -> {
                drawn = Optional.of(done);
                page = done.wish.page;
                changed.run();
            });
        }
        return new PrintState.Preview(
                drawn.flatMap(Drawn::picture),
                page,
                pageCount(),
                job.isRunning(),
                drawn.map(Drawn::remarks).orElse(List.of()));
    }

    private int pageCount() {
        return drawn.map(last -> last.pages.size()).orElse(0);
    }

    private Drawn draw(PrintStock stock, Wish wish, Optional<List<BookPage>> planned, Budget budget) {
        PrintOrder order = wish.order;
        try (PdfBook book = new PdfBook(order.setup(), order.title(), wording)) {
            List<BookPage> pages = planned.or(
                            () -> stock.grids(order, budget).flatMap(grids -> book.plan(grids, budget)))
                    .orElse(List.of());
            Drawn failed = new Drawn(wish, pages, Optional.empty(), List.of(Message.of("new.failed")));
            if (pages.isEmpty()) {
                return failed;
            }
            int index = Math.min(wish.page, pages.size() - 1);
            List<BookEntry> entries = new ArrayList<>();
            for (int place = pages.get(index).from(); place < pages.get(index).to(); place++) {
                Optional<BookEntry> entry = stock.entry(order, place, budget);
                if (entry.isEmpty() || budget.isCancelled()) {
                    return failed;
                }
                entries.add(entry.get());
            }
            book.draw(pages, index, entries);
            return new Drawn(
                    new Wish(order, index, wish.height),
                    pages,
                    Optional.of(book.picture(wish.height)),
                    Stream.of(unsolvable(entries), thinned(pages, order), book.unprintable())
                            .flatMap(Optional::stream)
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException("A page failed in memory", e);
        }
    }

    private static Optional<Message> unsolvable(List<BookEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.rated().solution().isEmpty())
                .findFirst()
                .map(entry -> Message.of("print.improper", Term.count(entry.number())));
    }

    private static Optional<Message> thinned(List<BookPage> pages, PrintOrder order) {
        return pages.stream()
                .filter(each -> each.part() == BookPage.Part.PUZZLES
                        && each.slots() < order.setup().perPage())
                .findFirst()
                .map(any -> Message.of("print.fewer"));
    }
}
