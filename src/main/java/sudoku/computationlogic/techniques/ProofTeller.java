package sudoku.computationlogic.techniques;

import static sudoku.problemdomain.reasoning.Mark.Link.Kind.FORBIDDING;
import static sudoku.problemdomain.reasoning.Mark.Link.Kind.FORCING;
import static sudoku.problemdomain.reasoning.Mark.Link.Kind.WEAK;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Overlap;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Puts a {@link Proof} into frames, in which every inference is joined to its causes. */
final class ProofTeller {
    private final Position position;
    private final Geometry geometry;
    private final List<Frame> frames = new ArrayList<>();

    /** What has been inferred under the suppositions that still stand. */
    private final List<Proof.Inference> known = new ArrayList<>();

    private ProofTeller(Position position) {
        this.position = position;
        geometry = position.geometry();
    }

    static Explanation explain(Proof proof, Position position) {
        ProofTeller teller = new ProofTeller(position);
        teller.tell(proof, "net.suppose");
        Candidate refuted = proof.refuted();
        CellSet cell = CellSet.of(refuted.cell());
        return new Explanation(
                        Frame.of(
                                        "look.try",
                                        Term.digit(refuted.digit()),
                                        Term.cells(position.geometry(), cell, Role.BASE))
                                .markingCells(cell, Role.BASE)
                                .marking(List.of(refuted), Role.BASE),
                        teller.frames)
                .then(Frames.removal(position.geometry(), "net.result", List.of(refuted)));
    }

    /** An exclusion has no sentence. It is drawn with the inference that it leads to. */
    private void tell(Proof proof, String opening) {
        int outer = known.size();
        for (Proof.Inference next : proof.inferences()) {
            if (next.lemma() != null) {
                tell(next.lemma(), "net.within");
            }
            if (next.reason() != Proof.Reason.EXCLUDED) {
                frames.add(marked(frame(next, opening), next));
            }
            known.add(next);
        }
        frames.add(ending(proof.conflict()));
        known.subList(outer, known.size()).clear();
    }

    private Frame frame(Proof.Inference next, String opening) {
        Claim claim = next.claim();
        Term digit = Term.digit(claim.digit());
        Term cell = Term.cells(geometry, claim.cells(), next.reason().makesTrue() ? Role.BASE : Role.COVER);
        return switch (next.reason()) {
            case SUPPOSED -> Frame.of(opening, digit, cell);
            case ONLY_DIGIT ->
                because(
                        Frame.of("net.only-digit", digit, cell),
                        claim.cells(),
                        geometry.allDigits(),
                        Optional.of(claim));
            case ONLY_PLACE -> {
                House house = geometry.house(next.argument());
                yield because(
                        Frame.of("net.only-place", digit, cell, name(house)),
                        house.cells(),
                        DigitSet.of(claim.digit()),
                        Optional.of(claim));
            }
            case LOCKED -> locked(geometry.overlaps().get(next.argument()), claim, cell);
            case CONSTRAINED ->
                constrained(
                        Frame.of(
                                geometry.sourceOf(next.argument()).rule().equals(Rules.CAGE)
                                        ? "net.rule.cage"
                                        : "net.rule",
                                digit,
                                cell,
                                ClueRules.title(geometry.sourceOf(next.argument()))),
                        geometry.constraints()
                                .get(next.argument())
                                .cells()
                                .asCells()
                                .minus(claim.cells()),
                        claim);
            case REFUTED, EXCLUDED -> Frame.of("net.refuted", digit, cell);
        };
    }

    private Frame locked(Overlap overlap, Claim denied, Term cell) {
        int digit = denied.digit();
        CellSet shared = overlap.base().cellsAt(overlap.baseSlots());
        Claim group = new Claim(Frames.places(position, shared, digit), digit);
        return because(
                        Frame.of("net.locked", Term.digit(digit), cell, name(overlap.base()), name(overlap.cover())),
                        overlap.base().cells().minus(shared),
                        DigitSet.of(digit),
                        Optional.of(group))
                .supposing(group, Role.BASE)
                .linking(group, denied, WEAK);
    }

    /** A cell that has been given a digit is one cause, and not one for each candidate that it lost by that. */
    private Frame constrained(Frame frame, CellSet others, Claim denied) {
        CellSet settled = others.filter(cell -> known.stream()
                .anyMatch(earlier ->
                        earlier.reason().makesTrue() && earlier.candidate().cell() == cell));
        Frame joined = frame.reading(position, others);
        for (Proof.Inference earlier : known) {
            if ((earlier.reason().makesTrue() ? settled : others.minus(settled))
                    .contains(earlier.candidate().cell())) {
                joined = marked(joined, earlier).linking(earlier.claim(), denied, FORBIDDING);
            }
        }
        return joined;
    }

    private Frame ending(int conflict) {
        int index = conflict - geometry.cellCount();
        if (index < 0) {
            CellSet cell = CellSet.of(conflict);
            return because(
                    Frame.of("net.no-digit", Term.cells(geometry, cell, Role.REMOVE))
                            .markingCells(cell, Role.REMOVE),
                    cell,
                    geometry.allDigits(),
                    Optional.empty());
        }
        House house = geometry.house(index / geometry.size());
        int digit = index % geometry.size() + 1;
        return because(
                Frame.of("net.no-place", Term.digit(digit), Term.house(geometry, house, Role.COVER)),
                house.cells(),
                DigitSet.of(digit),
                Optional.empty());
    }

    /** Marks the false candidates among some digits in some cells, each joined to the claim that they make true. */
    private Frame because(Frame frame, CellSet cells, DigitSet digits, Optional<Claim> forced) {
        Frame joined = frame.reading(position, cells, digits);
        for (Proof.Inference earlier : known) {
            Candidate candidate = earlier.candidate();
            if (!earlier.reason().makesTrue()
                    && cells.contains(candidate.cell())
                    && digits.contains(candidate.digit())) {
                joined = marked(joined, earlier)
                        .plus(forced.stream().map(claim -> new Mark.Link(earlier.claim(), claim, FORCING)));
            }
        }
        return joined;
    }

    /** Marks an inference as true or false and, if it is an exclusion, the true candidate that excludes it. */
    private Frame marked(Frame frame, Proof.Inference inference) {
        List<Candidate> own = List.of(inference.candidate());
        if (inference.reason().makesTrue()) {
            return frame.marking(own, Role.BASE);
        } else if (inference.reason() != Proof.Reason.EXCLUDED) {
            return frame.denying(own, Role.COVER);
        }
        Claim cause = Claim.of(inference.argument() / geometry.size(), inference.argument() % geometry.size() + 1);
        return frame.denying(own, Role.COVER)
                .marking(cause.candidates(), Role.BASE)
                .linking(cause, inference.claim(), WEAK);
    }

    /** A house that is named but not shaded: a long proof would shade them all. */
    private Term name(House house) {
        return Message.of("verbatim", Term.house(geometry, house, Role.PLAIN));
    }
}
