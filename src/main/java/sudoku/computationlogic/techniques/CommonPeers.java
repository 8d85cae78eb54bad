package sudoku.computationlogic.techniques;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * A house has each digit somewhere, so a cell that sees all of a digit's places in it cannot hold that digit. Where the
 * places share a second house that is one of the {@link Intersections}, and a classic grid has no other way. Cages,
 * regions and diagonals give cells more to see.
 */
final class CommonPeers {
    private CommonPeers() {}

    static boolean search(Worksheet sheet, Finder.Sink sink) {
        Geometry geometry = sheet.geometry();
        for (int id = 0; id < geometry.houseCount() && !geometry.isClassic(); id++) {
            House house = geometry.house(id);
            for (int digit = 1; digit <= sheet.size(); digit++) {
                int slots = sheet.places(house, digit);
                if (Integer.bitCount(slots) > 1 && offer(sheet, house, new Claim(house.cellsAt(slots), digit), sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean offer(Worksheet sheet, House house, Claim places, Finder.Sink sink) {
        Geometry geometry = sheet.geometry();
        CellSet cleared = sheet.seeingAll(places.cells(), places.digit());
        if (cleared.isEmpty()) {
            return false;
        }
        for (House shared : geometry.housesWith(places.cells())) {
            cleared = cleared.minus(shared.cells());
        }
        List<Candidate> removals = Candidate.in(cleared, places.digit());
        return sink.remove(
                removals,
                position -> {
                    Term digit = Term.digit(places.digit());
                    Term where = Term.house(geometry, house, Role.BASE);
                    return Explanation.of(
                            Frame.of("look.digit", digit, where),
                            Frame.of("peer.places", where, digit, Term.cells(geometry, places.cells(), Role.BASE))
                                    .reading(position, house, places.digit())
                                    .marking(places.candidates(), Role.BASE),
                            Frames.removal(geometry, "peer.result", removals, digit, Term.count(removals.size())));
                },
                0);
    }
}
