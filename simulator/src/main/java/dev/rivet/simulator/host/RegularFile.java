package dev.rivet.simulator.host;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/// An open host file.
final class RegularFile extends OpenFile {
    private final FileChannel channel;
    private final String guestPath;
    private final Path hostPath;
    private final FileStatus whenOpened;
    private final @Nullable PrivateTmp tmp;

    /// @param tmp what bounds its growth, if anything does
    RegularFile(
            int flags,
            FileChannel channel,
            String guestPath,
            Path hostPath,
            @Nullable PrivateTmp tmp)
            throws IOException {
        super(flags);
        this.channel = channel;
        this.guestPath = guestPath;
        this.hostPath = hostPath;
        this.tmp = tmp;
        whenOpened = FileStatus.of(hostPath);
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        return Math.max(0, channel.read(target));
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        // Java cannot open one channel both to append and to read.
        if ((flags() & OpenFlags.APPEND) != 0) {
            channel.position(channel.size());
        }
        if (tmp != null) {
            tmp.grow(Math.max(0, channel.position() - channel.size() + source.remaining()));
        }
        return channel.write(source);
    }

    @Override
    public long position() throws IOException {
        return channel.position();
    }

    @Override
    public void seek(long position) throws IOException {
        channel.position(position);
    }

    @Override
    public void truncate(long size) throws IOException {
        long position = channel.position();
        if (size > channel.size()) {
            if (tmp != null) {
                tmp.grow(size - channel.size());
            }
            channel.write(ByteBuffer.allocate(1), size - 1);
        } else {
            channel.truncate(size).position(position);
        }
    }

    @Override
    public void synchronize() throws IOException {
        channel.force(true);
    }

    /// Java has no `fstat`, and the path may by now name another file or none.
    @Override
    public FileStatus status() throws IOException {
        try {
            FileStatus now = FileStatus.of(hostPath);
            return now.inode() == whenOpened.inode() ? now : whenOpened.withSize(channel.size());
        } catch (NoSuchFileException e) {
            return whenOpened.withSize(channel.size());
        }
    }

    @Override
    public String path() {
        return guestPath;
    }

    @Override
    protected void close() throws IOException {
        channel.close();
    }
}
