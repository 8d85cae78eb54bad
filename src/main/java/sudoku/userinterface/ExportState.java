package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.text.Message;

/**
 * How the export sheet looks. Among its formats, the empty one is a picture.
 *
 * @param formats those that can hold what is to be exported
 */
public record ExportState(Message subject, List<Optional<Format>> formats, Optional<Format> format) {}
