package sudoku.userinterface.logic.play;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Coaching;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.PathTour;
import sudoku.userinterface.logic.pages.Tour;

/** What a game's solution path has to tell. */
final class PathPages {
    private PathPages() {}

    /** All the steps, open at the first that the player has not taken. */
    static Tour steps(SolutionPath path, SudokuGame game, Coaching coaching, CardButton close) {
        Message stuck = HintPages.stuck(game, coaching);
        PathTour tour = new PathTour(path, stuck, close, false, coaching.notation()) {
            @Override
            protected List<CardButton> atStep() {
                return List.of(next(), previous(), close);
            }

            @Override
            protected List<CardButton> whenStuck() {
                return List.of(close, previous());
            }
        };
        Grid digits = game.digits();
        tour.turnTo(IntStream.range(0, path.steps().size())
                .filter(index -> path.steps().get(index).conclusions().cells().intersects(digits.cellsWith(0)))
                .findFirst()
                .orElse(0));
        return tour;
    }

    /** The rating and the techniques needed, hardest first. It gives away no cell. */
    static Tour about(SolutionPath path, SudokuGame game, CardButton close, CardButton showPath) {
        Map<Technique, List<Step>> uses = path.steps().stream()
                .sorted(Comparator.<Step>comparingInt(step -> step.rating().tenths())
                        .reversed())
                .collect(Collectors.groupingBy(Step::technique, LinkedHashMap::new, Collectors.toList()));
        List<Technique> techniques = List.copyOf(uses.keySet());
        List<Listing.Row> rows = uses.values().stream()
                .map(steps -> new Listing.Row(
                        steps.get(0).technique().title(),
                        Message.of(
                                "about.uses",
                                Term.count(steps.size()),
                                Term.decimal(steps.get(0).rating().points()))))
                .toList();
        Message text = game.rated()
                .rating()
                .map(rating -> Message.of(
                        "about",
                        GameTexts.level(game.rated().level()),
                        Term.decimal(rating.points()),
                        Term.count(game.puzzle().givens().filled().size())))
                .orElse(Message.of("about.unrated"));
        return new Tour() {
            @Override
            protected int count() {
                return techniques.size();
            }

            @Override
            protected Page page(int number) {
                return Page.of(Card.of(Card.Tone.PLAIN, text, close, showPath).with(Listing.of(rows, number)));
            }
        };
    }
}
