package sudoku.userinterface;

import java.util.function.UnaryOperator;
import sudoku.problemdomain.Coordinates;
import sudoku.problemdomain.Level;
import sudoku.problemdomain.Settings;

/**
 * A view shows the state that it is given and tells its listener what the player did; a presenter decides the rest. The
 * outer pair is the game's. Every other part of the window has its own, nested here.
 */
public interface IUserInterfaceContract {
    interface View {
        void setListener(IUserInterfaceContract.EventListener listener);

        void render(PlayState state);

        void celebrate();
    }

    interface EventListener extends BoardListener {

        void onMode(Mode mode);

        void onUndo();

        void onRedo();

        void onFillNotes();

        void onTidyNotes();

        void onRestart();

        void onPause();

        void onChoice(Choice choice);

        void onCopyGivens();

        void onCopyPosition();
    }

    /** What can be done on any board. */
    interface BoardListener {
        /** The mouse went down on a cell; {@code add} keeps the others selected. */
        void onPress(Coordinates cell, boolean add);

        void onDrag(Coordinates cell);

        void onMove(int rows, int columns, boolean extend);

        void onDeselect();

        void onDigit(int digit);

        /** A digit in a mode other than the current one, just this once. */
        default void onMark(Mode mode, int digit) {}

        default void onNoteClick(Coordinates cell, int digit) {}

        void onErase();
    }

    /** The frame around the screens. */
    interface Shell {
        interface View {
            void setListener(Shell.EventListener listener);

            void render(ShellState state);

            void copy(String text);
        }

        interface EventListener {
            void onSheet(Sheet sheet);

            void onSettings(UnaryOperator<Settings> change);

            void onPaste(String text);

            void onDismiss();

            void onMinimized();
        }
    }

    /** Choosing and making a new game. */
    interface NewGame {
        interface View {
            void setListener(NewGame.EventListener listener);

            void render(NewGameState state);
        }

        interface EventListener {
            void onSize(int size);

            void onLevel(Level level);

            void onStart();

            void onCancel();
        }
    }
}
