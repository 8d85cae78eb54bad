package sudoku.userinterface;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;

/**
 * A view shows the state that it is given and tells its listener what the player did; a presenter decides the rest. The
 * outer pair is the game's. Every other part of the window has its own, nested here.
 */
public interface IUserInterfaceContract {
    interface View {
        void setListener(IUserInterfaceContract.EventListener listener);

        void render(PlayState state);

        void animate(Cue cue);
    }

    interface EventListener extends BoardListener, CardListener {

        void onMode(Mode mode);

        void onRequest(Request request);

        void onToggleRules();

        void onUndo();

        void onRedo();

        void onFillNotes();

        void onTidyNotes();

        void onRestart();

        void onPause();

        void onCopyGivens();

        void onCopyPosition();

        ToolListener tools();
    }

    /** What can be done with the tools of a game. */
    interface ToolListener {
        void onTool(Tool tool);

        /** Shows a digit in place of the others or, with {@code add}, beside them. Asking for it again hides it. */
        void onFilter(int digit, boolean add);

        /** Picking the marker in hand puts it down. */
        void onMarker(Marker marker);

        void onStrike(DigitSet combination);

        void onCalculate(int count, int sum);
    }

    /** What can be done on a side card. */
    interface CardListener {
        void onButton(CardButton button);

        /** A row of the card's list, or a bar of its chart. */
        void onPick(int index);
    }

    /** What can be done on any board. */
    interface BoardListener {
        /** The mouse went down on a cell; {@code add} keeps the others selected. */
        void onPress(Coordinates cell, boolean add);

        /** As {@link #onPress}, with the pencil mark that is nearest to the pointer, or 0. */
        default void onPressNear(Coordinates cell, int digit, boolean add) {
            onPress(cell, add);
        }

        /** The second press of a double click, which follows its own {@link #onPressNear}. */
        default void onDoublePress(Coordinates cell) {}

        void onDrag(Coordinates cell);

        /** As {@link #onDrag}, but only near the middle of the cell, so that a slanting drag does not clip corners. */
        default void onTrace(Coordinates cell) {}

        /** The pointer was let go after a press or a drag. */
        default void onRelease() {}

        void onMove(int rows, int columns, boolean extend);

        void onDeselect();

        void onDigit(int digit);

        /** A digit in a mode other than the current one, just this once. */
        default void onMark(Mode mode, int digit) {}

        default void onNoteClick(Coordinates cell, int digit) {}

        void onErase();

        default void onZero() {
            onErase();
        }
    }

    /** A picture beside what was read of it. */
    interface Photo {
        interface View {
            void setListener(Photo.EventListener listener);

            void render(PhotoState state);
        }

        interface EventListener extends BoardListener {
            void onButton(CardButton button);

            /** Presses the first button. */
            void onEnterKey();

            /** Makes the selected digit a given if it is an entry, and the other way round. */
            void onToggleGiven();

            void onTurn();

            void onToggleCorners();

            /** A corner has been moved to a place, in shares of the picture's width and height. */
            void onCorner(int corner, PhotoState.Place place);

            /** Goes on by so many grids. */
            void onGrid(int places);
        }
    }

    /** The frame around the screens. */
    interface Shell {
        interface View {
            void setListener(Shell.EventListener listener);

            void render(ShellState state);

            void copy(String text);

            void copyImage(byte[] png);

            Optional<Path> chooseFile();

            Optional<Path> chooseTarget(String fileName);
        }

        interface EventListener extends ImportListener {
            void onScreen(Screen screen);

            void onSheet(Sheet sheet);

            void onSettings(UnaryOperator<Settings> change);

            void onOpen();

            void onDismiss();

            void onWarningOffer();

            void onToastOffer();

            /** Returns whether the player was waiting for anything. */
            boolean onCancel();

            void onInvitation(boolean taken);

            void onFirstSteps();

            /** Leaves the choice of a new game for the screen that it was opened from. */
            void onBack();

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
            /** Chooses a kind or, while kinds are being mixed, adds it or takes it out. */
            void onVariant(Variant variant);

            void onToggleMixing();

            void onSize(int size);

            void onLevel(Level level);

            void onToggleRatings();

