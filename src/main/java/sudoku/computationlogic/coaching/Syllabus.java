package sudoku.computationlogic.coaching;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;

/** What a player should learn or practice next. */
public final class Syllabus {
    /** A technique that has not been seen for this long is as much in need as one that is always missed. */
    private static final Duration FORGOTTEN = Duration.ofDays(30);

    private Syllabus() {}

    /** The first lesson not yet learned, so that none comes before the words that it uses. Empty once all are. */
    public static Optional<Lesson> next(Progress progress) {
        return from(Topic.FIRST_STEPS, progress);
    }

    /** The first lesson not yet learned, from one on and then from the beginning. */
    public static Optional<Lesson> from(Lesson lesson, Progress progress) {
        List<Lesson> course = Chapter.course();
        return Stream.concat(course.stream().dropWhile(other -> other != lesson), course.stream())
                .filter(other -> !progress.hasLearned(other))
                .findFirst();
    }

    /** The techniques that have been learned, the shakiest and longest unseen first. */
    public static List<Technique> toPractice(Progress progress, Instant now) {
        return Stream.of(Technique.values())
                .filter(progress::hasLearned)
                .sorted(Comparator.comparingDouble(technique -> -need(progress.with(technique), now)))
                .toList();
    }

    /** A miss and a hint in play both show that a technique is shaky. */
    private static double need(Progress.Skill skill, Instant now) {
        double shaky = 1 - (double) skill.right() / (skill.tried() + skill.hints());
        return shaky + Math.min(1, (double) Duration.between(skill.seen(), now).toSeconds() / FORGOTTEN.toSeconds());
    }
}
