package dev.rivet.simulator.host;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/// `/dev/null` and its kin: writes vanish, and reads never end or never start.
final class Device extends OpenFile {
    private final Consumer<ByteBuffer> source;

    /// @param source fills a buffer, or leaves it empty
    Device(int flags, Consumer<ByteBuffer> source) {
        super(flags);
        this.source = source;
    }

    @Override
    public int read(ByteBuffer target) {
        source.accept(target);
        return target.position();
    }

    @Override
    public int write(ByteBuffer bytes) {
        return bytes.remaining();
    }

    @Override
    public long position() {
        return 0;
    }

    @Override
    public void seek(long position) {}

    @Override
    public FileStatus status() {
        return FileStatus.synthetic(FileStatus.CHARACTER_DEVICE);
    }
}
