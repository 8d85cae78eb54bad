package sudoku.printing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.RuleText;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.wording.Wording;

/** Deals a book's puzzles out to pages. A page takes fewer than were asked for if more would be too small to read. */
final class Paginator {
    static final double RULE_SIZE = 9;

    /** No sum or other clue is printed smaller, in points. */
    static final double LEAST_TEXT = 8;

    /** A clue's text grows to no more of its cell than this, or it would crowd the digit. */
    static final double LARGEST_TEXT = 0.36;

    private static final double LEAST_CELL = 12;
    private static final int SOLUTIONS_PER_PAGE = 12;
    private static final List<Integer> SLOTS = List.of(SOLUTIONS_PER_PAGE, 6, 4, 2, 1);

    /** What a grid asks of its page: a side in points, and the rules that must be on it. */
    private record Need(double side, List<RuleText> rules) {
        /** Whether a reader of one page could tell which of its rules are for which of two grids. */
        boolean mayShare(Need other) {
            if (Math.max(rules.size(), other.rules.size()) > GridKind.MOST_MIXED) {
                return rules.equals(other.rules);
            }
            return rules.stream()
                    .allMatch(own -> other.rules.stream()
                            .allMatch(rule -> rule.variant() != own.variant()
                                    || rule.unseen().equals(own.unseen())));
        }
    }

    private final PageSetup setup;
    private final boolean titled;
    private final Wording wording;
    private final Typesetter type;
    private final Map<Message, List<String>> wrapped = new HashMap<>();

    Paginator(PageSetup setup, boolean titled, Wording wording, Typesetter type) {
        this.setup = setup;
        this.titled = titled;
        this.wording = wording;
        this.type = type;
    }

    static PDRectangle paper(PageSetup setup) {
        return switch (setup.paper()) {
            case A4 -> PDRectangle.A4;
            case LETTER -> PDRectangle.LETTER;
        };
    }

    /** Empty if it was cancelled. */
    Optional<List<BookPage>> pages(List<Geometry> grids, Budget budget) {
        List<Need> puzzles = new ArrayList<>();
        List<Need> solutions = new ArrayList<>();
        Geometry last = null;
        for (Geometry grid : grids) {
            if (budget.isCancelled()) {
                return Optional.empty();
            }
            puzzles.add(grid.equals(last) ? puzzles.get(puzzles.size() - 1) : need(grid));
            if (setup.solutions()) {
                solutions.add(new Need(LEAST_CELL * grid.size(), List.of()));
            }
            last = grid;
        }
        List<BookPage> pages = deal(BookPage.Part.PUZZLES, puzzles, setup.perPage());
        pages.addAll(deal(BookPage.Part.SOLUTIONS, solutions, grids.size() <= 4 ? 4 : SOLUTIONS_PER_PAGE));
        return Optional.of(List.copyOf(pages));
    }

    PageLayout layout(BookPage.Part part, int slots, int lines) {
        PDRectangle paper = paper(setup);
        return new PageLayout(
                paper.getWidth(), paper.getHeight(), slots, titled || part == BookPage.Part.SOLUTIONS, lines);
    }

    private static Need need(Geometry grid) {
        Sketch sketch = Sketch.of(grid.layout(), LARGEST_TEXT);
        double cell = sketch.shapes().stream()
                .mapToDouble(shape -> shape instanceof Sketch.Text text ? LEAST_TEXT / text.size() : 0)
                .reduce(LEAST_CELL, Math::max);
        return new Need(cell * sketch.bounds().side(), RuleText.allIn(grid));
    }

    /** Each page is laid out so as to take the most of the next grids; in a tie, as nearly as was asked, unless other rules cut it short. */
    private List<BookPage> deal(BookPage.Part part, List<Need> needs, int most) {
        List<BookPage> pages = new ArrayList<>();
        int from = 0;
        while (from < needs.size()) {
            BookPage best = new BookPage(part, from, from, 1, List.of());
            for (int slots : SLOTS) {
                if (slots <= most && slots >= best.to() - from) {
                    BookPage filled = fill(part, needs, from, slots);
                    boolean cutShort =
                            filled.to() < needs.size() && !needs.get(from).mayShare(needs.get(filled.to()));
                    best = filled.to() > best.to() || (filled.to() == best.to() && cutShort) ? filled : best;
                }
            }
            pages.add(best);
            from = best.to();
        }
        return pages;
    }

    /** A page for one takes its grid whatever that needs, since none has more room. */
    private BookPage fill(BookPage.Part part, List<Need> needs, int from, int slots) {
        BookPage page = new BookPage(part, from, from, slots, List.of());
        Map<Variant, RuleText> rules = new EnumMap<>(Variant.class);
        double side = 0;
        for (Need need : needs.subList(from, Math.min(needs.size(), from + slots))) {
            if (!needs.subList(from, page.to()).stream().allMatch(need::mayShare)) {
                break;
            }
            need.rules().forEach(rule -> rules.merge(rule.variant(), rule, RuleText::and));
            side = Math.max(side, need.side());
            List<String> lines = part == BookPage.Part.PUZZLES ? lines(rules.values()) : List.of();
            if (slots > 1 && layout(part, slots, lines.size()).side() < side) {
                break;
            }
            page = new BookPage(part, from, page.to() + 1, slots, lines);
        }
        return page;
    }

    private List<String> lines(Collection<RuleText> rules) {
        return Stream.concat(
                        Stream.of(GridKind.USUAL.variant().rule()),
                        rules.stream().map(RuleText::line))
                .flatMap(rule -> wrapped.computeIfAbsent(rule, this::wrap).stream())
                .toList();
    }

    private List<String> wrap(Message rule) {
        try {
            return type.wrap(
                    wording.text(rule),
                    RULE_SIZE,
                    layout(BookPage.Part.PUZZLES, 1, 0).room());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
