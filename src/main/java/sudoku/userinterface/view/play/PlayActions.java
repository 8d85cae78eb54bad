package sudoku.userinterface.view.play;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Mode;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Request;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ListenerSlot;

/** The table of what can be done in a game, apart from typing digits and moving about. */
final class PlayActions {
    final Action undo;
    final Action redo;
    final Action erase;
    final Action fillNotes;
    final Action pause;

    private final List<Action> unlessPaused;
    private final List<Action> whilePlaying;
    private final List<List<Action>> menu;
    private final List<Action> shortcuts;
    private Mode mode = Mode.DIGIT;

    PlayActions(ListenerSlot<IUserInterfaceContract.EventListener> listener) {
        undo = new Action("undo", Feather.CORNER_UP_LEFT, () -> listener.get().onUndo(), "Shortcut+Z");
        redo = new Action(
                "redo", Feather.CORNER_UP_RIGHT, () -> listener.get().onRedo(), "Shortcut+Y", "Shortcut+Shift+Z");
        erase = new Action("erase", Feather.DELETE, () -> listener.get().onErase(), "Delete", "Backspace");
        fillNotes =
                new Action("fill-notes", Feather.EDIT_3, () -> listener.get().onFillNotes(), "Shortcut+L");
        pause = new Action("pause", Feather.PAUSE, () -> listener.get().onPause(), "P");
        Action restart =
                new Action("restart", Feather.ROTATE_CCW, () -> listener.get().onRestart(), "Shortcut+Shift+R");
        Action tidy =
                new Action("tidy-notes", Feather.WIND, () -> listener.get().onTidyNotes(), "Shortcut+T");
        Action hint =
                new Action("hint", Feather.HELP_CIRCLE, () -> listener.get().onRequest(Request.HINT), "H", "'?'");
        Action check =
                new Action("check", Feather.CHECK_CIRCLE, () -> listener.get().onRequest(Request.CHECK), "Shortcut+K");
        Action reveal = new Action("reveal", Feather.EYE, () -> listener.get().onRequest(Request.REVEAL), "Shortcut+R");
        Action nextMode =
                new Action("next-mode", Feather.REPEAT, () -> listener.get().onMode(mode.next()), "Space");
        Action noteMode = new Action(
                "note-mode",
                Feather.EDIT_2,
                () -> listener.get().onMode(mode == Mode.NOTE ? Mode.DIGIT : Mode.NOTE),
                "N");
        Action copy = new Action("copy", Feather.COPY, () -> listener.get().onCopyGivens(), "Shortcut+C");
        Action copyPosition =
                new Action("copy-position", Feather.COPY, () -> listener.get().onCopyPosition(), "Shortcut+Shift+C");
        Action giveUp = new Action("give-up", Feather.FLAG, () -> listener.get().onRequest(Request.GIVE_UP));
        Action keep = new Action("keep", Feather.BOOKMARK, () -> listener.get().onRequest(Request.KEEP), "Shortcut+S");
        Action checkpoints = new Action(
                "checkpoints", Feather.LIST, () -> listener.get().onRequest(Request.CHECKPOINTS), "Shortcut+Shift+S");
        Action whyNot =
                new Action("why-not", Feather.SLASH, () -> listener.get().onRequest(Request.WHY_NOT), "W");
        Action path =
                new Action("path", Feather.BAR_CHART_2, () -> listener.get().onRequest(Request.PATH), "S");
        Action about = new Action("about", Feather.INFO, () -> listener.get().onRequest(Request.ABOUT), "I");
        whilePlaying = List.of(whyNot, erase, fillNotes, tidy, hint, check, reveal, giveUp, keep, nextMode, noteMode);
        unlessPaused = List.of(restart, checkpoints, path, about);
        menu = List.of(
                List.of(hint, whyNot, check, reveal),
                List.of(about, path, giveUp),
                List.of(fillNotes, tidy, restart),
                List.of(keep, checkpoints),
                List.of(copy, copyPosition));
        shortcuts = List.of(erase, nextMode, noteMode, undo, redo, pause);
    }

    List<List<Action>> menu() {
        return menu;
    }

    List<Action> shortcuts() {
        return shortcuts;
    }

    void render(PlayState state) {
        mode = state.keypad().mode();
        whilePlaying.forEach(action -> action.setEnabled(state.phase() == PlayState.Phase.PLAYING));
        undo.setEnabled(state.canUndo());
        redo.setEnabled(state.canRedo());
        pause.setEnabled(state.phase() != PlayState.Phase.WON && state.phase() != PlayState.Phase.GIVEN_UP);
        unlessPaused.forEach(action -> action.setEnabled(state.phase() != PlayState.Phase.PAUSED));
    }
}
