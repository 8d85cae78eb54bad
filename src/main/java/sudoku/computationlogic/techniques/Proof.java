package sudoku.computationlogic.techniques;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Step;

/**
 * An argument by contradiction: a supposition, what follows from it, and the conflict that it ends in.
 *
 * @param conflict an emptied cell or, counted on from the cells, a house and digit without a place
 * @param premises where on the trail the inferences lie that it takes over from a supposition around it
 */
record Proof(List<Inference> inferences, int conflict, BitSet premises) implements Step.Evidence {
    /** Why a candidate is true or false. */
    enum Reason {
        SUPPOSED,
        ONLY_DIGIT,
        ONLY_PLACE,
        /** By a true candidate in its cell or a peer. */
        EXCLUDED,
        /** By pointing or claiming. */
        LOCKED,
        CONSTRAINED,
        /** By a proof of its own. */
        REFUTED;

        boolean makesTrue() {
            return compareTo(ONLY_PLACE) <= 0;
        }
    }

    /** @param argument the house, the excluding candidate, the overlap or the constraint, as the reason needs */
    record Inference(
            Candidate candidate,
            Reason reason,
            int argument,
            @Nullable Proof lemma) {
        Claim claim() {
            return Claim.of(candidate.cell(), candidate.digit());
        }
    }

    Candidate refuted() {
        return inferences.get(0).candidate;
    }

    @Override
    public int length() {
        int length = inferences.size();
        for (Inference inference : inferences) {
            length += inference.lemma == null ? 0 : inference.lemma.length();
        }
        return length;
    }

    @Override
    public Explanation explain(Position position) {
        return ProofTeller.explain(this, position);
    }
}
