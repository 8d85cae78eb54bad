package sudoku.userinterface.logic.photo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.computationlogic.SudokuSolver;
import sudoku.pictures.Scan;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.pages.GameTexts;

/** What is said under a picture: a question about a cell, or what the reading comes to. The first button is the likeliest. */
record PhotoCards(
        Proofreading proof,
        CardButton read,
        CardButton nextGrid,
        CardButton keepAll,
        CardButton edit,
        Consumer<RatedPuzzle> play) {
    /** A puzzle with its verdict. */
    record Judged(RatedPuzzle rated, Verdict verdict) {
        static Judged of(Puzzle puzzle, Budget budget) {
            Verdict verdict = SudokuSolver.solve(puzzle, budget);
            return new Judged(
                    verdict instanceof Verdict.Unique unique
                            ? SudokuSolver.readyToPlay(puzzle, unique.solution(), budget)
                            : new RatedPuzzle(puzzle, Optional.empty(), Optional.empty()),
                    verdict);
        }
    }

    Card card() {
        if (proof.isFraming()) {
            Message title = Message.of(proof.count() == 0 ? "photo.none" : "photo.corners");
            return proof.corners().isConvex()
                    ? Card.of(Card.Tone.PLAIN, title, List.of(Message.of("photo.drag")), List.of(read))
                    : Card.of(Card.Tone.BAD, title, List.of(Message.of("photo.crossed")), List.of());
        }
        Scan scan = proof.scan();
        List<Message> body = new ArrayList<>();
        List<CardButton> buttons = new ArrayList<>();
        Message title = Message.of(
                scan.decorated() ? "photo.only-digits" : "photo.read",
                Term.count(scan.puzzle().givens().filled().size()));
        boolean hopeless =
                2 * scan.doubts().size() > scan.digits().size() * scan.digits().size();
        if (!scan.doubts().isEmpty()) {
            body.add(
                    hopeless
                            ? Message.of("photo.hopeless")
                            : Message.of(
                                    "photo.to-check", Term.count(scan.doubts().size())));
            title = ask(scan, buttons);
        }
        if (scan.decorated()) {
            body.add(Message.of("photo.decorated"));
        }
        proof.judged().filter(judged -> !hopeless).ifPresent(judged -> body.add(verdict(judged)));
        int entries = scan.digits().differences(scan.puzzle().givens()).size();
        if (entries > 0 && scan.doubts().isEmpty()) {
            body.add(Message.of("photo.entries", Term.count(entries)));
        }
        buttons.addAll(onward(scan));
        if (buttons.contains(keepAll) && !scan.decorated() && proof.othersDecorated() > 0) {
            body.add(Message.of("photo.others-decorated", Term.count(proof.othersDecorated())));
        }
        return Card.of(Card.Tone.PLAIN, title, body, buttons);
    }

    private Message ask(Scan scan, List<CardButton> buttons) {
        int digit = scan.digits().get(proof.cursor());
        Optional<Scan.Doubt> asked = scan.doubts().stream()
                .filter(doubt -> doubt.cell() == proof.cursor())
                .findFirst();
        if (asked.isEmpty()) {
            buttons.add(new CardButton("check-next", proof::askNext));
            return Message.of("photo.unchecked");
        }
        int other = asked.get().other();
        buttons.add(new CardButton("yes", () -> proof.write(digit)));
        buttons.add(
                other == 0
                        ? new CardButton("is-blank", () -> proof.write(0))
                        : new CardButton("is-digit", List.of(Term.digit(other)), () -> proof.write(other)));
        return digit == 0 ? Message.of("photo.ask.blank") : Message.of("photo.ask", Term.digit(digit));
    }

    private List<CardButton> onward(Scan scan) {
        List<CardButton> buttons = new ArrayList<>();
        if (proof.count() > 1 && scan.doubts().isEmpty()) {
            buttons.add(proof.nextInDoubt().isPresent() ? nextGrid : keepAll);
        }
        proof.judged().ifPresent(judged -> {
            boolean proper = judged.verdict instanceof Verdict.Unique
                    && !scan.puzzle().givens().isFull();
            if (!proper || scan.decorated()) {
                buttons.add(edit);
            }
            if (proper) {
                buttons.add(new CardButton("play-reading", () -> play.accept(judged.rated)));
            }
        });
        return buttons;
    }

    private static Message verdict(Judged judged) {
        if (judged.rated.puzzle().givens().isFull()) {
            return Message.of("photo.full");
        } else if (judged.verdict instanceof Verdict.Unique) {
            return judged.rated.level().isPresent()
                    ? Message.of("photo.level", GameTexts.level(judged.rated.level()))
                    : Message.of("photo.unique");
        }
        return Message.of(judged.verdict instanceof Verdict.None ? "photo.impossible" : "photo.several");
    }
}
