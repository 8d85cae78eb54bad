package sudoku.userinterface.logic.photo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.pictures.Quad;
import sudoku.pictures.Raster;
import sudoku.pictures.Scan;
import sudoku.pictures.Spot;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.testing.Photos;
import sudoku.testing.Puzzles;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;

class PhotoCardsTest {
    @Test
    void keepingAllSaysWhenAnotherGridHasRulesThatWereNotRead() {
        Message warning = Message.of("photo.others-decorated", Term.count(1));

        assertThat(card(scan(0, false), scan(0, true)).body()).contains(warning);
        assertThat(card(scan(0, false), scan(0, false)).body())
                .extracting(Message::key)
                .doesNotContain(warning.key());
    }

    @Test
    void aReadingThatIsMostlyDoubtsPointsToTheCornersAndGivesNoVerdict() {
        assertThat(card(scan(41, false), scan(0, false)).body())
                .extracting(Message::key)
                .containsExactly("photo.hopeless");
        assertThat(card(scan(40, false), scan(0, false)).body())
                .extracting(Message::key)
                .containsExactly("photo.to-check", "photo.level");
    }

    private static Card card(Scan first, Scan second) {
        PagePicture page =
                Raster.of(Photos.blank(20, 20, Photos.PAPER.ground())).picture();

        Proofreading proof = new Proofreading(
                new Album.Pasted(page),
                List.of(new Album.Found(0, first), new Album.Found(0, second)),
                page,
                List.of());
        proof.show(0, first, new Proofreading.Pictures(page, page));
        proof.judge(PhotoCards.Judged.of(first.puzzle(), Budget.standard()));
        CardButton keepAll = new CardButton("keep-all", () -> {});
        CardButton other = new CardButton("other", () -> {});
        return new PhotoCards(proof, other, other, keepAll, other, rated -> {}).card();
    }

    private static Scan scan(int doubts, boolean decorated) {
        Puzzle puzzle = Puzzles.of(Puzzles.EASY);
        Quad corners = new Quad(List.of(new Spot(0, 0), new Spot(20, 0), new Spot(20, 20), new Spot(0, 20)));
        return new Scan(
                puzzle,
                puzzle.givens(),
                Collections.nCopies(81, DigitSet.of()),
                IntStream.range(0, doubts)
                        .mapToObj(cell -> new Scan.Doubt(cell, 0))
                        .toList(),
                decorated,
                corners);
    }
}
