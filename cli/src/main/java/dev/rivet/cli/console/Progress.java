package dev.rivet.cli.console;

/// A progress bar, or a line of status, on standard error. It shows only on a terminal.
public final class Progress {
    private static final int WIDTH = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final Console console;
    private final long total;

    private long done;
    private boolean showing;

    public Progress(Console console, long total) {
        this.console = console;
        this.total = total;
    }

    /// For work whose amount is not known, which calls [#show].
    public Progress(Console console) {
        this(console, 0);
    }

    /// Counts one more job as done. After the last, the bar goes.
    public synchronized void step() {
        done++;
        if (done == total) {
            clear();
        } else {
            int filled = (int) (WIDTH * done / total);
            show("[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total);
        }
    }

    /// Replaces what is showing.
    public synchronized void show(String status) {
        if (console.isTerminal()) {
            console.err().print(ERASE_LINE + status);
            showing = true;
        }
    }

    /// Call this before printing anything else.
    public synchronized void clear() {
        if (showing) {
            console.err().print(ERASE_LINE);
            showing = false;
        }
    }
}
