package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.machine.Signal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Signals that were sent and not yet handled. Only real-time signals queue up.
final class PendingSignals {
    private static final int LIMIT = 4096;

    private final List<SignalInfo> queue = new ArrayList<>();
    private long set;

    long set() {
        return set;
    }

    void add(SignalInfo info) {
        if (info.signal() >= Signal.FIRST_REAL_TIME) {
            Errno.EAGAIN.unless(queue.size() < LIMIT);
        } else if ((set & Signal.bit(info.signal())) != 0) {
            return;
        }
        queue.add(info);
        set |= Signal.bit(info.signal());
    }

    /// Removes and returns the oldest of the lowest-numbered signal in a set.
    @Nullable SignalInfo take(long among) {
        long lowest = Long.lowestOneBit(set & among);
        SignalInfo taken = null;
        set = 0;
        for (var waiting = queue.iterator(); waiting.hasNext(); ) {
            SignalInfo info = waiting.next();
            if (taken == null && Signal.bit(info.signal()) == lowest) {
                taken = info;
                waiting.remove();
            } else {
                set |= Signal.bit(info.signal());
            }
        }
        return taken;
    }

    void discard(int signal) {
        queue.removeIf(info -> info.signal() == signal);
        set &= ~Signal.bit(signal);
    }
}
