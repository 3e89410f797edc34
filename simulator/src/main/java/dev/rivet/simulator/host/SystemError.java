package dev.rivet.simulator.host;

/// A guest's request failed, and the guest is to be told why.
public final class SystemError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Errno errno;

    SystemError(Errno errno) {
        super(errno.name(), null, false, false);
        this.errno = errno;
    }

    public Errno errno() {
        return errno;
    }
}
