package sudoku.computationlogic.techniques;

import java.util.Comparator;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Conclusions;

/**
 * A candidate is false if supposing it true leads to a contradiction. Unlike a chain, each inference may lean on all that
 * came before. Nested, it may also lean on a contradiction of its own. Nothing is guessed: a supposition is never kept.
 */
final class Contradictions implements Finder {
    /** A nested proof takes long to find, so the best of the first few has to do. */
    private static final int NESTED_PROOFS = 12;

    private final int depth;
    private final boolean withIntersections;

    Contradictions(int depth, boolean withIntersections) {
        this.depth = depth;
        this.withIntersections = withIntersections;
    }

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        ForcingNet net = new ForcingNet(sheet, depth, withIntersections);
        int wanted = depth == 0 || sink.wantsAll() ? Integer.MAX_VALUE : depth == 1 ? NESTED_PROOFS : 1;
        // A removal from a cell with few candidates gets furthest.
        List<Candidate> candidates = sheet.candidatesIn(sheet.geometry().allCells(), -1);
        candidates.sort(Comparator.comparingInt(candidate -> Integer.bitCount(sheet.candidates(candidate.cell()))));
        for (Candidate candidate : candidates) {
            if (wanted == 0 || sheet.isSpent()) {
                return false;
            }
            Proof proof = net.refute(number(sheet, candidate), depth);
            if (proof != null && offer(proof, sink)) {
                return true;
            }
            wanted -= proof == null ? 0 : 1;
        }
        return false;
    }

    void refute(Worksheet sheet, Candidate candidate, Sink sink) {
        Proof proof = new ForcingNet(sheet, depth, withIntersections).refute(number(sheet, candidate), depth);
        if (proof != null) {
            offer(proof, sink);
        }
    }

    private static boolean offer(Proof proof, Sink sink) {
        return sink.take(Conclusions.remove(List.of(proof.refuted())), proof, ChainRating.extra(proof.length() - 2));
    }

    private static int number(Worksheet sheet, Candidate candidate) {
        return candidate.cell() * sheet.size() + candidate.digit() - 1;
    }
}
