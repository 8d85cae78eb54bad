package sudoku.problemdomain.exchange;

import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** The text formats that puzzles are written in. A constant's name is its id on the command line. */
public enum Format {
    LINE("txt"),
    SDM("sdm"),
    SDK("sdk"),
    GRID("txt"),
    PENCIL_MARKS("txt"),
    HODOKU("txt"),
    BASE64("txt"),
    CSV("csv"),
    JSON("json"),
    OPENSUDOKU("opensudoku"),
    SOLO("txt"),
    SUDOKU_EXCHANGE("txt"),
    SUDOKUPAD("txt"),
    F_PUZZLES("txt"),
    F_PUZZLES_JSON("json"),
    SUKAKU("txt");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    public Message title() {
        return Message.of("format." + Ids.of(this));
    }
}
