package sudoku.userinterface.logic.pages;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.problemdomain.game.Filter;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Scribble;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Position;
import sudoku.userinterface.Overlay;

/** The lines between a board's notes: those that the player drew, and the strong links that a filter asks for. */
final class Ties {
    private Ties() {}

    /** A link shows for as long as both its notes do. */
    static List<Overlay.Tie> of(Picture picture, Filter filter) {
        Map<List<Candidate>, Overlay.Kind> ties = new LinkedHashMap<>();
        if (filter.links()) {
            Position bare = new Position(picture.puzzle(), picture.digits(), List.of());
            for (int digit : filter.digits()) {
                // A cell without notes may still take any digit that it does not see.
                CellSet places = picture.digits()
                        .cellsWith(0)
                        .filter(cell -> bare.allowed(cell).contains(digit)
                                && (picture.board().get(cell).notes().isEmpty()
                                        || shows(picture, new Candidate(cell, digit))));
                bare.geometry().houses().stream()
                        .map(house -> house.cells().and(places))
                        .filter(pair -> pair.size() == 2)
                        .forEach(pair -> ties.put(Candidate.in(pair, digit), Overlay.Kind.FOUND));
            }
        }
        for (int cell : picture.board().where(content -> !content.scribbles().isEmpty())) {
            picture.board()
                    .get(cell)
                    .scribbles(Scribble.Link.class)
                    .forEach(link -> ties.put(
                            List.of(new Candidate(cell, link.digit()), link.to()),
                            link.strong() ? Overlay.Kind.STRONG : Overlay.Kind.WEAK));
        }
        return ties.entrySet().stream()
                .filter(tie -> tie.getKey().stream().allMatch(end -> shows(picture, end)))
                .map(tie -> new Overlay.Tie(tie.getKey().get(0), tie.getKey().get(1), tie.getValue()))
                .toList();
    }

    private static boolean shows(Picture picture, Candidate note) {
        return picture.digits().get(note.cell()) == 0
                && picture.board().get(note.cell()).pencilled().contains(note.digit());
    }
}
