package sudoku.userinterface;

import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;

/** A kind of puzzle in a picture and a sentence. */
public record RuleCard(Variant variant, Picture sample) {

    public Message title() {
        return variant.title();
    }

    public Message sentence() {
        return variant.rule();
    }
}
