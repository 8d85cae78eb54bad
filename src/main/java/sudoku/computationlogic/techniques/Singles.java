package sudoku.computationlogic.techniques;

import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Sight;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Every cell holds a digit, and every house holds each digit somewhere. So a cell with one candidate left takes it (a
 * naked single), and a digit with one place left in a house goes there (a hidden single). The last empty cell of a
 * house is both.
 */
final class Singles {
    private Singles() {}

    static boolean fullHouse(Worksheet sheet, Finder.Sink sink) {
        for (int id = 0; id < sheet.geometry().houseCount(); id++) {
            House house = sheet.geometry().house(id);
            int open = sheet.openSlots(house);
            if (Integer.bitCount(open) == 1) {
                int cell = house.cell(Integer.numberOfTrailingZeros(open));
                if (Integer.bitCount(sheet.candidates(cell)) == 1) {
                    Candidate last = new Candidate(cell, DigitSet.lowest(sheet.candidates(cell)));
                    if (sink.take(Conclusions.place(last), new LastCell(house, last))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static boolean hiddenInBlocks(Worksheet sheet, Finder.Sink sink) {
        return hidden(sheet, true, sink);
    }

    static boolean hiddenInLines(Worksheet sheet, Finder.Sink sink) {
        return hidden(sheet, false, sink);
    }

    static boolean naked(Worksheet sheet, Finder.Sink sink) {
        for (int cell = 0; cell < sheet.geometry().cellCount(); cell++) {
            if (Integer.bitCount(sheet.candidates(cell)) == 1) {
                Candidate only = new Candidate(cell, DigitSet.lowest(sheet.candidates(cell)));
                if (sink.take(Conclusions.place(only), new OnlyDigit(only))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean hidden(Worksheet sheet, boolean inBlocks, Finder.Sink sink) {
        for (int id = 0; id < sheet.geometry().houseCount(); id++) {
            House house = sheet.geometry().house(id);
            if (house.isBlock() != inBlocks || sheet.openSlots(house) == 0) {
                continue;
            }
            for (int digit = 1; digit <= sheet.size(); digit++) {
                int places = sheet.places(house, digit);
                if (Integer.bitCount(places) == 1) {
                    Candidate only = new Candidate(house.cell(Integer.numberOfTrailingZeros(places)), digit);
                    if (sink.take(Conclusions.place(only), new OnlyPlace(house, only))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Says the rule first where a digit is seen by a knight's move or a king's, which no house shows. */
    private static Explanation reminding(Geometry geometry, Explanation reason) {
        Stream<Frame> rules = reason.marks(Mark.Beam.class).stream()
                .filter(beam ->
                        geometry.housesWith(CellSet.of(beam.from(), beam.to())).isEmpty())
                .map(beam -> Math.abs(beam.from() / geometry.size() - beam.to() / geometry.size())
                                        + Math.abs(beam.from() % geometry.size() - beam.to() % geometry.size())
                                == 2
                        ? Rules.ANTI_KING
                        : Rules.ANTI_KNIGHT)
                .filter(geometry.layout().rules()::contains)
                .distinct()
                .map(rule -> new Frame(Rules.statement(Clue.of(rule), geometry.layout()), List.of()));
        return new Explanation(
                reason.glance(), Stream.concat(rules, reason.frames().stream()).toList());
    }

    private record LastCell(House house, Candidate last) implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Term where = Term.house(position.geometry(), house, Role.BASE);
            return Explanation.of(
                    Frame.of("look.house", where),
                    Frame.of("step.full-house", where, Term.digit(last.digit())),
                    Frames.placement(position, last));
        }
    }

    private record OnlyPlace(House house, Candidate only) implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Term where = Term.house(position.geometry(), house, Role.BASE);
            Geometry geometry = position.geometry();
            CellSet others = Frames.openCells(position, house).without(only.cell());
            Frames.Blockers blockers = Frames.blockers(position, others, only.digit());
            Frame reason = Frame.of("step.hidden-single", where, Term.digit(only.digit()), blockers.message())
                    .plus(blockers.cells().stream().boxed().flatMap(source -> Sight.beams(geometry, source, others)))
                    .plus(others.stream().mapToObj(Mark.Cross::new))
                    .reading(position, house, only.digit());
            return reminding(
                    position.geometry(),
                    Explanation.of(Frame.of("look.house", where), reason, Frames.placement(position, only)));
        }
    }

    private record OnlyDigit(Candidate only) implements Step.Evidence {
        @Override
        public Explanation explain(Position position) {
            Geometry geometry = position.geometry();
            DigitSet seen = geometry.allDigits().minus(position.allowed(only.cell()));
            DigitSet ruledOut = position.allowed(only.cell()).without(only.digit());
            CellSet witnesses = CellSet.NONE;
            for (int digit : seen) {
                witnesses = witnesses.with(position.digits()
                        .cellsWith(digit)
                        .and(geometry.peers(only.cell()))
                        .first());
            }
            CellSet cell = CellSet.of(only.cell());
            Term where = Term.cells(geometry, cell, Role.BASE);
            String key = ruledOut.isEmpty()
                    ? "step.naked-single"
                    : seen.isEmpty() ? "step.naked-single.earlier" : "step.naked-single.both";
            Frame reason = Frame.of(
                            key,
                            where,
                            new Term.Digits(seen, Role.COVER),
                            Term.digits(ruledOut),
                            Term.digit(only.digit()))
                    .plus(witnesses.stream().boxed().flatMap(source -> Sight.beams(geometry, source, cell)))
                    .reading(position, cell);
            return reminding(
                    position.geometry(),
                    Explanation.of(
                            Frame.of("look.cell", where).markingCells(cell, Role.BASE),
                            reason,
                            Frames.placement(position, only)));
        }
    }
}
