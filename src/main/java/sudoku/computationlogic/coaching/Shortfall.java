package sudoku.computationlogic.coaching;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Says what a technique would need in order to give a mark that it does not give, and shows where that fails. */
record Shortfall(Position position, Candidate mark) {
    Frame of(Technique technique, Exercise.Answer answer) {
        return switch (technique) {
            case FULL_HOUSE ->
                Frame.of("drill.not-last")
                        .markingCells(peers().and(position.digits().cellsWith(0)), Role.PLAIN);
            case HIDDEN_SINGLE -> otherPlaces();
            case NAKED_SINGLE ->
                Frame.of(
                        "drill.other-digits",
                        Term.digits(position.candidates(mark.cell()).without(mark.digit())));
            case POINTING -> pointing();
            case CLAIMING -> claiming();
            case NAKED_PAIR -> naked(2);
            case NAKED_TRIPLE -> naked(3);
            case NAKED_QUAD -> naked(4);
            case HIDDEN_PAIR -> hidden(2);
            case HIDDEN_TRIPLE -> hidden(3);
            case HIDDEN_QUAD -> hidden(4);
            case X_WING -> fish(2);
            case SWORDFISH -> fish(3);
            case JELLYFISH -> fish(4);
            case CLUE_RULE -> Frame.of(answer == Exercise.Answer.DIGIT ? "drill.needs.rule.digit" : "drill.needs.rule");
            default ->
                answer == Exercise.Answer.DIGIT
                        ? Frame.of("lesson." + technique.id() + ".spot")
                        : Frame.of("drill.needs.pattern", digit()).marking(places(peers()), Role.COVER);
        };
    }

    private Frame otherPlaces() {
        CellSet rivals = block().cells().without(mark.cell()).filter(this::isPlace);
        return Frame.of(
                        "drill.other-places",
                        Term.house(geometry(), block(), Role.BASE),
                        Term.digit(mark.digit()),
                        Term.cells(geometry(), rivals, Role.COVER))
                .markingCells(rivals, Role.COVER);
    }

    private Frame pointing() {
        CellSet boxes = lines().stream()
                .flatMap(line -> line.cells().stream().mapToObj(geometry()::blockOf))
                .map(House::cells)
                .reduce(CellSet.NONE, CellSet::or);
        return Frame.of("drill.needs.pointing", digit(), new Term.Houses(geometry(), lines(), Role.BASE))
                .marking(places(boxes.minus(block().cells())), Role.COVER);
    }

    private Frame claiming() {
        CellSet crossing = geometry().houses().stream()
                .map(House::cells)
                .filter(cells -> cells.intersects(block().cells()) && !cells.contains(mark.cell()))
                .reduce(CellSet.NONE, CellSet::or);
        return Frame.of("drill.needs.claiming", digit(), Term.house(geometry(), block(), Role.BASE))
                .marking(places(crossing), Role.COVER);
    }

    private Frame naked(int size) {
        return Frame.of("drill.needs.naked", digit(), Message.of("number." + size))
                .markingHouses(geometry().housesWith(CellSet.of(mark.cell())), Role.BASE)
                .marking(places(peers().filter(cell -> position.candidates(cell).size() <= size)), Role.COVER);
    }

    private Frame hidden(int size) {
        return Frame.of("drill.needs.hidden", Term.digit(mark.digit()), Message.of("number." + size))
                .markingHouses(geometry().housesWith(CellSet.of(mark.cell())), Role.BASE);
    }

    private Frame fish(int size) {
        return Frame.of(
                        "drill.needs.fish",
                        digit(),
                        Message.of("number." + size),
                        new Term.Houses(geometry(), lines(), Role.BASE))
                .marking(places(geometry().allCells().without(mark.cell())), Role.COVER);
    }

    private List<Candidate> places(CellSet among) {
        return Candidate.in(among.filter(this::isPlace), mark.digit());
    }

    private boolean isPlace(int cell) {
        return position.candidates(cell).contains(mark.digit());
    }

    private Term digit() {
        return new Term.Digits(DigitSet.of(mark.digit()), Role.COVER);
    }

    private List<House> lines() {
        return List.of(geometry().rowOf(mark.cell()), geometry().columnOf(mark.cell()));
    }

    private House block() {
        return geometry().blockOf(mark.cell());
    }

    private CellSet peers() {
        return geometry().peers(mark.cell());
    }

    private Geometry geometry() {
        return position.geometry();
    }
}
