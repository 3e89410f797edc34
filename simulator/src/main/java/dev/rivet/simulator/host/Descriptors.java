package dev.rivet.simulator.host;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// A guest's file descriptors.
public final class Descriptors {
    public static final int LIMIT = 1024;

    private final Map<Integer, OpenFile> files = new HashMap<>();
    private final BitSet used = new BitSet();
    private final BitSet closeOnExec = new BitSet();

    public boolean isOpen(int descriptor) {
        return files.containsKey(descriptor);
    }

    public OpenFile get(int descriptor) {
        OpenFile file = files.get(descriptor);
        if (file == null) {
            throw Errno.EBADF.error();
        }
        return file;
    }

    public OpenFile forReading(int descriptor) {
        OpenFile file = get(descriptor);
        Errno.EBADF.unless(OpenFlags.reads(file.flags()));
        return file;
    }

    public OpenFile forWriting(int descriptor) {
        OpenFile file = get(descriptor);
        Errno.EBADF.unless(OpenFlags.writes(file.flags()));
        return file;
    }

    /// The lowest unused descriptor from `lowest` on.
    public int nextFree(int lowest) {
        int descriptor = used.nextClearBit(lowest);
        Errno.EMFILE.unless(descriptor < LIMIT);
        return descriptor;
    }

    /// Makes a descriptor name this file, closing any that it named before, and returns it.
    public int put(int descriptor, OpenFile file, boolean closesOnExec) throws IOException {
        Errno.EBADF.unless(descriptor >= 0 && descriptor < LIMIT);
        file.retain();
        OpenFile replaced = files.put(descriptor, file);
        used.set(descriptor);
        closeOnExec.set(descriptor, closesOnExec);
        if (replaced != null) {
            replaced.release();
        }
        return descriptor;
    }

    public boolean closesOnExec(int descriptor) {
        return closeOnExec.get(descriptor);
    }

    public void close(int descriptor) throws IOException {
        OpenFile file = get(descriptor);
        files.remove(descriptor);
        used.clear(descriptor);
        file.release();
    }

    void closeAll() throws IOException {
        for (int descriptor : List.copyOf(files.keySet())) {
            close(descriptor);
        }
    }
}
