package dev.rivet.simulator.bare;

import dev.rivet.simulator.host.Descriptors;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.FileSystem;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.SystemError;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Halt;
import dev.rivet.simulator.machine.Signal;
import dev.rivet.simulator.memory.Memory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/// The input and output that HTIF and semihosting share. The whole machine waits for each call.
final class HostCalls {
    private static final int CHUNK = 1 << 16;
    private static final int INPUT = 0;
    private static final int OUTPUT = 1;

    private final Board board;
    private final Memory memory;
    private final Descriptors descriptors;

    /// Console output comes a character at a time, which is too slow to pass on like that.
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    HostCalls(Board board) {
        this.board = board;
        memory = board.hart().memory();
        descriptors = board.host().descriptors();
    }

    void putCharacter(int character) throws IOException {
        line.write(character);
        if (character == '\n' || line.size() >= CHUNK) {
            flush();
        }
    }

    /// Returns -1 at the end of input.
    int getCharacter() throws IOException {
        ByteBuffer one = ByteBuffer.allocate(1);
        return read(descriptors.forReading(INPUT), one) == 0 ? -1 : Byte.toUnsignedInt(one.get(0));
    }

    void flush() throws IOException {
        if (line.size() > 0) {
            byte[] bytes = line.toByteArray();
            line.reset();
            write(descriptors.forWriting(OUTPUT), bytes);
        }
    }

    /// Returns how many bytes were read.
    long read(int descriptor, long address, long length) throws IOException {
        OpenFile file = descriptors.forReading(descriptor);
        memory.require(address, length, Memory.WRITE);
        long done = 0;
        for (int count = CHUNK; done < length && count == CHUNK; done += count) {
            ByteBuffer chunk = ByteBuffer.allocate((int) Math.min(CHUNK, length - done));
            count = read(file, chunk);
            memory.write(address + done, chunk.array(), 0, count);
        }
        return done;
    }

    /// Writes all the bytes, and returns their number.
    long write(int descriptor, long address, long length) throws IOException {
        OpenFile file = descriptors.forWriting(descriptor);
        memory.require(address, length, Memory.READ);
        flush();
        for (long done = 0; done < length; done += CHUNK) {
            write(file, memory.read(address + done, (int) Math.min(CHUNK, length - done)));
        }
        return length;
    }

    String path(long address, long length) {
        Errno.ENAMETOOLONG.unless(length >= 0 && length < FileSystem.PATH_MAX);
        return FileSystem.decode(memory.read(address, (int) length));
    }

    private int read(OpenFile file, ByteBuffer target) throws IOException {
        flush();
        board.watchdog().await(() -> file.canRead(target.remaining()));
        return file.read(target);
    }

    /// A bare program has no SIGPIPE, and would print on for ever.
    private static void write(OpenFile file, byte[] bytes) throws IOException {
        try {
            for (int done = 0; done < bytes.length; ) {
                done += file.write(ByteBuffer.wrap(bytes, done, bytes.length - done));
            }
        } catch (SystemError e) {
            throw e.errno() == Errno.EPIPE ? Halt.killed(Signal.PIPE) : e;
        }
    }
}
