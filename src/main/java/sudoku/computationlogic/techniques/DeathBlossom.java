package sudoku.computationlogic.techniques;

import static sudoku.problemdomain.reasoning.Mark.Link.Kind.WEAK;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Each candidate of one cell, the stem, would take its digit from an {@link Als}, its petal, which would then need z. One
 * of them is true, so z is in one of the petals.
 */
final class DeathBlossom implements Finder {
    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        AlsIndex index = sheet.indexes().almostLockedSets();
        for (int stem = 0; stem < sheet.geometry().cellCount(); stem++) {
            DigitSet digits = new DigitSet(sheet.candidates(stem));
            if (digits.size() < 2) {
                continue;
            }
            List<List<Als>> petals = new ArrayList<>();
            for (int digit : digits) {
                petals.add(index.sets(index.deprivedBy(stem, digit)));
            }
            if (sheet.spend(
                    4L * sheet.size() * petals.stream().mapToInt(List::size).sum())) {
                return true;
            }
            for (int z : sheet.geometry().allDigits().minus(digits)) {
                if (offer(stem, digits, petals, z, sheet.cellsWith(z), sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean offer(
            int stem, DigitSet digits, List<List<Als>> petals, int z, CellSet candidates, Sink sink) {
        CellSet reachable = candidates;
        for (int index = 0; index < petals.size() && !reachable.isEmpty(); index++) {
            CellSet any = CellSet.NONE;
            for (Als set : petals.get(index)) {
                any = any.or(set.seeing(z));
            }
            reachable = reachable.and(any);
        }
        for (int target : reachable) {
            List<Als> chosen = petals.stream()
                    .map(sets -> sets.stream()
                            .filter(set -> set.seeing(z).contains(target))
                            .findFirst()
                            .orElseThrow())
                    .toList();
            Claim cleared = new Claim(chosen.stream().map(set -> set.seeing(z)).reduce(candidates, CellSet::and), z);
            if (sink.remove(cleared.candidates(), new Blossom(stem, digits, chosen, cleared), 0)) {
                return true;
            }
        }
        return false;
    }

    private record Blossom(int stem, DigitSet digits, List<Als> petals, Claim cleared) implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            List<Frame> frames = new ArrayList<>();
            frames.add(Frames.pivot(position, stem, digits));
            for (int digit : digits) {
                Als petal = petals.get(frames.size() - 1);
                Role role = Role.ofCase(frames.size() - 1);
                frames.add(petal.deprived(position, "als.petal", role, digit, cleared.digit())
                        .marking(List.of(new Candidate(stem, digit)), role)
                        .linking(Claim.of(stem, digit), petal.claim(digit), WEAK)
                        .tinted(role));
            }
            frames.add(Frames.removal(
                    position.geometry(), "als.petal.result", cleared.candidates(), Term.digit(cleared.digit())));
            return new Explanation(Frames.glance(position, "look.cell", CellSet.of(stem)), frames);
        }

        @Override
        public int length() {
            return petals.stream().mapToInt(set -> set.size).sum();
        }
    }
}
