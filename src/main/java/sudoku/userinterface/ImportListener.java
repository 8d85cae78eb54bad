package sudoku.userinterface;

import java.nio.file.Path;
import sudoku.problemdomain.exchange.PagePicture;

/** What is pasted or dropped. */
public interface ImportListener {
    void onPaste(String text);

    void onFile(Path file);

    void onImage(PagePicture image);
}
