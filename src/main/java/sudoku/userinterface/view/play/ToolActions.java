package sudoku.userinterface.view.play;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Tool;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ListenerSlot;

/** The table of the tools of a game. */
final class ToolActions {
    private final Map<Tool, Action> actions = new EnumMap<>(Tool.class);
    private final ListenerSlot<IUserInterfaceContract.EventListener> listener;

    /** On a large grid, the plain key for selecting all writes the note A. */
    private final Action selectAllOfLarge;

    private boolean large;

    ToolActions(ListenerSlot<IUserInterfaceContract.EventListener> listener) {
        this.listener = listener;
        add(Tool.TOOLS, Feather.TOOL, "T");
        add(Tool.SUMS, Feather.PLUS_SQUARE, "U");
        add(Tool.NEXT_DIGIT, Feather.CHEVRON_RIGHT, "'.'");
        add(Tool.PREVIOUS_DIGIT, Feather.CHEVRON_LEFT, "','");
        add(Tool.SHOW_DIGIT, Feather.FILTER, "V");
        add(Tool.PAIRS, Feather.COLUMNS, "X");
        add(Tool.STRONG_LINKS, Feather.SHARE_2, "Y");
        add(Tool.NEXT_DOT, Feather.CIRCLE, "M");
        add(Tool.NEXT_LINK, Feather.GIT_COMMIT, "K");
        add(Tool.CLEAR_DRAWING, Feather.X_CIRCLE, "Shift+Delete");
        add(Tool.AUTO_NOTES, Feather.ZAP, "Shortcut+Shift+L");
        add(Tool.CLEAR_NOTES, Feather.TRASH_2, "Shortcut+Shift+T");
        add(Tool.TRY, Feather.GIT_BRANCH, "Shift+T");
        add(Tool.KEEP_TRIAL, Feather.CHECK, "Shift+Enter");
        add(Tool.END_TRIAL, Feather.CORNER_UP_LEFT, "Shift+Backspace");
        add(Tool.FINISH, Feather.FAST_FORWARD, "Shortcut+Enter");
        add(Tool.AFRESH, Feather.REFRESH_CCW, "Shortcut+Shift+N");
        add(Tool.ZOOM, Feather.ZOOM_IN, "Z");
        add(Tool.SELECT_ALL, Feather.MAXIMIZE, "Shortcut+A", "Shortcut+Shift+A");
        selectAllOfLarge =
                new Action(Ids.of(Tool.SELECT_ALL), Feather.MAXIMIZE, get(Tool.SELECT_ALL)::run, "Shortcut+Shift+A");
    }

    Action get(Tool tool) {
        return Objects.requireNonNull(actions.get(tool));
    }

    List<Action> all() {
        return Stream.of(Tool.values())
                .map(tool -> tool == Tool.SELECT_ALL && large ? selectAllOfLarge : get(tool))
                .toList();
    }

    void render(PlayState state) {
        boolean playing = state.phase() == PlayState.Phase.PLAYING;
        large = state.board().geometry().size() > GridKind.USUAL.size();
        actions.forEach((tool, action) -> action.setEnabled(
                switch (tool) {
                    case SUMS ->
                        playing && !CageSums.in(state.board().geometry()).isEmpty();
                    case TRY -> playing && state.trial().isEmpty();
                    case KEEP_TRIAL, END_TRIAL -> state.trial().isPresent();
                    case AFRESH -> state.phase() != PlayState.Phase.PAUSED;
                    case ZOOM -> large && state.phase() != PlayState.Phase.PAUSED;
                    default -> playing;
                }));
    }

    private void add(Tool tool, Ikon icon, String... keys) {
        actions.put(
                tool,
                new Action(Ids.of(tool), icon, () -> listener.get().tools().onTool(tool), keys));
    }
}
