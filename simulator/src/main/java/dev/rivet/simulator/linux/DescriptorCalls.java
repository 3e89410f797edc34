package dev.rivet.simulator.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.Bytes;
import dev.rivet.simulator.host.Descriptors;
import dev.rivet.simulator.host.Directory;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.OpenFlags;
import java.io.IOException;

/// The system calls on open files, other than those that move data.
final class DescriptorCalls {
    private static final int SEEK_SET = 0;
    private static final int SEEK_CUR = 1;
    private static final int SEEK_END = 2;

    private static final int F_DUPFD = 0;
    private static final int F_GETFD = 1;
    private static final int F_SETFD = 2;
    private static final int F_GETFL = 3;
    private static final int F_SETFL = 4;
    private static final int F_GETLK = 5;
    private static final int F_SETLK = 6;
    private static final int F_SETLKW = 7;
    private static final int F_GETLK64 = 12;
    private static final int F_SETLK64 = 13;
    private static final int F_SETLKW64 = 14;
    private static final int F_DUPFD_CLOEXEC = 1030;
    private static final int F_UNLCK = 2;
    private static final int CHANGEABLE_FLAGS = OpenFlags.APPEND | OpenFlags.NONBLOCK;

    private static final int TCGETS = 0x5401;
    private static final int TCSETS = 0x5402;
    private static final int TCSETSW = 0x5403;
    private static final int TCSETSF = 0x5404;
    private static final int TIOCGWINSZ = 0x5413;
    private static final int TERMIOS_SIZE = 36;

    /// The fixed part of a `linux_dirent64`, before its name.
    private static final int ENTRY_HEADER = 19;

    private final Descriptors descriptors;

    /// The guest's terminal settings, at first those of `stty sane`. The host's stay as they are.
    private byte[] termios =
            new Struct(TERMIOS_SIZE, 0)
                    .u32(0x500)
                    .u32(0x5)
                    .u32(0xbf)
                    .u32(0x8a3b)
                    .text("\0\3\34\177\25\4\0\1\0\21\23\32", 0)
                    .bytes();

    DescriptorCalls(Descriptors descriptors) {
        this.descriptors = descriptors;
    }

    long close(Call call) throws IOException {
        descriptors.close(call.integer(0));
        return 0;
    }

    long duplicate(Call call) throws IOException {
        return descriptors.put(descriptors.nextFree(0), file(call), false);
    }

    /// `dup3(old, new, flags)`
    long duplicateTo(Call call) throws IOException {
        Errno.EINVAL.unless(call.integer(0) != call.integer(1));
        return descriptors.put(call.integer(1), file(call), closesOnExec(call.integer(2)));
    }

    /// `pipe2(descriptors, flags)`
    long pipe(Call call) throws IOException {
        int reading = descriptors.nextFree(0);
        int writing = descriptors.nextFree(reading + 1);
        call.give(0, call.struct(2 * Integer.BYTES).u32(reading).u32(writing));
        int flags = call.integer(1);
        var pipe = new Pipe();
        descriptors.put(reading, pipe.reader(flags & OpenFlags.NONBLOCK), closesOnExec(flags));
        descriptors.put(writing, pipe.writer(flags & OpenFlags.NONBLOCK), closesOnExec(flags));
        return 0;
    }

    /// `lseek(descriptor, offset, whence)`, or on RV32 `llseek(descriptor, high, low, result,
    /// whence)`.
    long seek(Call call) throws IOException {
        OpenFile file = file(call);
        long offset = call.is32() ? call.word(1) << Integer.SIZE | call.word(2) : call.word(1);
        long current = file.position();
        long position =
                switch (call.integer(call.is32() ? 4 : 2)) {
                    case SEEK_SET -> offset;
                    case SEEK_CUR -> current + offset;
                    case SEEK_END -> file.status().size() + offset;
                    default -> throw Errno.EINVAL.error();
                };
        Errno.EINVAL.unless(position >= 0);
        file.seek(position);
        return call.is32() ? call.give(3, call.struct(Long.BYTES).u64(position)) : position;
    }

    long truncate(Call call) throws IOException {
        Errno.EINVAL.unless(call.wide(1) >= 0 && OpenFlags.writes(file(call).flags()));
        file(call).truncate(call.wide(1));
        return 0;
    }

    long synchronize(Call call) throws IOException {
        file(call).synchronize();
        return 0;
    }

    /// For a call that only checks its descriptor: advice, or a lock that no other process
    /// contests.
    long accept(Call call) {
        Errno.EBADF.unless(descriptors.isOpen(call.integer(0)));
        return 0;
    }

    /// `fcntl(descriptor, command, argument)`
    long control(Call call) throws IOException {
        OpenFile file = file(call);
        int command = call.integer(1);
        int argument = call.integer(2);
        switch (command) {
            case F_DUPFD, F_DUPFD_CLOEXEC -> {
                Errno.EINVAL.unless(argument >= 0 && argument < Descriptors.LIMIT);
                return descriptors.put(descriptors.nextFree(argument), file, command != F_DUPFD);
            }
            case F_GETFD -> {
                return descriptors.closesOnExec(call.integer(0)) ? 1 : 0;
            }
            case F_GETFL -> {
                return file.flags() & (OpenFlags.ACCESS_MODE | CHANGEABLE_FLAGS);
            }
            case F_SETFD -> descriptors.put(call.integer(0), file, (argument & 1) != 0);
            case F_SETFL ->
                    file.setFlags(
                            (file.flags() & ~CHANGEABLE_FLAGS) | (argument & CHANGEABLE_FLAGS));
            case F_GETLK, F_GETLK64 -> call.memory().store16(call.word(2), F_UNLCK);
            case F_SETLK, F_SETLKW, F_SETLK64, F_SETLKW64 -> {}
            default -> throw Errno.EINVAL.error();
        }
        return 0;
    }

    /// `ioctl(descriptor, request, argument)`
    long controlDevice(Call call) {
        Errno.ENOTTY.unless(file(call).isTerminal());
        switch (call.integer(1)) {
            case TCGETS -> call.memory().write(call.word(2), termios);
            case TCSETS, TCSETSW, TCSETSF ->
                    termios = call.memory().read(call.word(2), TERMIOS_SIZE);
            case TIOCGWINSZ -> call.give(2, call.struct(Long.BYTES).u16(24).u16(80));
            default -> throw Errno.ENOTTY.error();
        }
        return 0;
    }

    /// `getdents64(descriptor, buffer, size)`
    long readFolder(Call call) throws IOException {
        if (!(file(call) instanceof Directory folder)) {
            throw Errno.ENOTDIR.error();
        }
        long used = 0;
        for (var entry = folder.current(); entry != null; entry = folder.current()) {
            int nameSize = entry.name().getBytes(UTF_8).length + 1;
            int size = (int) Bytes.alignUp(ENTRY_HEADER + nameSize, Long.BYTES);
            if (used + size > call.word(2)) {
                Errno.EINVAL.unless(used > 0);
                break;
            }
            long next = folder.position() + 1;
            Struct record = call.struct(size).u64(entry.status().inode()).u64(next).u16(size);
            record.u8(entry.status().type() >> 12).text(entry.name(), nameSize);
            call.memory().write(call.word(1) + used, record.bytes());
            folder.seek(next);
            used += size;
        }
        return used;
    }

    private OpenFile file(Call call) {
        return descriptors.get(call.integer(0));
    }

    private static boolean closesOnExec(int flags) {
        return (flags & OpenFlags.CLOSE_ON_EXEC) != 0;
    }
}
