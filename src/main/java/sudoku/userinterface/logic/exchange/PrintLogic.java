package sudoku.userinterface.logic.exchange;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FileKind;
import sudoku.formats.OutputFile;
import sudoku.printing.PdfBook;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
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

/** The presenter of the print sheet. */
public final class PrintLogic implements IUserInterfaceContract.Print.EventListener {
    private static final int USUAL_COUNT = 12;
    private static final int USUAL_PER_PAGE = 4;

    private final IUserInterfaceContract.Print.View view;
    private final Services services;
    private final Host host;
    private final Supplier<Subject> subject;
    private final Job printing;
    private PrintOrder order;
    private double progress;
    private Optional<GridKind> picked = Optional.empty();

    public PrintLogic(IUserInterfaceContract.Print.View view, Services services, Host host, Supplier<Subject> subject) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.subject = subject;
        printing = new Job(services);
        order = new PrintOrder(
                PrintOrder.Source.BLANK,
                USUAL_COUNT,
                host.settings().level(),
                new PageSetup(
                        USUAL_PER_PAGE, PageSetup.Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT)), true));
    }

    public void refresh() {
        Subject shown = subject.get();
        List<PrintOrder.Source> sources = Stream.of(PrintOrder.Source.values())
                .filter(source -> source != PrintOrder.Source.PLAYED
                        || shown.puzzles().get(0).isBegun())
                .toList();
        List<Level> levels = GameGenerator.levels(kind());
        order = order.with(sources.contains(order.source()) ? order.source() : PrintOrder.Source.BLANK)
                .with(levels.contains(order.level()) ? order.level() : levels.get(levels.size() - 1));
        view.render(new PrintState(
                shown.description(),
                sources,
                kind(),
                levels,
                order,
                printing.isRunning() ? OptionalDouble.of(progress) : OptionalDouble.empty()));
    }

    @Override
    public void onOrder(PrintOrder next) {
        order = next;
        refresh();
    }

    @Override
    public void onKind(GridKind kind) {
        picked = Optional.of(kind);
        refresh();
    }

    @Override
    public void onStart() {
        PrintOrder wanted = order;
        Subject shown = wanted.source() == PrintOrder.Source.BOOKLET
                ? new Subject(subject.get().description(), "", List.of(), place -> place + 1)
                : subject.get();
        GridKind kind = kind();
        SplittableRandom seeds = new SplittableRandom(services.seeds().getAsLong());
        host.chooseTarget(shown.fileName("pdf")).ifPresent(file -> {
            progress = 0;
            FileWork work = budget -> {
                boolean done = OutputFile.write(
                        file,
                        FileKind.PDF,
                        out -> print(
                                wanted,
                                shown,
                                () -> GameGenerator.generate(kind, wanted.level(), seeds.nextLong(), budget.renewed()),
                                budget,
                                out));
                return () -> host.toast(
                        done ? Message.of("export.saved", Term.text(file.getFileName())) : Message.of("new.failed"));
            };
            work.start(printing, host, this::refresh);
            refresh();
        });
    }

    @Override
    public void onCancel() {
        printing.cancel();
        refresh();
    }

    /** Until one is picked, the kind of grid that the player last asked a new game of. */
    private GridKind kind() {
        return picked.orElseGet(host.settings().kind()::offered);
    }

    private boolean print(
            PrintOrder wanted,
            Subject shown,
            Supplier<Optional<RatedPuzzle>> generator,
            Budget budget,
            OutputStream out)
            throws IOException {
        boolean booklet = wanted.source() == PrintOrder.Source.BOOKLET;
        int count = booklet ? wanted.count() : shown.puzzles().size();
        try (PdfBook book = new PdfBook(wanted.setup(), shown.name(), services.wording())) {
            for (int index = 0; index < count; index++) {
                Optional<RatedPuzzle> rated = booklet
                        ? generator.get()
                        : Optional.of(
                                SudokuSolver.assess(shown.puzzles().get(index).puzzle(), budget.renewed()));
                if (rated.isEmpty() || budget.isCancelled()) {
                    return false;
                }
                PortablePuzzle blank = PortablePuzzle.of(rated.get().puzzle())
                        .named(booklet ? "" : shown.puzzles().get(index).name());
                book.add(
                        wanted.source() == PrintOrder.Source.PLAYED
                                ? shown.puzzles().get(index)
                                : blank,
                        rated.get());
                report(index, count, budget);
            }
            book.finish(out);
            return !budget.isCancelled();
        }
    }

    /** Only when a percent more is done, so that a long book does not flood the presenters' thread. */
    private void report(int index, int count, Budget budget) {
        if ((index + 1) * 100L / count > index * 100L / count) {
            services.ui().execute(() -> {
                if (!budget.isCancelled()) {
                    progress = (index + 1.0) / count;
                    refresh();
                }
            });
        }
    }
}
