package sudoku.userinterface;

import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** A kind of puzzle in a picture and a sentence. */
public record RuleCard(Variant variant, Picture sample) {

    public Message title() {
        return Message.of("variant." + Ids.of(variant));
    }

    public Message sentence() {
        return Message.of("variant." + Ids.of(variant) + ".rule");
    }
}
