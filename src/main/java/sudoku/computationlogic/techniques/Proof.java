package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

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
        List<Frame> frames = new ArrayList<>();
        tell(position, "net.suppose", new ArrayList<>(), frames);
        frames.add(Frames.removal(position.geometry(), "net.result", List.of(refuted())));
        CellSet cell = CellSet.of(refuted().cell());
        return new Explanation(
                Frame.of("look.try", Term.digit(refuted().digit()), Term.cells(position.geometry(), cell, Role.BASE))
                        .markingCells(cell, Role.BASE),
                frames);
    }

    /** An exclusion has no sentence. It is drawn with the inference that it leads to. */
    private void tell(Position position, String opening, List<Inference> known, List<Frame> frames) {
        Geometry geometry = position.geometry();
        for (Inference next : inferences) {
            Term digit = Term.digit(next.candidate.digit());
            Term cell = Frames.cell(position, next.candidate.cell(), next.reason.makesTrue() ? Role.BASE : Role.COVER);
            if (next.lemma != null) {
                next.lemma.tell(position, "net.within", new ArrayList<>(known), frames);
            }
            Frame frame = switch (next.reason) {
                case SUPPOSED -> Frame.of(opening, digit, cell);
                case ONLY_DIGIT ->
                    causes(
                            position,
                            Frame.of("net.only-digit", digit, cell),
                            known,
                            CellSet.of(next.candidate.cell()),
                            geometry.allDigits());
                case ONLY_PLACE ->
                    causes(
                            position,
                            Frame.of("net.only-place", digit, cell, name(geometry, geometry.house(next.argument))),
                            known,
                            geometry.house(next.argument).cells(),
                            DigitSet.of(next.candidate.digit()));
                case LOCKED ->
                    Frame.of(
                            "net.locked",
                            digit,
                            cell,
                            name(
                                    geometry,
                                    geometry.overlaps().get(next.argument).base()),
                            name(
                                    geometry,
                                    geometry.overlaps().get(next.argument).cover()));
                case CONSTRAINED ->
                    Frame.of(
                            "net.rule."
                                    + geometry.sourceOf(next.argument).rule().id(),
                            digit,
                            cell);
                case REFUTED, EXCLUDED -> Frame.of("net.refuted", digit, cell);
            };
            if (next.reason != Reason.EXCLUDED) {
                frames.add(frame.marking(List.of(next.candidate), next.reason.makesTrue() ? Role.BASE : Role.COVER));
            }
            known.add(next);
        }
        frames.add(ending(position, known));
    }

    private Frame ending(Position position, List<Inference> known) {
        Geometry geometry = position.geometry();
        int index = conflict - geometry.cellCount();
        if (index < 0) {
            Frame frame = Frame.of("net.no-digit", Frames.cell(position, conflict, Role.REMOVE))
                    .markingCells(CellSet.of(conflict), Role.REMOVE);
            return causes(position, frame, known, CellSet.of(conflict), geometry.allDigits());
        }
        House house = geometry.house(index / geometry.size());
        int digit = index % geometry.size() + 1;
        return causes(
                position,
                Frame.of("net.no-place", Term.digit(digit), Term.house(geometry, house, Role.COVER)),
                known,
                house.cells(),
                DigitSet.of(digit));
    }

    /** Marks the false candidates among some digits in some cells, each with a link from the true one that excludes it. */
    private static Frame causes(Position position, Frame frame, List<Inference> known, CellSet cells, DigitSet digits) {
        int size = position.geometry().size();
        Frame marked = frame;
        for (Inference earlier : known) {
            if (!earlier.reason.makesTrue()
                    && cells.contains(earlier.candidate.cell())
                    && digits.contains(earlier.candidate.digit())) {
                marked = marked.marking(List.of(earlier.candidate), Role.COVER);
                if (earlier.reason == Reason.EXCLUDED) {
                    Claim cause = Claim.of(earlier.argument / size, earlier.argument % size + 1);
                    marked = marked.marking(cause.candidates(), Role.BASE).linking(cause, earlier.claim(), false);
                }
            }
        }
        return marked;
    }

    /** A house that is named but not shaded: a long proof would shade them all. */
    private static Term name(Geometry geometry, House house) {
        return Message.of("verbatim", Term.house(geometry, house, Role.PLAIN));
    }
}
