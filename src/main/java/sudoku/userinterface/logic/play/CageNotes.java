package sudoku.userinterface.logic.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.computationlogic.Scribbling;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.Overhang;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.ToolsState;

/** What there is to say about the cages under a selection. */
final class CageNotes {
    /** No cage of a 9x9 has more. On larger grids there can be hundreds. */
    private static final int MOST_SAID = 12;

    private static final int MOST_LISTED = 40;

    private CageNotes() {}

    /** The cage that is selected, if just one is. */
    static Optional<CageSums> selected(SudokuGame game, CellSet cells) {
        return Optional.of(touching(game, cells))
                .filter(cages -> cages.size() == 1)
                .map(cages -> cages.get(0));
    }

    /** The combinations that are left for one cage, or the sum of several. */
    static Message brief(SudokuGame game, CellSet cells) {
        List<CageSums> cages = touching(game, cells);
        Term sum = Term.count(cages.stream().mapToInt(sums -> sums.cage().sum()).sum());
        Term count =
                Term.count(cages.stream().mapToInt(sums -> sums.cells().size()).sum());
        if (cages.size() != 1) {
            return cages.isEmpty()
                    ? Message.of("card.no-cage")
                    : Message.of("card.cages", sum, count, Term.count(cages.size()));
        }
        List<DigitSet> left = ways(game, cages.get(0)).stream()
                .filter(way -> !way.struck())
                .map(ToolsState.Way::digits)
                .toList();
        if (left.size() > MOST_SAID) {
            return Message.of("card.cage.many", sum, count, Term.count(left.size()));
        }
        return Message.of(left.isEmpty() ? "card.cage.none" : "card.cage", sum, count, new Term.Sums(left));
    }

    static ToolsState.Sums sums(SudokuGame game, CellSet cells, ToolsState.Question question) {
        List<ToolsState.Way> ways = selected(game, cells)
                .map(cage -> ways(game, cage))
                .filter(all -> all.size() <= MOST_LISTED)
                .orElse(List.of());
        Card brief = Card.of(Card.Tone.PLAIN, brief(game, cells));
        Card card = Overhang.of(game.geometry(), cells)
                .filter(any -> ways.isEmpty())
                .map(overhang -> overhang(game, overhang))
                .orElseGet(() -> Card.of(
                        Card.Tone.PLAIN,
                        brief.title(),
                        ways.isEmpty()
                                ? List.of(brief.body().get(0), Message.of("sums.select"))
                                : List.of(Message.of("sums.strike")),
                        List.of()));
        List<DigitSet> all = CageSums.combinations(question.size(), question.count(), question.sum());
        return new ToolsState.Sums(
                card,
                ways,
                question,
                Message.of(
                        all.size() > MOST_LISTED ? "sums.ways.many" : "sums.ways",
                        Term.count(all.size()),
                        new Term.Sums(all.subList(0, Math.min(all.size(), MOST_LISTED)))));
    }

    /** The innies and outies of a selection, in the colors of their words. */
    static List<Mark> marks(SudokuGame game, CellSet cells) {
        return Overhang.of(game.geometry(), cells).stream()
                .flatMap(overhang -> Stream.<Mark>concat(
                        overhang.innies().stream().mapToObj(cell -> new Mark.OnCell(cell, Role.COVER)),
                        overhang.outies().stream().mapToObj(cell -> new Mark.OnCell(cell, Role.THIRD))))
                .toList();
    }

    private static Card overhang(SudokuGame game, Overhang overhang) {
        List<Message> lines = new ArrayList<>();
        if (overhang.innies().isEmpty()) {
            lines.add(Message.of("sums.flush"));
        } else {
            lines.add(side(game, "sums.innies", overhang.innies(), Role.COVER, overhang.total(), overhang.sumInside()));
        }
        if (!overhang.outies().isEmpty()) {
            lines.add(
                    side(game, "sums.outies", overhang.outies(), Role.THIRD, overhang.sumCovering(), overhang.total()));
        }
        return Card.of(
                Card.Tone.PLAIN,
                Message.of(
                        "sums.houses",
                        Term.count(overhang.total()),
                        new Term.Houses(game.geometry(), overhang.houses(), Role.PLAIN)),
                lines,
                List.of());
    }

    private static Message side(SudokuGame game, String key, CellSet cells, Role role, int more, int less) {
        Grid digits = game.digits();
        CellSet empty = cells.and(digits.cellsWith(0));
        Message sum = Message.of(
                key,
                new Term.Cells(game.geometry(), cells, role, true),
                Term.count(more),
                Term.count(less),
                Term.count(more - (long) less),
                Term.count(cells.size()));
        return empty.isEmpty() || empty.equals(cells)
                ? sum
                : Message.of(
                        "sentences",
                        sum,
                        Message.of(
                                "sums.left",
                                Term.count(more
                                        - (long) less
                                        - cells.stream().map(digits::get).sum()),
                                Term.count(empty.size())));
    }

    /** Those that fit the board. */
    private static List<ToolsState.Way> ways(SudokuGame game, CageSums cage) {
        return Coach.combinations(game, cage).stream()
                .sorted(DigitSet.LEXICAL)
                .map(digits -> new ToolsState.Way(digits, Scribbling.isStruck(game.board(), cage.cage(), digits)))
                .toList();
    }

    private static List<CageSums> touching(SudokuGame game, CellSet cells) {
        return CageSums.in(game.geometry()).stream()
                .filter(sums -> sums.cage().cells().intersects(cells))
                .toList();
    }
}
