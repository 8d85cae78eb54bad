package sudoku.persistence;

import java.io.IOException;
import java.util.function.Function;
import sudoku.problemdomain.storage.DiskFaults;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.text.Message;

/** Runs the store's work so that whoever asked hears of any failure. At the start there is no window until they have. */
final class Attempts {
    /** Work on the disk. */
    interface Work<T> {
        T run() throws IOException;
    }

    private Attempts() {}

    static <T> T orElse(Work<T> work, Function<Message, T> failed) {
        try {
            return work.run();
        } catch (WriteRefusedException e) {
            return failed.apply(e.reason());
        } catch (IOException e) {
            return failed.apply(DiskFaults.reason(e));
        } catch (OutOfMemoryError e) {
            return failed.apply(Message.of("disk.memory"));
        } catch (RuntimeException | Error e) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            return failed.apply(Message.of("disk.fault"));
        }
    }

    static <T> Loaded<T> load(Work<Loaded<T>> read) {
        return orElse(read, Attempts::inaccessible);
    }

    static <T> Loaded<T> inaccessible(Message reason) {
        return Loaded.failed(new Loaded.Trouble.Inaccessible(reason));
    }
}
