package dev.rivet.simulator.linux;

import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.FileSystem;
import dev.rivet.simulator.host.GuestClock;
import dev.rivet.simulator.memory.Memory;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/// One system call's arguments, and the memory that they point to. It stays valid while other
/// threads use the hart.
final class Call {
    private static final int ARGUMENTS = 6;

    private final Hart hart;
    private final long[] arguments;

    Call(Hart hart) {
        this.hart = hart;
        arguments = Arrays.copyOfRange(hart.registers(), Registers.A0, Registers.A0 + ARGUMENTS);
    }

    Memory memory() {
        return hart.memory();
    }

    boolean is32() {
        return hart.xlen() == Integer.SIZE;
    }

    int wordSize() {
        return hart.xlen() / Byte.SIZE;
    }

    /// An argument that is a pointer or a size.
    long word(int index) {
        return hart.address(arguments[index]);
    }

    int integer(int index) {
        return (int) arguments[index];
    }

    /// A 64-bit argument, which on RV32 takes the next register too.
    long wide(int index) {
        return is32() ? word(index) | word(index + 1) << Integer.SIZE : arguments[index];
    }

    String path(int index) {
        return FileSystem.decode(bytesOfString(index));
    }

    byte[] bytesOfString(int index) {
        var bytes = new ByteArrayOutputStream();
        for (long at = word(index); bytes.size() < FileSystem.PATH_MAX; at++) {
            byte next = memory().load8(at);
            if (next == 0) {
                return bytes.toByteArray();
            }
            bytes.write(next);
        }
        throw Errno.ENAMETOOLONG.error();
    }

    /// The word at an index of the array or structure at `address`.
    long loadWord(long address, int index) {
        return hart.address(memory().load(address + (long) index * wordSize(), wordSize()));
    }

    /// A `timespec` in nanoseconds. Both fields take 64 bits, also on RV32.
    long loadTime(long address) {
        long seconds = memory().load64(address);
        long nanos = memory().load(address + Long.BYTES, wordSize());
        Errno.EINVAL.unless(seconds >= 0 && nanos >= 0 && nanos < GuestClock.NANOS_PER_SECOND);
        return nanos(seconds, nanos);
    }

    /// A time too far off to matter is cut, so that sums of times cannot overflow.
    static long nanos(long seconds, long nanos) {
        return Math.min(seconds, 1L << Integer.SIZE) * GuestClock.NANOS_PER_SECOND + nanos;
    }

    Struct struct(int size) {
        return new Struct(size, wordSize());
    }

    /// Stores a result where an argument points, and returns 0 for success.
    long give(int index, Struct result) {
        memory().write(word(index), result.bytes());
        return 0;
    }

    /// The same, for an argument that may be null.
    long offer(int index, Struct result) {
        return word(index) == 0 ? 0 : give(index, result);
    }
}
