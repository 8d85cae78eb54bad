package sudoku.userinterface.logic;

import java.util.function.UnaryOperator;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Settings;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Sheet;

/** What a screen's presenter may ask of the frame around it. */
public interface Host {
    Settings settings();

    void onSettings(UnaryOperator<Settings> change);

    void onSheet(Sheet sheet);

    /** Says something that goes away by itself. */
    void toast(Message message);

    void toast(Message message, Offer offer);

    void warn(Message message, Offer offer);

    void onScreen(Screen screen);

    /** Says something that stays until it is dismissed. */
    void warn(Message message);

    void copy(String text, Message confirmation);

    boolean isSaveFailing();
}
