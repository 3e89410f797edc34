package dev.rivet.simulator.host;

import dev.rivet.simulator.trap.Trap;
import java.io.IOException;

/// One try at a guest's request to the host.
@FunctionalInterface
public interface Attempt {
    /// The result of a request that cannot finish yet.
    long BLOCKED = Long.MIN_VALUE;

    long run() throws IOException;

    /// What [#run] returns, or for a failure the negated error number.
    default long result() {
        try {
            return run();
        } catch (SystemError e) {
            return e.errno().asResult();
        } catch (IOException e) {
            return Errno.of(e).asResult();
        } catch (Trap badPointer) {
            return Errno.EFAULT.asResult();
        }
    }
}
