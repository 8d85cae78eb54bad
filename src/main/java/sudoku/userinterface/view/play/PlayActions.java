package sudoku.userinterface.view.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Panel;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Request;
import sudoku.userinterface.Tool;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ActionMenu;
import sudoku.userinterface.view.controls.ListenerSlot;

/** The table of what can be done in a game, apart from typing digits and moving about. */
final class PlayActions {
    final Action undo;
    final Action redo;
    final Action erase;
    final Action fillNotes;
    final Action pause;
    final Action hint;
    final Action check;
    final Action rules;
    final Action allSteps;
    final ToolActions tools;

    private final List<Action> unlessPaused;
    private final List<Action> whilePlaying;
    private final List<ActionMenu.Group> rare;
    private final List<ActionMenu.Group> more;
    private final List<ActionMenu.Group> afterwards;
    private final List<Action> all;
    private Mode mode = Mode.DIGIT;

    PlayActions(ListenerSlot<IUserInterfaceContract.EventListener> listener) {
        tools = new ToolActions(listener);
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
        hint = request(listener, Request.HINT, Feather.SUN, "H", "'?'");
        check = request(listener, Request.CHECK, Feather.CHECK_CIRCLE, "Shortcut+K");
        Action reveal = request(listener, Request.REVEAL, Feather.EYE, "Shortcut+R");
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
        Action giveUp = request(listener, Request.GIVE_UP, Feather.FLAG);
        Action keep = request(listener, Request.KEEP, Feather.BOOKMARK, "Shortcut+S");
        Action checkpoints = request(listener, Request.CHECKPOINTS, Feather.LIST, "Shortcut+Shift+S");
        Action whyNot = request(listener, Request.WHY_NOT, Feather.SLASH, "W");
        Action another = request(listener, Request.ANOTHER, Feather.REFRESH_CW, "Shift+H");
        allSteps = request(listener, Request.ALL_STEPS, Feather.LAYERS, "L");
        Action path = request(listener, Request.PATH, Feather.BAR_CHART_2, "S");
        Action about = request(listener, Request.ABOUT, Feather.INFO, "I");
        whilePlaying = List.of(
                whyNot, another, allSteps, erase, fillNotes, tidy, hint, check, reveal, giveUp, keep, nextMode,
                noteMode);
        unlessPaused = List.of(restart, checkpoints, path, about);
        rules = new Action("rules", Feather.CHEVRON_UP, () -> listener.get().onToggleRules(), "R");
        rare = List.of(
                ActionMenu.Group.of(tidy, tools.get(Tool.CLEAR_NOTES), tools.get(Tool.FINISH)),
                ActionMenu.Group.of(restart, tools.get(Tool.AFRESH)),
                ActionMenu.Group.of(keep, checkpoints),
                ActionMenu.Group.of(copy, copyPosition));
        more = List.of(
                new ActionMenu.Group(
                        Optional.of("menu.counts-as-help"), List.of(reveal, whyNot, allSteps, path, giveUp)),
                ActionMenu.Group.of(about, tools.get(Tool.FINISH)));
        afterwards = List.of(
                ActionMenu.Group.of(about, path),
                ActionMenu.Group.of(restart, tools.get(Tool.AFRESH), checkpoints, copy));
        all = Stream.of(
                        List.of(erase, nextMode, noteMode, undo, redo, pause, fillNotes, hint, another, check, rules),
                        ActionMenu.actions(more),
                        List.of(tidy, restart, keep, checkpoints, copy, copyPosition))
                .flatMap(List::stream)
                .toList();
    }

    List<ActionMenu.Group> rare() {
        return rare;
    }

    List<ActionMenu.Group> more() {
        return more;
    }

    /** What can still be done with a game that is over. */
    List<ActionMenu.Group> afterwards() {
        return afterwards;
    }

    List<Action> all() {
        return Stream.concat(all.stream(), tools.all().stream()).toList();
    }

    void render(PlayState state) {
        mode = state.keypad().mode();
        tools.render(state);
        whilePlaying.forEach(action -> action.setEnabled(state.phase() == PlayState.Phase.PLAYING));
        undo.setEnabled(state.canUndo());
        redo.setEnabled(state.canRedo());
        pause.setEnabled(!state.over());
        rules.setEnabled(state.panel() instanceof Panel.Resting resting && resting.hasRules());
        unlessPaused.forEach(action -> action.setEnabled(state.phase() != PlayState.Phase.PAUSED));
    }

    private static Action request(
            ListenerSlot<IUserInterfaceContract.EventListener> listener, Request request, Ikon icon, String... keys) {
        return new Action(Ids.of(request), icon, () -> listener.get().onRequest(request), keys);
    }
}
