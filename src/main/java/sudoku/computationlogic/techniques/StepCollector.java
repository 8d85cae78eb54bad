package sudoku.computationlogic.techniques;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Step;

/** Gathers what finders offer: the first of the easiest steps, all of the easiest, or all. */
final class StepCollector implements Finder.Sink {
    /** Which steps are kept. */
    enum Keep {
        FIRST,
        TIES,
        ALL
    }

    private final Keep keep;
    private final Predicate<Conclusions> wanted;
    private final Map<Conclusions, Step> steps = new LinkedHashMap<>();
    private Rating base = Rating.LOWEST;

    /** The highest rating that is still of interest. */
    private int ceiling;

    /** With {@link Keep#FIRST}, the one step that is kept. Hashing it would cost more than finding a single. */
    private @Nullable Step first;

    StepCollector(Keep keep, int ceiling, Predicate<Conclusions> wanted) {
        this.keep = keep;
        this.ceiling = ceiling;
        this.wanted = wanted;
    }

    /** Names the rating of the finder that comes next. Returns whether it can offer anything of interest. */
    boolean expect(Rating next) {
        base = next;
        return room() >= 0;
    }

    List<Step> steps() {
        return first == null ? List.copyOf(steps.values()) : List.of(first);
    }

    boolean isEmpty() {
        return first == null && steps.isEmpty();
    }

    @Override
    public boolean wantsAll() {
        return keep == Keep.ALL;
    }

    @Override
    public int room() {
        return ceiling - base.tenths();
    }

    @Override
    public boolean take(Conclusions conclusions, Step.Evidence evidence, int extra) {
        if (extra <= room() && wanted.test(conclusions)) {
            Step step = new Step(
                    extra == 0 ? base : new Rating(base.technique(), base.tenths() + extra), conclusions, evidence);
            if (keep == Keep.FIRST) {
                first = step;
                ceiling = step.rating().tenths() - 1;
                return room() < 0;
            } else if (keep == Keep.TIES && extra < room()) {
                steps.clear();
                ceiling = step.rating().tenths();
            }
            steps.merge(
                    conclusions,
                    step,
                    (known, other) ->
                            other.evidence().length() < known.evidence().length() ? other : known);
        }
        return room() < 0;
    }
}
