package sudoku.problemdomain.game;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import sudoku.problemdomain.reasoning.Technique;

/** How far the player has come with each technique. Progress adds up, so what two windows record can be merged. */
public record Progress(Map<Technique, Skill> skills) {
    public static final Progress NONE = new Progress(Map.of());

    /** Counts of lessons read to the end, drills tried and got right, and hints needed in play. */
    public record Skill(int read, int tried, int right, int hints) {
        public static final Skill NONE = new Skill(0, 0, 0, 0);
        public static final Skill READ = new Skill(1, 0, 0, 0);
        public static final Skill MISSED = new Skill(0, 1, 0, 0);
        public static final Skill RIGHT = new Skill(0, 1, 1, 0);
        public static final Skill HINTED = new Skill(0, 0, 0, 1);

        private static final int RIGHT_TO_LEARN = 3;

        public boolean isLearned() {
            return right >= RIGHT_TO_LEARN;
        }

        Skill plus(Skill more) {
            return new Skill(read + more.read, tried + more.tried, right + more.right, hints + more.hints);
        }
    }

    public Progress {
        skills = Collections.unmodifiableMap(new TreeMap<>(skills));
    }

    public static Progress of(Technique technique, Skill skill) {
        return new Progress(Map.of(technique, skill));
    }

    public Skill with(Technique technique) {
        return skills.getOrDefault(technique, Skill.NONE);
    }

    public Progress plus(Progress more) {
        Map<Technique, Skill> sum = new HashMap<>(skills);
        more.skills.forEach((technique, skill) -> sum.merge(technique, skill, Skill::plus));
        return new Progress(sum);
    }
}
