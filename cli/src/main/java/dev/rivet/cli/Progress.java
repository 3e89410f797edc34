package dev.rivet.cli;

/// A progress bar on standard error. It shows only on a terminal.
final class Progress {
    private static final int WIDTH = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final Console console;
    private final long total;
    private final boolean enabled;
    private long done;
    private boolean showing;

    Progress(Console console, long total) {
        this.console = console;
        this.total = total;
        this.enabled = total > 1 && console.isTerminal();
    }

    /// Counts one more job as done.
    synchronized void step() {
        done++;
        if (enabled) {
            int filled = (int) (WIDTH * done / total);
            String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
            console.err().print(ERASE_LINE + "[" + bar + "] " + done + "/" + total);
            showing = true;
        }
    }

    /// Call this before printing anything else.
    synchronized void clear() {
        if (showing) {
            console.err().print(ERASE_LINE);
            showing = false;
        }
    }
}
