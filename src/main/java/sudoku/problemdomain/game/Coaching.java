package sudoku.problemdomain.game;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Notation;

/**
 * How the player wants to be helped.
 *
 * @param off the techniques that no hint is to use. Nothing can do without the singles, so they are never among them
 */
public record Coaching(Set<Technique> off, Notation notation) {
    public static final Coaching USUAL = new Coaching(Set.of(), Notation.WORDS);

    public Coaching {
        off = off.stream().filter(technique -> !technique.isSingle()).collect(Collectors.toUnmodifiableSet());
    }

    public Approach approach() {
        return Approach.using(Stream.of(Technique.values())
                .filter(technique -> !off.contains(technique))
                .collect(Collectors.toSet()));
    }

    public Coaching with(Notation value) {
        return new Coaching(off, value);
    }

    public Coaching with(Collection<Technique> techniques, boolean on) {
        return new Coaching(
                Stream.of(Technique.values())
                        .filter(each -> techniques.contains(each) ? !on : off.contains(each))
                        .collect(Collectors.toSet()),
                notation);
    }
}
