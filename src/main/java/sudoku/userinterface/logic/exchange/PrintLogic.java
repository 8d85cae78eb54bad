package sudoku.userinterface.logic.exchange;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.computationlogic.GameGenerator;
import sudoku.formats.FileKind;
import sudoku.formats.OutputFile;
import sudoku.formats.PuzzleWriter;
import sudoku.printing.BookEntry;
import sudoku.printing.PdfBook;
import sudoku.printing.Printer;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.PrintOrder;
import sudoku.userinterface.PrintState;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Subject;
import sudoku.userinterface.logic.pages.GameStarter;

/** The presenter of the print sheet. */
public final class PrintLogic implements IUserInterfaceContract.Print.EventListener {
    private static final int USUAL_COUNT = 12;

    /** The share of the work that is making and rating the puzzles. The rest is drawing them. */
    private static final double MAKING = 0.9;

    /** What is done with a book once it is drawn. */
    private interface Outlet {
        boolean take(PdfBook book) throws IOException;
    }

    private final IUserInterfaceContract.Print.View view;
    private final Services services;
    private final Host host;
    private final Printer printer;
    private final Supplier<Subject> subject;
    private final Job printing;
    private final PrintPreview preview;
    private final List<PrintOrder.Batch> batches = new ArrayList<>();

    /** None while the sheet is closed. */
    private Optional<PrintStock> stock = Optional.empty();

