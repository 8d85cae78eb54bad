package sudoku.userinterface.logic.play;

import java.util.Optional;
import java.util.stream.Stream;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Reviewer;
import sudoku.problemdomain.game.Checkpoint;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Offer;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** What a player can look through beside a game, while the board shows something else. */
final class TourSession {
    private final CurrentGame table;
    private final Services services;
    private final Host host;
    private final Classroom classroom;
    private final Job solving;
    private Optional<Tour> tour = Optional.empty();

    TourSession(CurrentGame table, Services services, Host host, Classroom classroom) {
        this.classroom = classroom;
        this.table = table;
        this.services = services;
        this.host = host;
        solving = new Job(services);
    }

    Optional<Page> page() {
        return solving.isSlow()
                ? Optional.of(Page.of(Card.of(Card.Tone.QUIET, Message.of("hint.thinking"), Choice.CLOSE)))
                : tour.map(Tour::page);
    }

    boolean isThinking() {
        return solving.isRunning();
    }

    boolean isOpen() {
        return tour.isPresent() || solving.isRunning();
    }

    void open(Tour next) {
        tour = Optional.of(next);
    }

    Optional<Tour> tour() {
        return tour;
    }

    void close() {
        solving.cancel();
        tour = Optional.empty();
    }

    /** Returns whether the choice had to do with browsing. */
    boolean choose(Choice choice) {
        if (tour.isPresent() && tour.get().choose(choice)) {
            return true;
        }
        Optional<CheckpointTour> checkpoints =
                tour.filter(CheckpointTour.class::isInstance).map(CheckpointTour.class::cast);
        switch (choice) {
            case CHECKPOINTS -> tour = Optional.of(new CheckpointTour(table, services));
            case PATH, ABOUT -> solve(choice == Choice.PATH);
            case REVIEW -> review();
            case DRILL ->
                tour.filter(ReviewTour.class::isInstance)
                        .map(ReviewTour.class::cast)
                        .flatMap(ReviewTour::missed)
                        .ifPresent(classroom::drill);
            case KEEP -> keep();
            case RETURN -> checkpoints.map(CheckpointTour::chosen).ifPresent(this::returnTo);
            case FORGET -> checkpoints.map(CheckpointTour::chosen).ifPresent(this::forget);
            default -> {
                close();
                return false;
            }
        }
        return true;
    }

    private void solve(boolean stepByStep) {
        Position start = Position.start(table.game().puzzle());
        solving.start(budget -> SudokuSolver.path(start, budget), path -> {
            SudokuGame game = table.game();
            open(stepByStep ? PathPages.steps(path, game) : PathPages.about(path, game));
            table.commit(stepByStep && !game.state().isOver() ? game.withHelp(Help.Kind.PATH) : game);
        });
    }

    private void review() {
        SudokuGame game = table.game();
        solving.start(budget -> new ReviewTour(game, Reviewer.review(game, budget)), review -> {
            open(review);
            table.commit(table.game());
        });
    }

    private void keep() {
        table.commit(GameLogic.keepCheckpoint(table.game()));
        if (tour.isEmpty()) {
            host.toast(Message.of("checkpoints.kept"), new Offer(Message.of("offer.show"), () -> {
                choose(Choice.CHECKPOINTS);
                table.commit(table.game());
            }));
        }
    }

    private void returnTo(Checkpoint checkpoint) {
        close();
        table.commit(GameLogic.returnTo(table.game(), checkpoint));
    }

    private void forget(Checkpoint checkpoint) {
        SudokuGame before = table.game();
        table.commit(before.withCheckpoints(before.checkpoints().stream()
                .filter(kept -> !kept.equals(checkpoint))
                .toList()));
        host.toast(Message.of("checkpoints.deleted"), new Offer(Message.of("offer.undo"), () -> {
            SudokuGame now = table.game();
            if (now.id().equals(before.id())) {
                table.commit(
                        now.withCheckpoints(Stream.concat(before.checkpoints().stream(), now.checkpoints().stream())
                                .distinct()
                                .toList()));
            }
        }));
    }
}
