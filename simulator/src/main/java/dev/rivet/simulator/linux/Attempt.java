package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.SystemError;
import dev.rivet.simulator.trap.Trap;
import java.io.IOException;

/// One try at a system call.
@FunctionalInterface
interface Attempt {
    /// The result of a call that cannot finish yet.
    long BLOCKED = Long.MIN_VALUE;

    long run() throws IOException;

    /// What the guest gets in `a0`, or [#BLOCKED].
    default long result() {
        try {
            return run();
        } catch (SystemError e) {
            return failure(e.errno());
        } catch (IOException e) {
            return failure(Errno.of(e));
        } catch (Trap badPointer) {
            return failure(Errno.EFAULT);
        }
    }

    static long failure(Errno errno) {
        return -errno.number();
    }
}
