package sudoku.computationlogic.coaching;

import java.util.List;
import java.util.Optional;

/**
 * What was found in a puzzle without a solution.
 *
 * @param suspects likeliest first, which is a guess. If no one slip explains the puzzle, they include givens that
 *     contradict each other
 * @param exhaustive whether every slip was tried: no search gave up, and there are no rules that could be miscopied
 */
public record Diagnosis(List<Suspect> suspects, boolean exhaustive) {
    public static final Diagnosis NOTHING = new Diagnosis(List.of(), false);

    /** Each was proved to leave exactly one solution. */
    public List<Correction> corrections() {
        return suspects.stream()
                .flatMap(suspect -> suspect.corrections().stream())
                .toList();
    }

    /** The correction that takes no guess, because there is no other and no other suspect. */
    public Optional<Correction> sole() {
        return exhaustive && suspects.size() == 1 && corrections().size() == 1
                ? Optional.of(corrections().get(0))
                : Optional.empty();
    }
}
