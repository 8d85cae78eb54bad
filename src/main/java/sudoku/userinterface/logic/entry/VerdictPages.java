package sudoku.userinterface.logic.entry;

import java.util.ArrayList;
import java.util.List;
import sudoku.computationlogic.coaching.Suspect;
import sudoku.computationlogic.coaching.TypoFinder;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;

/** Says what was found about a draft, and what can be done about it. */
final class VerdictPages {
    /** With less than this share of its cells given, a grid is plainly still being typed. */
    private static final double SPARSE = 0.2;

    /** More places than this where a given may be missing are no help. */
    private static final int MOST_OUTLINED = 12;

    private VerdictPages() {}

    static Page of(Findings findings, Puzzle puzzle, DraftActions actions) {
        if (findings instanceof Findings.Malformed malformed) {
            return Page.of(
                    Card.of(Card.Tone.BAD, malformed.why().message()),
                    malformed.why().marks());
        } else if (findings instanceof Findings.Impossible impossible
                && impossible.searched()
                && impossible.suspects().isEmpty()) {
            return Page.of(Card.of(Card.Tone.BAD, Message.of("verdict.rules")));
        } else if (findings instanceof Findings.Impossible impossible) {
            return impossible(
                    impossible.suspects().stream()
                            .filter(suspect -> puzzle.isGiven(suspect.cell()))
                            .toList(),
                    puzzle,
                    actions);
        } else if (findings instanceof Findings.Unique unique) {
            return Page.of(unique(unique, actions));
        } else if (findings instanceof Findings.Several several) {
            return several(several, puzzle, actions);
        }
        return Page.of(Card.of(
                Card.Tone.QUIET,
                Message.of(findings instanceof Findings.Pending ? "verdict.pending" : "verdict.unknown")));
    }

    static CellSet shaded(Findings findings, Puzzle puzzle) {
        return findings instanceof Findings.Several several && !isBeingTyped(several, puzzle)
                ? several.open().differing().minus(puzzle.givens().filled())
                : CellSet.NONE;
    }

    static Message count(List<Grid> solutions) {
        return Message.of(
                solutions.size() < TypoFinder.MOST_SOLUTIONS ? "verdict.count" : "verdict.count.most",
                Term.count(solutions.size()));
    }

    /** What is probably wrong with a given, with the others that are suspected marked more lightly. */
    static Frame suspicion(Suspect suspect, List<Suspect> all, Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        CellSet cell = CellSet.of(suspect.cell());
        Term digit = Term.digit(puzzle.givens().get(suspect.cell()));
        Term where = Term.cells(geometry, cell, Role.REMOVE);
        Suspect.Correction how = suspect.correction().orElse(null);
        Frame frame = Frame.of(how == null ? "typo.maybe" : "typo.drop", digit, where);
        if (how instanceof Suspect.Correction.Retype retype) {
            frame = Frame.of("typo.retype", digit, where, new Term.Digits(retype.possible(), Role.PLACE));
        } else if (how instanceof Suspect.Correction.Shift shift) {
            CellSet neighbor = CellSet.of(shift.neighbor());
            frame = Frame.of(
                            puzzle.isGiven(shift.neighbor()) ? "typo.swap" : "typo.shift",
                            digit,
                            where,
                            Term.cells(geometry, neighbor, Role.PLACE))
                    .markingCells(neighbor, Role.PLACE);
        }
        return frame.markingCells(
                        CellSet.of(all.stream().mapToInt(Suspect::cell).toArray())
                                .minus(cell),
                        Role.COVER)
                .markingCells(cell, Role.REMOVE);
    }

    private static Page impossible(List<Suspect> suspects, Puzzle puzzle, DraftActions actions) {
        if (suspects.isEmpty()) {
            return Page.of(Card.of(Card.Tone.BAD, Message.of("verdict.none")));
        }
        Suspect likeliest = suspects.get(0);
        Frame frame = suspicion(likeliest, suspects, puzzle);
        List<Message> body = new ArrayList<>();
        List<CardButton> buttons = new ArrayList<>();
        if (likeliest.correction().isEmpty()) {
            CellSet cells = CellSet.of(suspects.stream().mapToInt(Suspect::cell).toArray());
            frame = Frame.of("typo.among", Term.count(cells.size())).markingCells(cells, Role.REMOVE);
            body.add(frame.message());
        } else {
            body.add(frame.message());
            body.add(Message.of(likeliest.isPlain() ? "typo.check" : "typo.choose"));
            if (likeliest.isPlain()) {
                buttons.add(new CardButton("mend", actions::mendLikeliest));
            }
            if (suspects.size() > 1) {
                body.add(Message.of("typo.others", Term.count(suspects.size() - 1L)));
                buttons.add(new CardButton("suspects", actions::listSuspects));
            }
        }
        return Page.of(Card.of(Card.Tone.BAD, Message.of("verdict.none.title"), body, buttons), frame.marks());
    }

    private static Card unique(Findings.Unique unique, DraftActions actions) {
        RatedPuzzle rated = unique.puzzle();
        if (rated.puzzle().givens().isFull()) {
            return Card.of(Card.Tone.PLAIN, Message.of("verdict.full"), new CardButton("dig", actions::offerLevels));
        }
        Message text = rated.rating()
                .map(hardest -> Message.of(
                        "verdict.unique",
                        GameTexts.level(rated.level()),
                        hardest.technique().title(),
                        Term.decimal(hardest.points())))
                .orElseGet(() -> Message.of(unique.rated() ? "verdict.unrated" : "verdict.rating"));
        return Card.of(Card.Tone.GOOD, text).with(actions.solving());
    }

    private static Page several(Findings.Several several, Puzzle puzzle, DraftActions actions) {
        List<CardButton> buttons = actions.solving();
        if (isBeingTyped(several, puzzle)) {
            return Page.of(Card.of(
                    Card.Tone.QUIET,
                    puzzle.givens().filled().isEmpty() && puzzle.geometry().hasOnlyHouses()
                            ? Message.of("verdict.blank")
                            : Message.of("verdict.sparse"),
                    List.of(Message.of("verdict.typing")),
                    List.of()));
        }
        CellSet settling = several.open().settling();
        Frame frame = settling.isEmpty() || settling.size() > MOST_OUTLINED
                ? Frame.of("verdict.several")
                : Frame.of(
                                settling.size() == 1 ? "verdict.settling.one" : "verdict.settling",
                                Term.cells(puzzle.geometry(), settling, Role.BASE))
                        .markingCells(settling, Role.BASE);
        return Page.of(
                Card.of(Card.Tone.QUIET, count(several.solutions()), List.of(frame.message()), buttons), frame.marks());
    }

    private static boolean isBeingTyped(Findings.Several several, Puzzle puzzle) {
        return several.solutions().size() == TypoFinder.MOST_SOLUTIONS
                && puzzle.givens().filled().size() < SPARSE * puzzle.geometry().cellCount();
    }
}
