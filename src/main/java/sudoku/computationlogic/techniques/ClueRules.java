package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.Deduction;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * What each clue rules out by itself, in the words of its own rule. Cages have {@link Cages}.
 *
 * <pre>
 *   (o)--[ ]--[ ]--[ ]      three cells follow, so the bulb is at most 6
 * </pre>
 */
final class ClueRules {
    /** What each {@link Deduction.Effort} adds to the rating. */
    private static final List<Integer> EXTRAS = List.of(0, 5, 11, 15);

    /** Telling takes no longer for a constraint that costs more than this to apply. */
    private static final int MOST_CHARGED = 500;

    /** More cells than this are easier to see on the board than to read. */
    private static final int MOST_NAMED = 5;

    /** A clue that leaves a cell more digits than this does not at once show which it is. */
    private static final int MOST_TO_CHOOSE = 2;

    /** A deduction that has something to remove, with the clue that it is from. */
    record Finding(Clue clue, Message rule, Deduction deduction, List<Candidate> removals, int extra) {
        boolean isToldWith(Finding other) {
            return deduction.from().equals(other.deduction.from())
                    && rule.equals(other.rule)
                    && deduction.words().equals(other.deduction.words());
        }
    }

    /** The findings of each constraint, which hold for as long as its cells stay as they are. */
    static final class Memory {
        private final int[][] seen;
        private final List<List<Finding>> findings;

        Memory(Geometry geometry) {
            seen = new int[geometry.constraints().size()][];
            findings = new ArrayList<>(Collections.nCopies(seen.length, List.of()));
        }

        List<Finding> of(Worksheet sheet, int index, int[] options) {
            Indices cells = sheet.geometry().constraints().get(index).cells();
            boolean same = seen[index] != null;
            seen[index] = same ? seen[index] : new int[cells.size()];
            for (int slot = 0; slot < cells.size(); slot++) {
                same &= seen[index][slot] == sheet.candidates(cells.get(slot));
                seen[index][slot] = sheet.candidates(cells.get(slot));
            }
            if (!same) {
                findings.set(
                        index,
                        find(
                                sheet,
                                sheet.geometry().constraints().get(index),
                                sheet.geometry().sourceOf(index),
                                options));
            }
            return findings.get(index);
        }
    }

    private ClueRules() {}

    static boolean search(Worksheet sheet, Finder.Sink sink) {
        if (!sheet.hasClues()) {
            return false;
        }
        int[] options = sheet.options();
        List<Finding> all = new ArrayList<>();
        for (int index = 0; index < sheet.geometry().constraints().size(); index++) {
            all.addAll(sheet.clueMemory().of(sheet, index, options));
        }
        all.sort(Comparator.comparingInt(Finding::extra));
        while (!all.isEmpty() && all.get(0).extra <= sink.room()) {
            Finding first = all.get(0);
            List<Finding> alike = all.stream().filter(first::isToldWith).toList();
            all.removeIf(first::isToldWith);
            if (sheet.spend(40L + 4L * all.size())
                    || offer(sheet, alike, position -> opening(position, first), 0, sink)) {
                return true;
            }
        }
        return false;
    }

    /** A constraint's deductions that remove something. A position that it cannot be met in has none. */
    static List<Finding> find(Worksheet sheet, Constraint constraint, Clue clue, int[] options) {
        if (constraint instanceof CageSums) {
            return List.of();
        }
        sheet.spend(constraint.cost());
        Indices cells = constraint.cells();
        int[] supported = constraint.support(options);
        boolean narrows = false;
        for (int slot = 0; slot < supported.length; slot++) {
            if (supported[slot] == 0) {
                return List.of();
            }
            narrows |= supported[slot] != options[cells.get(slot)];
        }
        if (!narrows) {
            return List.of();
        }
        sheet.spend(6_000 + 40L * Math.min(constraint.cost(), MOST_CHARGED));
        Message rule = Rules.statement(clue, sheet.geometry().layout());
        List<Finding> found = new ArrayList<>();
        if (constraint instanceof Deduction.Source source) {
            source.deduce(sheet.geometry(), options).forEach(deduction -> add(sheet, clue, rule, deduction, found));
        }
        if (found.isEmpty()) {
            add(
                    sheet,
                    clue,
                    rule,
                    Deduction.of(
                            Deduction.Effort.INTRICATE, cells.asCells(), cells, supported, Message.of("clue.tried")),
                    found);
        }
        return found;
    }

