package sudoku.userinterface.logic;

import java.util.Optional;
import java.util.stream.Stream;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.Checkpoint;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.SudokuGame;
import sudoku.userinterface.Choice;

/** What a player can look through beside a game, while the board shows something else. */
final class Browsing {
    private final Table table;
    private final Services services;
    private final Host host;
    private Optional<Tour> tour = Optional.empty();

    Browsing(Table table, Services services, Host host) {
        this.table = table;
        this.services = services;
        this.host = host;
    }

    Optional<Tour> tour() {
        return tour;
    }

    void close() {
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
