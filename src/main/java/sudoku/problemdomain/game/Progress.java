package sudoku.problemdomain.game;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Topic;

/** How far the player has come with each lesson. Progress adds up, so what two windows record can be merged. */
public record Progress(Map<Lesson, Skill> skills) {
    public static final Progress NONE = new Progress(Map.of());

    private static final int RIGHT_TO_LEARN = 3;

    /**
     * Counts of lessons read to the end, drills tried and got right, and hints needed in play.
     *
     * @param seen when it was last read or drilled; the epoch if never, or if that was not recorded
     */
    public record Skill(int read, int tried, int right, int hints, Instant seen) {
        public static final Skill NONE = new Skill(0, 0, 0, 0);
        public static final Skill READ = new Skill(1, 0, 0, 0);
        public static final Skill MISSED = new Skill(0, 1, 0, 0);
        public static final Skill RIGHT = new Skill(0, 1, 1, 0);
        public static final Skill HINTED = new Skill(0, 0, 0, 1);

        public Skill(int read, int tried, int right, int hints) {
            this(read, tried, right, hints, Instant.EPOCH);
        }

        public Skill at(Instant when) {
            return new Skill(read, tried, right, hints, when);
        }

        Skill plus(Skill more) {
            return new Skill(
                    read + more.read,
                    tried + more.tried,
                    right + more.right,
                    hints + more.hints,
                    seen.isAfter(more.seen) ? seen : more.seen);
        }
    }

    public Progress {
        Map<Lesson, Skill> sorted = new TreeMap<>(Comparator.comparing(Lesson::id));
        sorted.putAll(skills);
        skills = Collections.unmodifiableMap(sorted);
    }

    public static Progress of(Lesson lesson, Skill skill) {
        return new Progress(Map.of(lesson, skill));
    }

    /** How many drills, each right at the first try, make a lesson learned. */
    public static int needed(Lesson lesson) {
        return lesson instanceof Topic topic && topic.variant().isEmpty() ? 1 : RIGHT_TO_LEARN;
    }

    public Skill with(Lesson lesson) {
        return skills.getOrDefault(lesson, Skill.NONE);
    }

    public boolean hasLearned(Lesson lesson) {
        return with(lesson).right() >= needed(lesson);
    }

    public Progress plus(Progress more) {
        Map<Lesson, Skill> sum = new HashMap<>(skills);
        more.skills.forEach((lesson, skill) -> sum.merge(lesson, skill, Skill::plus));
        return new Progress(sum);
    }
}