    /** Offers findings that are told as one: first each digit that they place, and then what they remove. */
    static boolean offer(
            Worksheet sheet, List<Finding> alike, Function<Position, Explanation> opening, int more, Finder.Sink sink) {
        Finding first = alike.get(0);
        List<Candidate> removals = alike.stream()
                .flatMap(finding -> finding.removals.stream())
                .distinct()
                .toList();
        Map<Integer, DigitSet> limits = new TreeMap<>();
        for (Finding finding : alike) {
            finding.removals.forEach(gone -> limits.merge(
                    gone.cell(), finding.deduction.limits().getOrDefault(gone.cell(), DigitSet.NONE), DigitSet::and));
        }
        for (Map.Entry<Integer, DigitSet> limit : limits.entrySet()) {
            DigitSet kept = limit.getValue();
            int left = sheet.candidates(limit.getKey()) & kept.bits();
            if (kept.size() <= MOST_TO_CHOOSE && Integer.bitCount(left) == 1) {
                Candidate placed = new Candidate(limit.getKey(), DigitSet.lowest(left));
                if (sink.take(
                        Conclusions.place(placed),
                        new Told(first, opening, position -> placing(position, placed, kept)),
                        more + first.extra + kept.size() - 1)) {
                    return true;
                }
            }
        }
        return sink.remove(
                removals,
                new Told(first, opening, position -> List.of(removing(position.geometry(), limits, removals))),
                more + first.extra);
    }

    /** Where to look, and the rule. */
    static Explanation opening(Geometry geometry, Clue clue, CellSet about) {
        CellSet shown = clue.cells().isEmpty() ? about : clue.cellSet();
        return Explanation.of(
                Frame.of("look.clue", Rules.name(clue, geometry, shown, Role.BASE))
                        .markingCells(shown, Role.BASE)
                        .plus(Stream.of(new Mark.OnClue(clue))),
                new Frame(Rules.statement(clue, geometry.layout()), List.of(new Mark.OnClue(clue))));
    }

    static Message title(Clue clue) {
        return Message.of("rule." + clue.rule().id() + ".title");
    }

    private static Explanation opening(Position position, Finding finding) {
        CellSet from = finding.deduction.from();
        return opening(
                position.geometry(),
                finding.clue,
                from.isEmpty() ? CellSet.of(finding.removals.get(0).cell()) : from);
    }

    /** A last candidate that is not yet placed takes more seeing than a digit. */
    private static void add(Worksheet sheet, Clue clue, Message rule, Deduction deduction, List<Finding> found) {
        List<Candidate> removals = new ArrayList<>();
        deduction.limits().forEach((cell, kept) -> removals.addAll(sheet.candidatesIn(CellSet.of(cell), ~kept.bits())));
        if (!removals.isEmpty()) {
            boolean unplaced =
                    deduction.from().stream().anyMatch(cell -> Integer.bitCount(sheet.candidates(cell)) == 1);
            int effort = List.of(Deduction.Effort.values()).indexOf(deduction.effort());
            found.add(new Finding(clue, rule, deduction, removals, EXTRAS.get(Math.max(effort, unplaced ? 1 : 0))));
        }
    }

    private static List<Frame> placing(Position position, Candidate placed, DigitSet kept) {
        CellSet cell = CellSet.of(placed.cell());
        Frame end = Frames.placement(position, placed);
        return kept.size() == 1
                ? List.of(end)
                : List.of(
                        Frame.of(
                                        "clue.choice",
                                        Term.digits(kept),
                                        Term.cells(position.geometry(), cell, Role.PLACE),
                                        Term.digits(kept.without(placed.digit())))
                                .reading(position, cell, kept),
                        end);
    }

    /** Says what is left where that is shorter than what goes. */
    private static Frame removing(Geometry geometry, Map<Integer, DigitSet> limits, List<Candidate> removals) {
        Set<DigitSet> kept = Set.copyOf(limits.values());
        DigitSet left = kept.iterator().next().and(geometry.allDigits());
        int cells = Conclusions.remove(removals).cells().size();
        DigitSet lost = Frames.digitsOf(removals);
        if (cells > MOST_NAMED
                || (cells > 1
                        && lost.size() > MOST_NAMED
                        && Set.copyOf(limits.values()).size() > 1)) {
            return Frame.of(
                            lost.size() > MOST_NAMED ? "clue.many.digits" : "clue.many",
                            Term.digits(lost),
                            Term.count(cells))
                    .marking(removals, Role.REMOVE);
        }
        return kept.size() == 1 && left.size() <= Frames.digitsOf(removals).size()
                ? Frame.of(
                                "clue.leaves",
                                Term.digits(left),
                                Term.cells(
                                        geometry, Conclusions.remove(removals).cells(), Role.REMOVE))
                        .marking(removals, Role.REMOVE)
                : Frames.removal(geometry, "so", removals);
    }

    private record Told(
            Finding finding, Function<Position, Explanation> opening, Function<Position, List<Frame>> ending)
            implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Deduction deduction = finding.deduction;
            Explanation begun = opening.apply(position);
            List<Frame> frames = new ArrayList<>(begun.frames());
            int read = frames.size() - (deduction.words().isEmpty() ? 1 : 0);
            deduction.words().forEach(words -> frames.add(new Frame(words, List.of())));
            frames.set(
                    read,
                    frames.get(read)
                            .reading(
                                    position,
                                    deduction.from(),
                                    deduction.asked().and(position.geometry().allDigits()))
                            .markingCells(deduction.from(), Role.BASE));
            frames.addAll(ending.apply(position));
            return new Explanation(begun.glance(), frames);
        }

        @Override
        public int length() {
            return finding.deduction.from().size();
        }

        @Override
        public Optional<Message> subject() {
            return Optional.of(title(finding.clue));
        }
    }
}