            void onRatings(RatingRange range);

            void onStart();

            void onButton(CardButton button);

            void onBack();
        }
    }

    /** Entering a puzzle. */
    interface Entry {
        interface View {
            void setListener(Entry.EventListener listener);

            void render(EntryState state);
        }

        interface EventListener extends BoardListener, CardListener, ImportListener {
            void onSize(int size);

            void onTool(EntryState.Tool tool);

            /** Turns rules for the whole grid on, or off if they all are. */
            void onSwitch(List<Clue> clues);

            /** Takes up the tool that draws a rule's clues. */
            void onRule(Rule rule);

            void onToggleSetter();

            void onSkip();

            void onBackspace();

            void onUndo();

            void onRedo();

            void onClear();

            void onTask(EntryState.Task task);

            void onCopyLine();

            void onCopyBase64();

            void onName(String name);

            void onEnterKey();

            void onPlay();
        }
    }

    /** The course, and its chapters. */
    interface Course {
        interface View {
            void setListener(Course.EventListener listener);

            void render(CourseState state);
        }

        interface EventListener {
            void onButton(CardButton button);

            /** Leaves an open chapter. */
            void onBack();
        }
    }

    /** A lesson or a drill. */
    interface Learn {
        interface View {
            void setListener(Learn.EventListener listener);

            void render(LessonState state);
        }

        interface EventListener extends BoardListener, CardListener {
            void onNudge();

            /** Lights up one digit's candidates, or none for 0. */
            void onFilter(int digit);
        }
    }

    /** The stored games. */
    interface Library {
        interface View {
            void setListener(Library.EventListener listener);

            void render(LibraryState state);
        }

        interface EventListener {
            void onPart(LibraryState.Part part);

            void onFilter(LibraryState.Filter filter);

            /** Opens the tile at a place in the list. */
            void onResume(int index);

            void onRename(UUID game, String name);

            void onDelete(UUID game);

            void onUndo();

            /** Leaves an open collection for the list of them. */
            void onBack();

            void onSheet(Sheet sheet);

            void onImport();
        }
    }

    /** A collection that is open in the library. A place is one among the puzzles that show. */
    interface Browser {
        interface View {
            void setListener(Browser.EventListener listener);

            void render(CollectionState state);
        }

        interface EventListener {
            void onArrange(CollectionState.Arrangement arrangement);

            void onChoose(int place);

            void onPlay();

            /** Chooses the puzzle with a number, or the next with some words in its name. Returns whether there is one. */
            boolean onGoTo(String wanted);

            /** The places in sight, without the last. */
            void onSight(int from, int to);
        }
    }

    /** Copying and saving puzzles for other programs. */
    interface Export {
        interface View {
            void setListener(Export.EventListener listener);

            void render(ExportState state);
        }

        interface EventListener {
            void onTarget(ExportState.Target target);

            void onCopy();

            void onSave();
        }
    }

    /** Printing to PDF. */
    interface Print {
        interface View {
            void setListener(Print.EventListener listener);

            void render(PrintState state);
        }

        interface EventListener {
            void onSource(PrintOrder.Source source);

            void onTitle(String title);

            void onSetup(PageSetup setup);

            void onBatch(int place, PrintOrder.Batch batch);

            void onAddBatch();

            void onRemoveBatch(int place);

            /** Turns the preview to a page, from 0, or to the nearest that there is. */
            void onPage(int page);

            void onPreviewHeight(int pixels);

            void onSave();

            void onPrint();

            void onCancel();

            void onClosed();
        }
    }

    /** The library's statistics. */
    interface Figures {
        interface View {
            void setListener(Figures.EventListener listener);

            void render(StatisticsState state);
        }

        interface EventListener {
            void onKind(GridKind kind);

            void onLine(int index);

            void onDrill(Technique technique);
        }
    }

    /** The daily puzzles and their calendar. */
    interface Daily {
        interface View {
            void setListener(Daily.EventListener listener);

            void render(DailyState state);
        }

        interface EventListener {
            void onDate(LocalDate date);

            /** Opens the calendar, or closes it. */
            void onCalendar(boolean open);

            void onPlay(DailyPuzzle puzzle);
        }
    }
}
