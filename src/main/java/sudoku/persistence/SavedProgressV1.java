package sudoku.persistence;

import java.io.Serializable;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.reasoning.Technique;

/**
 * Progress in format version 1.
 *
 * @param counts four for each technique: lessons read, drills tried, drills right, hints needed
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedProgressV1(String[] techniques, int[] counts) implements Serializable {
    static SavedProgressV1 of(Progress progress) {
        return new SavedProgressV1(
                FieldsV1.ids(List.copyOf(progress.skills().keySet())),
                progress.skills().values().stream()
                        .flatMapToInt(skill -> IntStream.of(skill.read(), skill.tried(), skill.right(), skill.hints()))
                        .toArray());
    }

    Progress toProgress() {
        IntBuffer flat = IntBuffer.wrap(counts);
        Map<Technique, Progress.Skill> skills = new EnumMap<>(Technique.class);
        for (String id : techniques) {
            skills.put(
                    FieldsV1.constant(Technique.class, id),
                    new Progress.Skill(flat.get(), flat.get(), flat.get(), flat.get()));
        }
        return new Progress(skills);
    }
}
