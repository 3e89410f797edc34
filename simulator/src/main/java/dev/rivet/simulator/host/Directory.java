package dev.rivet.simulator.host;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// An open folder. It is listed when its first entry is asked for, and again after a rewind.
public final class Directory extends OpenFile {
    private final FileSystem files;
    private final String path;
    private @Nullable List<Entry> entries;
    private long position;

    public record Entry(String name, FileStatus status) {}

    Directory(int flags, FileSystem files, String path) {
        super(flags);
        this.files = files;
        this.path = path;
    }

    /// The entry at the current position, or null at the end.
    public @Nullable Entry current() throws IOException {
        if (entries == null) {
            entries = files.list(path);
        }
        return position < entries.size() ? entries.get((int) position) : null;
    }

    @Override
    public int read(ByteBuffer target) {
        throw Errno.EISDIR.error();
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public void seek(long target) {
        position = target;
        if (target == 0) {
            entries = null;
        }
    }

    /// Java cannot flush a folder on every host, and its files are flushed one by one.
    @Override
    public void synchronize() {}

    @Override
    public FileStatus status() throws IOException {
        return files.status(path, true);
    }

    @Override
    public String path() {
        return path;
    }
}
