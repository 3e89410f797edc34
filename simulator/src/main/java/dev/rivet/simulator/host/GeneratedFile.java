package dev.rivet.simulator.host;

import java.nio.ByteBuffer;

/// A read-only file that the simulator makes up, such as `/proc/self/maps`.
public final class GeneratedFile extends OpenFile {
    private final byte[] bytes;
    private int position;

    public GeneratedFile(byte[] bytes) {
        super(OpenFlags.READ_ONLY);
        this.bytes = bytes.clone();
    }

    @Override
    public int read(ByteBuffer target) {
        int count = Math.min(target.remaining(), bytes.length - position);
        target.put(bytes, position, count);
        position += count;
        return count;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public void seek(long target) {
        position = (int) Math.min(target, bytes.length);
    }

    @Override
    public FileStatus status() {
        return FileStatus.synthetic(FileStatus.REGULAR).withSize(bytes.length);
    }
}
