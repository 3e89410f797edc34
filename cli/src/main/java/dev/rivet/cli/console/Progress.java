package dev.rivet.cli.console;

/// A progress bar on standard error. It shows only on a terminal.
public final class Progress {
    private static final int WIDTH = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final Console console;
    private final long total;
    private final boolean enabled;
    private long done;
    private boolean showing;

    public Progress(Console console, long total) {
        this.console = console;
        this.total = total;
        this.enabled = total > 1 && console.isTerminal();
    }

    /// Counts one more job as done. After the last, the bar goes.
    public synchronized void step() {
        done++;
        if (done == total) {
            clear();
        } else if (enabled) {
            int filled = (int) (WIDTH * done / total);
            String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
            console.err().print(ERASE_LINE + "[" + bar + "] " + done + "/" + total);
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
