package sudoku.userinterface.logic.learn;

import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.storage.Stored;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Services;

/** The player's progress, as the course and its lessons share it. */
public final class Learner {
    private final Services services;
    private final Host host;
    private Progress stored = Progress.NONE;

    public Learner(Services services, Host host) {
        this.services = services;
        this.host = host;
    }

    /** Reads it anew, since a game or another window may have added to it. */
    void load(Runnable then) {
        services.storage().loadProgress(services.onUi(read -> {
            LoadWarnings.of(read, Stored.PROGRESS).ifPresent(host::warn);
            stored = read.value().orElse(stored);
            then.run();
        }));
    }

    /** The first steps are a game, so its win is their record. */
    Progress progress() {
        return host.results().all().stream()
                .filter(result -> result.origin() instanceof Origin.FirstSteps)
                .flatMap(result -> result.win().stream())
                .map(win -> Progress.of(Topic.FIRST_STEPS, Progress.Skill.RIGHT.at(win.when())))
                .reduce(stored, Progress::plus);
    }

    void credit(Lesson lesson, Progress.Skill gained) {
        if (!gained.equals(Progress.Skill.NONE)) {
            Progress more = Progress.of(lesson, gained.at(services.now()));
            stored = stored.plus(more);
            services.storage().addProgress(more);
        }
    }
}
