package sudoku.userinterface.logic.play;

import sudoku.userinterface.Request;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;

/** All that a player can ask for in one game. Each game gets its own, so that nothing of one is left in the next. */
final class Assistance {

    private final OpenPages open;
    private final HintSession hints;
    private final TourSession tours;
    private final CheckpointTour checkpoints;

    Assistance(CurrentGame current, Services services, Host host, Classroom classroom) {
        open = new OpenPages(current, new Job(services));
        hints = new HintSession(current, open);
        tours = new TourSession(current, open, classroom);
        checkpoints = new CheckpointTour(current, open, services, host);
    }

    OpenPages open() {
        return open;
    }

    HintSession hints() {
        return hints;
    }

    /** A game that is over can still be looked through, but needs no more help. */
    void ask(Request request, boolean over) {
        Runnable nothing = () -> {};
        Runnable answer = switch (request) {
            case HINT -> over ? nothing : hints::hint;
            case ANOTHER -> over ? nothing : hints::another;
            case ALL_STEPS -> over ? nothing : hints::survey;
            case CHECK -> over ? nothing : hints::check;
            case REVEAL -> over ? nothing : hints::reveal;
            case WHY_NOT -> over ? nothing : hints::whyNot;
            case GIVE_UP -> over ? nothing : hints::giveUp;
            case KEEP -> over ? nothing : checkpoints::keep;
            case CHECKPOINTS -> checkpoints::show;
            case ABOUT -> tours::about;
            case PATH -> tours::path;
            case REVIEW -> tours::review;
        };
        answer.run();
    }
}
