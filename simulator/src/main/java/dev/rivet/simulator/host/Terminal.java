package dev.rivet.simulator.host;

import java.io.IOException;
import java.nio.file.Path;

/// Finds out whether one of this process's standard streams is a terminal.
///
/// @param inherited whether the guest has that stream at all
public record Terminal(int descriptor, boolean inherited) {
    public boolean isAttached() {
        if (!inherited) {
            return false;
        }
        // Java's Console only answers for input and output together.
        try {
            String device = Path.of("/dev/fd/" + descriptor).toRealPath().toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return false; // A pipe has no path.
        }
    }
}
