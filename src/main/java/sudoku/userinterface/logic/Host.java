package sudoku.userinterface.logic;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Sheet;

/** What a screen's presenter may ask of the frame around it. */
public interface Host {
    Settings settings();

    Results results();

    KnownCollections collections();

    void onSettings(UnaryOperator<Settings> change);

    /** Asks the player for a file, and opens it. */
    void onOpen();

    void onFile(Path file);

    void onImage(PagePicture image);

    void onSheet(Sheet sheet);

    /** Leaves the choice of a new game for the screen that it was opened from. */
    void onBack();

    /** Says something that goes away by itself. */
    void toast(Message message);

    void toast(Message message, Offer offer);

    void warn(Message message, Offer offer);

    /** Offers something beside the game, until the player answers or goes elsewhere. */
    void invite(Message message, Offer offer);

    void onScreen(Screen screen);

    /** Says something that stays until it is dismissed. */
    void warn(Message message);

    void copy(String text, Message confirmation);

    void copyImage(byte[] png);

    /** Asks the player where a file is to be written. */
    Optional<Path> chooseTarget(String fileName);

    /** Names work that the player is waiting for. If it is slow, its progress is shown with a way to cancel it. */
    void await(Job job, Supplier<Message> progress, BooleanSupplier bringsGame);

    /** Whether a game is on its way. A key typed meanwhile is not meant for the game that it will replace. */
    boolean isReplacingGame();

    /** Cancels that work, since its result would now take the player by surprise. */
    void stopAwaiting();

    boolean isSaveFailing();
}
