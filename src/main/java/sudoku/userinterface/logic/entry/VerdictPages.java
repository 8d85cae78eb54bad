package sudoku.userinterface.logic.entry;

import java.util.ArrayList;
import java.util.List;
import sudoku.computationlogic.Layouts;
import sudoku.computationlogic.coaching.Correction;
import sudoku.computationlogic.coaching.Diagnosis;
import sudoku.computationlogic.coaching.Suspect;
import sudoku.computationlogic.coaching.TypoFinder;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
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

    private static final int MOST_NAMED = 3;

    private VerdictPages() {}

    static Page of(Findings findings, Puzzle puzzle, DraftActions actions, GivensMaker maker) {
        if (findings instanceof Findings.Malformed malformed) {
            return malformed(malformed, puzzle);
        } else if (findings instanceof Findings.Impossible impossible) {
            return impossible.searched() && impossible.diagnosis().suspects().isEmpty()
                    ? suspecting(
                            Page.of(Card.of(Card.Tone.BAD, Message.of("verdict.rules"))),
                            impossible.suspects(),
                            puzzle.geometry())
                    : suspecting(
                            impossible(impossible.diagnosis(), puzzle, actions),
                            impossible.suspects(),
                            puzzle.geometry());
        } else if (findings instanceof Findings.Unique unique) {
            return puzzle.givens().isFull()
                    ? Page.of(Card.of(
                            Card.Tone.PLAIN, Message.of("verdict.full"), new CardButton("dig", maker::offerLevels)))
                    : unique(unique, actions);
        } else if (findings instanceof Findings.Several several) {
            return several(several, puzzle, actions);
        }
        String key = findings instanceof Findings.Unknown unknown
                ? unknown.several() ? "verdict.uncounted" : "verdict.unknown"
                : "verdict.pending";
        return Page.of(Card.of(Card.Tone.QUIET, Message.of(key)));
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

    /** What a correction would do. */
    static Frame supposing(Correction correction, Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        CellSet cell = CellSet.of(correction.cell());
        Term digit = Term.digit(puzzle.givens().get(correction.cell()));
        Term where = Term.cells(geometry, cell, Role.REMOVE);
        Frame frame = Frame.of("typo.drop", digit, where);
        if (correction instanceof Correction.Retype retype) {
            frame = Frame.of("typo.retype", digit, where, new Term.Digits(DigitSet.of(retype.digit()), Role.PLACE));
        } else if (correction instanceof Correction.Shift shift) {
            CellSet neighbor = CellSet.of(shift.neighbor());
            frame = Frame.of(
                            puzzle.isGiven(shift.neighbor()) ? "typo.swap" : "typo.shift",
                            digit,
                            where,
                            Term.cells(geometry, neighbor, Role.PLACE))
                    .markingCells(neighbor, Role.PLACE);
        }
        return frame.markingCells(cell, Role.REMOVE);
    }

    static CellSet changed(Correction correction, Puzzle puzzle) {
        return correction.mend(puzzle.givens()).differences(puzzle.givens());
    }

    /** The suspects, and the givens that one may have changed places with. A diagnosis may outlast an erased given. */
    static CellSet suspected(Diagnosis diagnosis, Puzzle puzzle) {
        return diagnosis.corrections().stream()
                .map(correction -> changed(correction, puzzle))
                .reduce(
                        CellSet.of(diagnosis.suspects().stream()
                                .mapToInt(Suspect::cell)
                                .toArray()),
                        CellSet::or)
                .and(puzzle.givens().filled());
    }

    private static Page impossible(Diagnosis diagnosis, Puzzle puzzle, DraftActions actions) {
        CellSet cells = suspected(diagnosis, puzzle);
        if (diagnosis.suspects().isEmpty()
                || !diagnosis.suspects().stream().allMatch(suspect -> puzzle.isGiven(suspect.cell()))) {
            return Page.of(Card.of(Card.Tone.BAD, Message.of("verdict.none")));
        }
        Message title = Message.of("verdict.none.title");
        if (diagnosis.sole().isPresent()) {
            Correction sole = diagnosis.sole().get();
            Frame frame = supposing(sole, puzzle);
            List<CardButton> mend = List.of(new CardButton("mend", () -> actions.mendSole(sole)));
            return Page.of(
                    Card.of(Card.Tone.BAD, title, List.of(frame.message(), Message.of("typo.sole")), mend),
                    frame.marks());
        }
        int corrections = diagnosis.corrections().size();
        Frame frame = Frame.of(corrections == 0 ? "typo.among" : "typo.suspects", Term.count(cells.size()))
                .markingCells(cells, Role.REMOVE);
        List<Message> body = new ArrayList<>(List.of(frame.message()));
        List<CardButton> buttons = new ArrayList<>();
        if (Variant.of(puzzle.geometry()) != Variant.CLASSIC) {
            body.add(Message.of("typo.rules"));
        }
        if (corrections > 0) {
            body.add(Message.of("typo.corrections", Term.count(corrections)));
            buttons.add(new CardButton("corrections", actions::listCorrections));
        }
        return Page.of(Card.of(Card.Tone.BAD, title, body, buttons), frame.marks());
    }

    private static Page unique(Findings.Unique unique, DraftActions actions) {
        RatedPuzzle rated = unique.puzzle();

        Message text = rated.rating()
                .map(hardest -> Message.of(
                        "verdict.unique",
                        GameTexts.level(rated.level()),
                        hardest.technique().title(),
                        Term.decimal(hardest.points())))
                .orElseGet(() -> Message.of(unique.rated() ? "verdict.unrated" : "verdict.rating"));
        Page page = Page.of(Card.of(Card.Tone.GOOD, text).with(actions.solving()));
        return unique.needless()
                .map(cells -> page.adding(
                        cells.isEmpty()
                                ? Frame.of("needless.none")
                                : Frame.of("needless", Term.count(cells.size())).markingCells(cells, Role.COVER)))
                .orElse(page);
    }

    private static Page malformed(Findings.Malformed malformed, Puzzle puzzle) {
        Page page = Page.of(
                Card.of(Card.Tone.BAD, malformed.why().message()),
                malformed.why().marks());
        List<Clue> cages = malformed.suspects();
        if (cages.isEmpty()) {
            return page;
        }
        int sum = cages.get(0).values().get(0);
        Frame where = cages.size() == 1
                ? Frame.of(
                        "fault.total.cage",
                        Term.count(sum),
                        Term.count(sum - Layouts.excess(puzzle.geometry().layout())))
                : Frame.of("fault.total.cages", Term.count(cages.size()));
        return page.adding(where.markingCells(cellsOf(cages), Role.COVER));
    }

    private static Page suspecting(Page page, List<Clue> clues, Geometry geometry) {
        List<Message> names = clues.stream()
                .map(clue -> clue.cells().isEmpty()
                        ? Message.of(
                                "typo.switch", Message.of("rule." + clue.rule().id() + ".title"))
                        : Rules.name(clue, geometry, clue.cellSet(), Role.COVER))
                .toList();
        Frame frame = clues.size() > MOST_NAMED
                ? Frame.of("typo.clues", Term.count(clues.size()))
                : Frame.of("typo.clue", Term.items(names));
        return clues.isEmpty() ? page : page.adding(frame.markingCells(cellsOf(clues), Role.COVER));
    }

    private static CellSet cellsOf(List<Clue> clues) {
        return clues.stream().map(Clue::cellSet).reduce(CellSet.NONE, CellSet::or);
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

    static boolean isBeingTyped(Findings.Several several, Puzzle puzzle) {
        return several.solutions().size() == TypoFinder.MOST_SOLUTIONS
                && puzzle.givens().filled().size() < SPARSE * puzzle.geometry().cellCount();
    }
}
