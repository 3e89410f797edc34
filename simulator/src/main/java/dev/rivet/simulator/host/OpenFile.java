package dev.rivet.simulator.host;

import java.io.IOException;
import java.nio.ByteBuffer;

/// An open file description, which several descriptors may share. By default it behaves as a pipe
/// that is always ready, and refuses whatever a subclass does not provide.
///
/// No method blocks for long: ask [#canRead] or [#canWrite] first.
public abstract class OpenFile {
    private int flags;
    private int descriptors;

    protected OpenFile(int flags) {
        this.flags = flags;
    }

    /// [OpenFlags], as given at opening or changed since.
    public final int flags() {
        return flags;
    }

    public final void setFlags(int flags) {
        this.flags = flags;
    }

    /// Whether a read of up to `wanted` bytes would give some, or find the end.
    public boolean canRead(int wanted) {
        return true;
    }

    public boolean canWrite() {
        return true;
    }

    /// Whether the other end of a pipe is closed.
    public boolean isHungUp() {
        return false;
    }

    /// Whether something outside the guest can make it ready.
    public boolean isExternal() {
        return false;
    }

    public boolean isTerminal() {
        return false;
    }

    /// Returns the number of bytes read, which is 0 at the end.
    public int read(ByteBuffer target) throws IOException {
        throw Errno.EBADF.error();
    }

    public int write(ByteBuffer source) throws IOException {
        throw Errno.EBADF.error();
    }

    /// Fills the buffer from an offset, as far as the file goes, and leaves the position alone.
    public final void readAt(ByteBuffer target, long offset) throws IOException {
        long position = position();
        seek(offset);
        while (target.hasRemaining() && read(target) > 0) {
            // Each read makes progress.
        }
        seek(position);
    }

    /// Writes at an offset, even with `O_APPEND`, and leaves the position alone.
    public final void writeAt(ByteBuffer source, long offset) throws IOException {
        long position = position();
        int given = flags;
        flags &= ~OpenFlags.APPEND;
        try {
            seek(offset);
            write(source);
        } finally {
            flags = given;
            seek(position);
        }
    }

    /// The whole of a file that is small enough to be a program.
    public final byte[] readAll() throws IOException {
        long size = status().size();
        Errno.EFBIG.unless(size < 1 << 30);
        ByteBuffer contents = ByteBuffer.allocate((int) size);
        readAt(contents, 0);
        return contents.array();
    }

    public long position() throws IOException {
        throw Errno.ESPIPE.error();
    }

    public void seek(long position) throws IOException {
        throw Errno.ESPIPE.error();
    }

    public void truncate(long size) throws IOException {
        throw Errno.EINVAL.error();
    }

    /// Makes sure that what was written has reached the disk.
    public void synchronize() throws IOException {
        throw Errno.EINVAL.error();
    }

    public FileStatus status() throws IOException {
        return FileStatus.synthetic(isTerminal() ? FileStatus.CHARACTER_DEVICE : FileStatus.PIPE);
    }

    /// The absolute guest path by which it was opened.
    public String path() {
        throw Errno.ENOTDIR.error();
    }

    /// Counts one more user, who must later call [#release].
    public final void retain() {
        descriptors++;
    }

    public final void release() throws IOException {
        if (--descriptors == 0) {
            close();
        }
    }

    protected void close() throws IOException {}
}
