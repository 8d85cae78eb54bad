package sudoku.computationlogic.techniques;

import static sudoku.problemdomain.reasoning.Mark.Link.Kind.STRONG;
import static sudoku.problemdomain.reasoning.Mark.Link.Kind.WEAK;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Inferences;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Claims joined by strong and weak links in turn, with a strong one at each end. If the first is false the second is true,
 * so the third is false, and so on to the last, which is true. So the first or the last holds.
 *
 * @param loop whether the last also excludes the first, which makes one of the two claims of every weak link true
 */
record Chain(List<Claim> claims, boolean loop, Conclusions conclusions) implements Step.Evidence {
    /** Up to this length, the houses of the strong links are few enough to shade. */
    private static final int SHORT = 4;

    /** Where the two sides of a strong link share a cell, that is ruled out with the first. */
    Chain {
        List<Claim> apart = new ArrayList<>(claims);
        for (int index = 1; index < apart.size(); index += 2) {
            Claim first = apart.get(index - 1);
            Claim second = apart.get(index);
            if (first.digit() == second.digit() && !first.cells().containsAll(second.cells())) {
                apart.set(index, new Claim(second.cells().minus(first.cells()), second.digit()));
            }
        }
        claims = List.copyOf(apart);
    }

    @Override
    public int length() {
        return claims.size();
    }

    @Override
    public List<Inferences> chains(Position position) {
        return List.of(new Inferences(claims, true));
    }

    @Override
    public Explanation explain(Position position) {
        Geometry geometry = position.geometry();
        Claim first = claims.get(0);
        Claim last = claims.get(claims.size() - 1);
        List<Frame> frames = new ArrayList<>();
        List<House> houses = new ArrayList<>();
        for (int index = 0; index < claims.size(); index += 2) {
            Frame frame =
                    strong(position, index == 0 ? "chain.if" : "chain.then", claims.get(index), claims.get(index + 1));
            List<House> shaded = claims.size() <= SHORT
                    ? house(position, claims.get(index), claims.get(index + 1)).stream()
                            .toList()
                    : List.of();
            houses.addAll(shaded);
            frames.add((index == 0 ? frame : frame.linking(claims.get(index - 1), claims.get(index), WEAK))
                    .markingHouses(shaded, Role.BASE));
        }
        if (!conclusions.placements().isEmpty()) {
            frames.add(Frame.of("chain.self"));
            frames.add(Frames.placement(position, conclusions.placements().get(0)));
        } else if (loop) {
            frames.add(Frames.removal(geometry, "chain.loop", conclusions.removals())
                    .linking(last, first, WEAK));
        } else {
            frames.add(Frames.removal(
                    geometry,
                    first.digit() == last.digit() ? "chain.ends" : "chain.ends.mixed",
                    conclusions.removals(),
                    Term.digit(first.digit()),
                    Term.cells(geometry, first.cells(), Role.COVER),
                    Term.digit(last.digit()),
                    Term.cells(geometry, last.cells(), Role.BASE)));
        }
        boolean oneDigit = claims.stream().allMatch(claim -> claim.digit() == first.digit());
        Frame glance = oneDigit && houses.size() == 2
                ? Frame.of("look.digit", Term.digit(first.digit()), new Term.Houses(geometry, houses, Role.BASE))
                : Frame.of("look.start", Term.digit(first.digit()), Term.cells(geometry, first.cells(), Role.BASE))
                        .markingCells(first.cells(), Role.BASE)
                        .denying(first, Role.BASE);
        return new Explanation(glance, frames);
    }

    /** Says that one claim is false, and so another true. The key's terms are the first's digit and cells, and what follows. */
    static Frame strong(Position position, String key, Claim off, Claim on) {
        return strong(position, key, off, on, Role.COVER, Role.BASE);
    }

    static Frame strong(Position position, String key, Claim off, Claim on, Role whenOff, Role whenOn) {
        Geometry geometry = position.geometry();
        Optional<House> house = house(position, off, on);
        Message follows = house.map(shared -> Message.of(
                        "chain.house",
                        Term.digit(on.digit()),
                        Term.house(geometry, shared, Role.PLAIN),
                        Term.cells(geometry, on.cells(), whenOn)))
                .orElse(Message.of("chain.cell", new Term.Digits(DigitSet.of(on.digit()), whenOn)));
        Frame frame = Frame.of(key, Term.digit(off.digit()), Term.cells(geometry, off.cells(), whenOff), follows)
                .denying(off, whenOff)
                .supposing(on, whenOn)
                .linking(off, on, STRONG);
        return house.map(shared -> frame.reading(position, shared, on.digit()))
                .orElseGet(() -> frame.reading(position, on.cells()));
    }

    /** The house in which two claims are the only places of their digit; none if they are the two candidates of a cell. */
    static Optional<House> house(Position position, Claim off, Claim on) {
        CellSet both = off.cells().or(on.cells());
        return position.geometry().housesWith(both).stream()
                .filter(house -> off.digit() == on.digit()
                        && Frames.places(position, house.cells(), on.digit()).equals(both))
                .findFirst();
    }
}
