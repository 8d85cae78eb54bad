package sudoku.userinterface.logic.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Inferences;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Shorthand;

/** Chains as forums write them: {@code (5)r1c2=(5)r1c7-(5=3)r2c8 => r2c2<>3}, with = for a strong link and - for a weak one. */
final class Eureka {
    private Eureka() {}

    /** A line for each of a step's chains, the last with the conclusions. */
    static List<String> lines(Step step, Position position) {
        Geometry geometry = position.geometry();
        List<String> lines = new ArrayList<>(step.evidence().chains(position).stream()
                .map(chain -> write(chain, geometry))
                .toList());
        if (!lines.isEmpty()) {
            lines.set(
                    lines.size() - 1, lines.get(lines.size() - 1) + " => " + conclusions(step.conclusions(), geometry));
        }
        return lines;
    }

    /** Such as {@code r1c5=3} or {@code r2c35<>4}. */
    static String conclusions(Conclusions conclusions, Geometry geometry) {
        return Stream.concat(
                        byDigit(conclusions.placements(), "=", geometry),
                        byDigit(conclusions.removals(), "<>", geometry))
                .collect(Collectors.joining(", "));
    }

    private static Stream<String> byDigit(List<Candidate> candidates, String sign, Geometry geometry) {
        return candidates.stream()
                .map(Candidate::digit)
                .distinct()
                .sorted()
                .map(digit -> cells(
                                geometry,
                                CellSet.of(candidates.stream()
                                        .filter(each -> each.digit() == digit)
                                        .mapToInt(Candidate::cell)
                                        .toArray()))
                        + sign
                        + DigitSet.symbol(digit));
    }

    private static String write(Inferences chain, Geometry geometry) {
        StringBuilder text = new StringBuilder();
        List<Claim> claims = chain.claims();
        for (int index = 0; index < claims.size(); index++) {
            Claim claim = claims.get(index);
            boolean last = index == claims.size() - 1;
            String link = last ? "" : chain.isStrong(index) ? "=" : "-";
            text.append(index > 0 && claims.get(index - 1).cells().equals(claim.cells()) ? "" : "(")
                    .append(DigitSet.symbol(claim.digit()));
            text.append(
                    !last && claims.get(index + 1).cells().equals(claim.cells())
                            ? link
                            : ")" + cells(geometry, claim.cells()) + (last ? "" : " " + link + " "));
        }
        return text.toString();
    }

    private static String cells(Geometry geometry, CellSet cells) {
        return String.join(",", Shorthand.groups(geometry, cells));
    }
}
