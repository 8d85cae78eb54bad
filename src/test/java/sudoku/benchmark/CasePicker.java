package sudoku.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Role;
import sudoku.testing.TechniqueCase;

/**
 * Picks a few short cases that between them show the most forms of a technique. It knows no technique: a step's form is
 * its rating, its sentences, and the kinds of house and the number of cells that its explanation marks.
 */
final class CasePicker {
    private static final int MOST_LINES = 30;
    private static final int KEPT_PER_TRAIT = 16;
    private static final int PLENTY = 15;

    private final TechniqueCase.Kind kind;
    private final Map<String, List<Sample>> byTrait = new TreeMap<>();

    /** @param cost how much there is to read */
    private record Sample(String grid, Position position, List<Step> steps, Set<String> traits, int cost) {}

    CasePicker(TechniqueCase.Kind kind) {
        this.kind = kind;
    }

    /** Where the solver is not {@code stuck}, a pattern is often a degenerate one, so such positions come last. */
    void offer(String grid, Position position, List<Step> steps, boolean stuck) {
        if (TechniqueCase.pinned(steps).size() > MOST_LINES) {
            return;
        }
        Set<String> traits = new TreeSet<>(Set.of(grid));
        steps.forEach(step -> traits.addAll(traits(step, position)));
        int cost = steps.size() + position.geometry().cellCount() / 100 + (stuck ? 0 : MOST_LINES);
        Sample sample = new Sample(grid, position, steps, traits, cost);
        for (String trait : traits) {
            List<Sample> kept = byTrait.computeIfAbsent(trait, first -> new ArrayList<>());
            if (kept.size() == KEPT_PER_TRAIT && kept.get(KEPT_PER_TRAIT - 1).cost <= sample.cost) {
                continue;
            }
            kept.add(sample);
            kept.sort(Comparator.comparingInt(Sample::cost));
            // A pattern lasts for many positions of a path, and one of them is enough.
            Set<Puzzle> puzzles = Collections.newSetFromMap(new IdentityHashMap<>());
            kept.removeIf(each -> !puzzles.add(each.position.puzzle()) || puzzles.size() > KEPT_PER_TRAIT);
        }
    }

    boolean isShort() {
        return samples().stream()
                        .map(sample -> sample.position.puzzle())
                        .distinct()
                        .count()
                < PLENTY;
    }

    List<TechniqueCase> pick(int count) {
        List<Sample> left = samples();
        Set<String> common = new TreeSet<>(byTrait.keySet());
        left.forEach(sample -> common.retainAll(sample.traits));
        Map<String, Integer> shown = new HashMap<>();
        List<TechniqueCase> picked = new ArrayList<>();
        while (picked.size() < count && !left.isEmpty()) {
            Sample best = Collections.max(
                    left, Comparator.comparingDouble(sample -> news(sample.traits, shown) / Math.sqrt(sample.cost)));
            Set<String> form = Collections.max(
                    best.steps.stream().map(step -> traits(step, best.position)).toList(),
                    Comparator.comparingDouble(traits -> news(traits, shown)));
            String note = form.stream().filter(trait -> !common.contains(trait)).collect(Collectors.joining(", "));
            picked.add(new TechniqueCase(
                    kind,
                    best.grid + (note.isEmpty() ? "" : ": " + note),
                    best.position,
                    TechniqueCase.pinned(best.steps)));
            best.traits.forEach(trait -> shown.merge(trait, 1, Integer::sum));
            left.removeIf(sample -> sample.position.puzzle().equals(best.position.puzzle()));
        }
        picked.sort(Comparator.comparing(TechniqueCase::note));
        return picked;
    }

    private List<Sample> samples() {
        return new ArrayList<>(
                byTrait.values().stream().flatMap(List::stream).distinct().toList());
    }

    /** A trait is worth far less each time that it is shown again. Sizes are many, so each counts for little. */
    private static double news(Set<String> traits, Map<String, Integer> shown) {
        return traits.stream()
                .mapToDouble(trait -> (trait.endsWith("cells") ? 0.3 : 1) / Math.pow(20, shown.getOrDefault(trait, 0)))
                .sum();
    }

    private static Set<String> traits(Step step, Position position) {
        if (step.technique().isForcing()) {
            return forcingTraits(step, position);
        }
        Set<String> traits = new TreeSet<>(Set.of("rated " + step.rating().points()));
        if (!step.conclusions().placements().isEmpty()) {
            traits.add("places");
        }
        Explanation explanation = step.explain(position);
        explanation.messages().forEach(message -> traits.add(message.key()));
        Map<String, Set<String>> houses = new TreeMap<>();
        Map<String, Integer> cells = new TreeMap<>();
        for (Mark mark : explanation.marks()) {
            if (mark instanceof Mark.OnHouse on) {
                houses.computeIfAbsent(Ids.of(on.role()), first -> new TreeSet<>())
                        .add(Ids.of(on.house().kind()));
            } else if (mark instanceof Mark.OnCell) {
                cells.merge(Ids.of(mark.role()), 1, Integer::sum);
            }
        }
        houses.forEach((role, kinds) -> traits.add(role + " " + String.join("+", kinds)));
        cells.forEach((role, number) -> traits.add(number + " " + role + " cells"));
        fins(explanation, position).ifPresent(traits::add);
        return traits;
    }

    /** How far several fins spread. The finder bounds that among boxes alone, so there it is a trait of its own. */
    private static Optional<String> fins(Explanation explanation, Position position) {
        int size = position.digits().size();
        int[] fins = explanation.marks().stream()
                .flatMapToInt(mark -> mark instanceof Mark.OnCandidate on && on.role() == Role.THIRD
                        ? IntStream.of(on.candidate().cell())
                        : IntStream.empty())
                .toArray();
        long rows = IntStream.of(fins).map(cell -> cell / size).distinct().count();
        long columns = IntStream.of(fins).map(cell -> cell % size).distinct().count();
        return fins.length > 1
                ? Optional.of(position.geometry().isClassic() ? "fins over " + rows + "x" + columns : "several fins")
                : Optional.empty();
    }

    /** A long proof marks something of everything, so only its sentences and the house that it starts from tell it apart. */
    private static Set<String> forcingTraits(Step step, Position position) {
        Explanation explanation = step.explain(position);
        Set<String> traits = new TreeSet<>();
        explanation.messages().forEach(message -> traits.add(message.key()));
        for (Mark mark : explanation.frames().get(0).marks()) {
            if (mark instanceof Mark.OnHouse on) {
                traits.add("from a " + Ids.of(on.house().kind()));
            }
        }
        long cases = explanation.messages().stream()
                .filter(message -> message.key().equals("forcing.case"))
                .count();
        if (cases > 0) {
            traits.add(cases + " cases");
        }
        return traits;
    }
}
