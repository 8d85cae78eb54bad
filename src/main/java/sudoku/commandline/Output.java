package sudoku.commandline;

import sudoku.problemdomain.text.Term;

/** Prints results as they come. It keeps the exit status, and shows a watching person that long work is moving. */
final class Output implements AutoCloseable {
    private static final long FLUSH_NANOS = 100_000_000;
    private static final long QUIET_NANOS = 2_000_000_000;
    private static final int BAR = 30;

    private final Terminal terminal;
    private final long total;
    private final long started = System.nanoTime();
    private long flushed = started;
    private long done;
    private int progressWidth;
    private boolean shortfall;
    private boolean closed;

    /** The total is 0 where it is not known. */
    Output(Terminal terminal, long total) {
        this.terminal = terminal;
        this.total = total;
    }

    void print(Answer answer) {
        clearProgress();
        answer.lines().forEach(terminal::print);
        shortfall |= answer.shortfall();
        done++;
        long now = System.nanoTime();
        if (now - flushed > FLUSH_NANOS) {
            flushed = now;
            flush();
            if (terminal.interactive() && now - started > QUIET_NANOS) {
                showProgress();
            }
        }
    }

    void flush() {
        closed = terminal.out().checkError();
    }

    /** False once nobody is reading, as when output is piped to {@code head}. */
    boolean isWanted() {
        return !closed;
    }

    int status() {
        return shortfall ? Exit.SHORTFALL : Exit.DONE;
    }

    @Override
    public void close() {
        clearProgress();
    }

    private void showProgress() {
        int filled = total == 0 ? 0 : (int) (done * BAR / total);
        String bar = total == 0 ? "" : "[" + "#".repeat(filled) + " ".repeat(BAR - filled) + "] ";
        String text = bar + terminal.wording().text("command.progress", Term.count(done));
        terminal.err().print(text + "\r");
        terminal.err().flush();
        progressWidth = text.length();
    }

    private void clearProgress() {
        if (progressWidth > 0) {
            terminal.err().print(" ".repeat(progressWidth) + "\r");
            terminal.err().flush();
            progressWidth = 0;
        }
    }
}
