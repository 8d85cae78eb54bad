package sudoku.problemdomain.grid;

import java.util.List;
import java.util.stream.Stream;

/** What a step proves: digits to place and candidates to remove. */
public record Conclusions(List<Candidate> placements, List<Candidate> removals) {
    public Conclusions {
        placements = List.copyOf(placements);
        removals = List.copyOf(removals);
    }

    public static Conclusions place(Candidate candidate) {
        return new Conclusions(List.of(candidate), List.of());
    }

    public static Conclusions remove(List<Candidate> candidates) {
        return new Conclusions(List.of(), candidates);
    }

    /** Whether a candidate is gone once these are drawn. */
    public boolean rulesOut(Candidate candidate, Geometry geometry) {
        return removals.contains(candidate)
                || placements.stream()
                        .anyMatch(placed -> placed.cell() == candidate.cell()
                                ? placed.digit() != candidate.digit()
                                : placed.digit() == candidate.digit()
                                        && geometry.peers(placed.cell()).contains(candidate.cell()));
    }

    public CellSet cells() {
        return CellSet.of(Stream.concat(placements.stream(), removals.stream())
                .mapToInt(Candidate::cell)
                .toArray());
    }
}
