package sudoku.problemdomain.reasoning;

import java.util.List;

/** Claims joined by strong and weak links in turn, as a chain is written down. */
public record Inferences(List<Claim> claims, boolean startsStrong) {
    public Inferences {
        claims = List.copyOf(claims);
    }

    /** Whether the link after a claim is strong. */
    public boolean isStrong(int index) {
        return (index % 2 == 0) == startsStrong;
    }
}