    private PrintOrder.Source source = PrintOrder.Source.BLANK;
    private String ownTitle = "";
    private String bookletTitle;
    private OptionalInt perPage = OptionalInt.empty();
    private PageSetup.Paper paper = PageSetup.Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT));
    private boolean solutions = true;
    private double progress;

    public PrintLogic(
            IUserInterfaceContract.Print.View view,
            Services services,
            Host host,
            Printer printer,
            Supplier<Subject> subject) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.printer = printer;
        this.subject = subject;
        printing = new Job(services);
        preview = new PrintPreview(services, this::refresh);
        bookletTitle = services.wording().text("app.name");
        batches.add(batch(
                USUAL_COUNT, host.settings().kind().offered(), host.settings().level()));
    }

    /** Each visit begins with the screen's own puzzles, and has new ones for a booklet. */
    public void onOpened() {
        Subject shown = subject.get();
        stock = Optional.of(new PrintStock(shown, services.seeds().getAsLong()));
        ownTitle = shown.name();
        source = source == PrintOrder.Source.PLAYED && sources(shown).contains(source)
                ? source
                : PrintOrder.Source.BLANK;
        preview.clear();
        refresh();
    }

    @Override
    public void onClosed() {
        stock = Optional.empty();
        preview.clear();
    }

    @Override
    public void onSource(PrintOrder.Source next) {
        source = next;
        preview.turnTo(0);
        refresh();
    }

    @Override
    public void onTitle(String title) {
        if (source == PrintOrder.Source.BOOKLET) {
            bookletTitle = title;
        } else {
            ownTitle = title;
        }
        refresh();
    }

    @Override
    public void onSetup(PageSetup setup) {
        if (stock.filter(open -> order(open).setup().perPage() != setup.perPage())
                .isPresent()) {
            perPage = OptionalInt.of(setup.perPage());
        }
        paper = setup.paper();
        solutions = setup.solutions();
        refresh();
    }

    @Override
    public void onBatch(int place, PrintOrder.Batch wanted) {
        int room = spare() + batches.get(place).count();
        batches.set(place, batch(Math.max(1, Math.min(room, wanted.count())), wanted.kind(), wanted.level()));
        refresh();
    }

    /** Like the last, but a level harder. */
    @Override
    public void onAddBatch() {
        PrintOrder.Batch last = batches.get(batches.size() - 1);
        if (spare() > 0) {
            Level harder = Stream.of(Level.values())
                    .filter(level -> level.compareTo(last.level()) > 0)
                    .findFirst()
                    .orElse(last.level());
            batches.add(batch(Math.min(spare(), last.count()), last.kind(), harder));
        }
        refresh();
    }

    @Override
    public void onRemoveBatch(int place) {
        if (batches.size() > 1) {
            batches.remove(place);
        }
        refresh();
    }

    @Override
    public void onPage(int page) {
        preview.turnTo(page);
        refresh();
    }

    @Override
    public void onPreviewHeight(int pixels) {
        preview.resize(pixels);
        refresh();
    }

    @Override
    public void onSave() {
        PrintStock puzzles = stock.orElseThrow();
        PrintOrder order = order(puzzles);
        host.chooseTarget(Subject.fileName(order.title(), "pdf"))
                .ifPresent(typed -> start(budget -> {
                    Path file = OutputFile.named(typed, FileKind.PDF);
                    boolean done = OutputFile.write(
                            file,
                            FileKind.PDF,
                            out -> make(puzzles, order, budget, book -> {
                                book.write(out);
                                return !budget.isCancelled();
                            }));
                    return () -> host.toast(
                            done
                                    ? Message.of("export.saved", Term.text(file.getFileName()))
                                    : Message.of("new.failed"));
                }));
    }

    @Override
    public void onPrint() {
        PrintStock puzzles = stock.orElseThrow();
        PrintOrder order = order(puzzles);
        start(budget -> {
            if (!printer.isInstalled()) {
                return () -> host.warn(Message.of("print.no-printer"));
            }
            AtomicBoolean sent = new AtomicBoolean();
            try {
                boolean made = make(puzzles, order, budget, book -> {
                    report(1, budget);
                    sent.set(printer.print(book.bytes(), budget));
                    return true;
                });
                return () ->
                        host.toast(Message.of(!made ? "new.failed" : sent.get() ? "print.sent" : "print.not-sent"));
            } catch (IOException e) {
                return () -> host.warn(Message.of("print.failed"));
            }
        });
    }

    @Override
    public void onCancel() {
        printing.cancel();
        refresh();
    }

    private static PrintOrder.Batch batch(int count, GridKind kind, Level wish) {
        return new PrintOrder.Batch(count, kind, GameStarter.offered(kind, wish));
    }

    private static List<PrintOrder.Source> sources(Subject shown) {
        return Stream.of(PrintOrder.Source.values())
                .filter(each -> each != PrintOrder.Source.PLAYED
                        || shown.puzzles().get(0).isBegun())
                .toList();
    }

    private int spare() {
        return PrintOrder.MOST
                - batches.stream().mapToInt(PrintOrder.Batch::count).sum();
    }

    private int count(PrintStock puzzles) {
        return source == PrintOrder.Source.BOOKLET
                ? PrintOrder.MOST - spare()
                : puzzles.subject().puzzles().size();
    }

    private PrintOrder order(PrintStock puzzles) {
        int count = count(puzzles);
        return new PrintOrder(
                source,
                source == PrintOrder.Source.BOOKLET ? bookletTitle : ownTitle,
                List.copyOf(batches),
                new PageSetup(count == 1 ? 1 : perPage.orElse(PageSetup.usualPerPage(count)), paper, solutions));
    }

    private void refresh() {
        stock.ifPresent(puzzles -> view.render(new PrintState(
                source == PrintOrder.Source.BOOKLET
                        ? Message.of("print.new", Term.count(count(puzzles)))
                        : puzzles.subject().description(),
                sources(puzzles.subject()),
                order(puzzles),
                batches.stream()
                        .map(batch -> GameGenerator.levels(batch.kind()))
                        .toList(),
                count(puzzles) == 1 ? List.of() : PageSetup.PER_PAGE,
                preview.of(puzzles, order(puzzles)),
                printing.isRunning() ? OptionalDouble.of(progress) : OptionalDouble.empty())));
    }

    private void start(FileWork work) {
        progress = 0;
        work.start(printing, host, this::refresh);
        refresh();
    }

    /** Returns false if a puzzle could not be made, or it was cancelled. */
    private boolean make(PrintStock puzzles, PrintOrder order, Budget budget, Outlet outlet) throws IOException {
        int count = puzzles.size(order);
        List<BookEntry> entries = new ArrayList<>();
        for (int place = 0; place < count; place++) {
            Optional<BookEntry> entry = puzzles.entry(order, place, budget);
            if (entry.isEmpty() || budget.isCancelled()) {
                return false;
            }
            entries.add(entry.get());
            // Only when a percent more is done, so that a long book does not flood the presenters' thread.
            if ((place + 1) * 100L / count > place * 100L / count) {
                report(MAKING * (place + 1) / count, budget);
            }
        }
        try (PdfBook book = new PdfBook(order.setup(), order.title(), services.wording())) {
            if (!book.drawAll(entries, budget)) {
                return false;
            }
            book.attach(PuzzleWriter.attachment(
                    entries.stream().map(BookEntry::shown).toList()));
            book.unprintable().ifPresent(services.onUi(host::warn));
            return outlet.take(book);
        }
    }

    private void report(double share, Budget budget) {
        services.ui().execute(() -> {
            if (!budget.isCancelled()) {
                progress = share;
                refresh();
            }
        });
    }
}
