package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * A digit has few places in a house, and from each of them it would rule out the same candidate: through a clue, by seeing
 * it, or by taking its cell.
 *
 * <pre>
 *   [5?] o [ ]      with consecutive digits kept apart, a cell beside every place of the 5 is neither 4 nor 6
 * </pre>
 */
final class ClueCases {
    private static final int MOST_PLACES = 4;
    private static final int PER_PLACE = 2;

    private final Worksheet sheet;
    private final Geometry geometry;
    private final int[] options;
    private final Map<Candidate, int[]> effects = new HashMap<>();

    private ClueCases(Worksheet sheet) {
        this.sheet = sheet;
        geometry = sheet.geometry();
        options = sheet.options();
    }

    static boolean search(Worksheet sheet, Finder.Sink sink) {
        return sheet.hasClues() && new ClueCases(sheet).search(sink);
    }

    private boolean search(Finder.Sink sink) {
        for (House house : geometry.houses()) {
            for (int digit = 1; digit <= sheet.size(); digit++) {
                CellSet places = house.cellsAt(sheet.places(house, digit));
                if (places.size() > 1
                        && places.size() <= MOST_PLACES
                        && (sheet.isSpent() || offer(house, new Claim(places, digit), sink))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean offer(House house, Claim places, Finder.Sink sink) {
        List<int[]> cases = places.candidates().stream()
                .map(place -> effects.computeIfAbsent(place, this::ruledOutBy))
                .toList();
        CellSet plain = geometry.seeingAll(places.cells());
        sheet.spend((long) options.length * cases.size());
        for (int cell = 0; cell < options.length; cell++) {
            int gone = sheet.candidates(cell) & (plain.contains(cell) ? ~DigitSet.bit(places.digit()) : -1);
            for (int[] each : cases) {
                gone &= each[cell];
            }
            List<Candidate> removals = gone == 0 ? List.of() : sheet.candidatesIn(CellSet.of(cell), gone);
            if (!removals.isEmpty()
                    && sink.remove(
                            removals,
                            position -> explain(position, house, places, removals),
                            PER_PLACE * (cases.size() - 2))) {
                return true;
            }
        }
        return false;
    }

    /** For each cell, the digits that a candidate would take from it at once. */
    private int[] ruledOutBy(Candidate candidate) {
        int[] gone = new int[options.length];
        Indices constraints = geometry.constraintsOn(candidate.cell());
        for (int index = 0; index < constraints.size(); index++) {
            Constraint constraint = geometry.constraints().get(constraints.get(index));
            int[] supported = supposing(constraint, candidate, geometry, options);
            sheet.spend(constraint.cost() + options.length);
            for (int slot = 0; slot < supported.length; slot++) {
                gone[constraint.cells().get(slot)] |= ~supported[slot];
            }
        }
        geometry.peers(candidate.cell()).forEach(peer -> gone[peer] |= DigitSet.bit(candidate.digit()));
        gone[candidate.cell()] = ~DigitSet.bit(candidate.digit());
        return gone;
    }

    private static int[] supposing(Constraint constraint, Candidate candidate, Geometry geometry, int[] options) {
        int[] supposed = options.clone();
        int bit = DigitSet.bit(candidate.digit());
        constraint
                .cells()
                .asCells()
                .and(geometry.peers(candidate.cell()))
                .forEach(peer -> supposed[peer] &= supposed[peer] == bit ? -1 : ~bit);
        supposed[candidate.cell()] = bit;
        return constraint.support(supposed);
    }

    private static Explanation explain(Position position, House house, Claim places, List<Candidate> removals) {
        Geometry geometry = position.geometry();
        Term digit = Term.digit(places.digit());
        Term where = Term.house(geometry, house, Role.BASE);
        List<Frame> frames = new ArrayList<>(
                List.of(Frame.of("peer.places", where, digit, Term.cells(geometry, places.cells(), Role.BASE))
                        .reading(position, house, places.digit())
                        .marking(places.candidates(), Role.BASE)));
        places.candidates().forEach(place -> frames.add(effect(position, place, removals)));
        frames.add(Frames.removal(geometry, "clue.case.result", removals));
        return new Explanation(Frame.of("look.digit", digit, where), frames);
    }

    private static Frame effect(Position position, Candidate place, List<Candidate> removals) {
        Geometry geometry = position.geometry();
        int victim = removals.get(0).cell();
        Term digit = Term.digit(place.digit());
        Term cell = Frames.cell(position, place.cell(), Role.BASE);
        Term target = Frames.cell(position, victim, Role.REMOVE);
        DigitSet lost = Frames.digitsOf(removals);
        if (victim == place.cell()
                || (geometry.peers(place.cell()).contains(victim) && lost.equals(DigitSet.of(place.digit())))) {
            return Frame.of(victim == place.cell() ? "clue.case.taken" : "clue.case.seen", digit, cell, target);
        }
        CellSet read = CellSet.NONE;
        List<Message> names = new ArrayList<>();
        Indices constraints = geometry.constraintsOn(place.cell());
        for (int index = 0; index < constraints.size(); index++) {
            Constraint constraint = geometry.constraints().get(constraints.get(index));
            int[] supported = supposing(constraint, place, geometry, position.options());
            if (IntStream.range(0, supported.length)
                    .anyMatch(
                            slot -> constraint.cells().get(slot) == victim && (lost.bits() & ~supported[slot]) != 0)) {
                read = read.or(constraint.cells().asCells());
                names.add(ClueRules.title(geometry.sourceOf(constraints.get(index))));
            }
        }
        return Frame.of("clue.case", digit, cell, target, Term.digits(lost), names.get(0))
                .reading(position, read.without(place.cell()).without(victim))
                .linking(
                        Claim.of(place.cell(), place.digit()),
                        Claim.of(victim, removals.get(0).digit()),
                        Mark.Link.Kind.FORBIDDING);
    }
}
