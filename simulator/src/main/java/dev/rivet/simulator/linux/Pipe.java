package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.OpenFlags;
import java.nio.ByteBuffer;

/// A pipe between a guest's own threads.
final class Pipe {
    private static final int CAPACITY = 1 << 16;

    /// A write of up to this many bytes is never split.
    private static final int ATOMIC_SIZE = 4096;

    /// Its position is the number of bytes in the pipe.
    private final ByteBuffer contents = ByteBuffer.allocate(CAPACITY);

    private boolean oneEndClosed;

    OpenFile reader(int flags) {
        return new End(flags | OpenFlags.READ_ONLY);
    }

    OpenFile writer(int flags) {
        return new End(flags | OpenFlags.WRITE_ONLY);
    }

    private final class End extends OpenFile {
        End(int flags) {
            super(flags);
        }

        @Override
        public boolean canRead(int wanted) {
            return contents.position() > 0 || oneEndClosed;
        }

        @Override
        public boolean canWrite() {
            return contents.remaining() >= ATOMIC_SIZE || oneEndClosed;
        }

        @Override
        public boolean isHungUp() {
            return oneEndClosed;
        }

        @Override
        public int read(ByteBuffer target) {
            int count = Math.min(target.remaining(), contents.position());
            target.put(contents.array(), 0, count);
            contents.flip().position(count).compact();
            return count;
        }

        @Override
        public int write(ByteBuffer source) {
            Errno.EPIPE.unless(!oneEndClosed);
            int count = Math.min(source.remaining(), contents.remaining());
            contents.put(source.slice(source.position(), count));
            return count;
        }

        @Override
        protected void close() {
            oneEndClosed = true;
        }
    }
}
