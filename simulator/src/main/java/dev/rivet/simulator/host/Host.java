package dev.rivet.simulator.host;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/// One run's view of the host. Descriptors 0, 1 and 2 start out as the standard streams.
public final class Host implements AutoCloseable {
    private final Descriptors descriptors = new Descriptors();
    private final FileAccess access;
    private final GuestClock clock;
    private final SplittableRandom random;
    private final Notes notes;
    private final OpenFile input;
    private final OpenFile output;
    private final OpenFile errors;
    private @Nullable FileSystem files;

    public Host(Streams streams, FileAccess access, GuestClock clock, long seed, Notes notes)
            throws IOException {
        this.access = access;
        this.clock = clock;
        this.notes = notes;
        random = new SplittableRandom(seed);
        input = new StandardInput(streams.in(), new Terminal(0, streams.inherited()));
        output = new StandardOutput(streams.out(), new Terminal(1, streams.inherited()));
        errors = new StandardOutput(streams.err(), new Terminal(2, streams.inherited()));
        descriptors.put(0, input, false);
        descriptors.put(1, output, false);
        descriptors.put(2, errors, false);
        // A bad folder is the user's error, and must not wait until the guest needs it.
        boolean grantsNothing = access.folders().isEmpty() && access.sysroot() == null;
        files = grantsNothing ? null : new FileSystem(access, notes);
    }

    public Descriptors descriptors() {
        return descriptors;
    }

    public FileSystem files() {
        if (files == null) {
            files = new FileSystem(access, notes);
        }
        return files;
    }

    public GuestClock clock() {
        return clock;
    }

    public Notes notes() {
        return notes;
    }

    /// Bytes that depend only on the run's seed.
    public byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }

    /// Opens a path with [OpenFlags], and returns its new descriptor.
    public int open(String path, int flags, int mode) throws IOException {
        int descriptor = descriptors.nextFree(0);
        OpenFile device = device(path, flags);
        OpenFile file = device != null ? device : files().open(path, flags, mode);
        return descriptors.put(descriptor, file, (flags & OpenFlags.CLOSE_ON_EXEC) != 0);
    }

    public FileStatus status(String path, boolean follow) throws IOException {
        OpenFile device = device(path, OpenFlags.READ_ONLY);
        return device != null ? device.status() : files().status(path, follow);
    }

    /// Devices are simulated, so every guest may have them.
    public @Nullable OpenFile device(String path, int flags) {
        return switch (path) {
            case "/dev/null" -> new Device(flags, _ -> {});
            case "/dev/zero" -> new Device(flags, bytes -> bytes.put(new byte[bytes.remaining()]));
            case "/dev/random", "/dev/urandom" -> new Device(flags, this::fillRandomly);
            case "/dev/stdin" -> input;
            case "/dev/stdout" -> output;
            case "/dev/stderr" -> errors;
            default -> null;
        };
    }

    private void fillRandomly(ByteBuffer bytes) {
        bytes.put(randomBytes(bytes.remaining()));
    }

    /// Tells the user of files that will not outlast the run.
    public void noteLeftovers() {
        if (files != null) {
            files.noteLeftovers();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            descriptors.closeAll();
        } finally {
            if (files != null) {
                files.close();
            }
        }
    }
}
