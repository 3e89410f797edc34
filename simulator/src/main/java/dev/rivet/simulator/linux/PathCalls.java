package dev.rivet.simulator.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.elf.Executable;
import dev.rivet.simulator.host.Descriptors;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.FileStatus;
import dev.rivet.simulator.host.FileSystem;
import dev.rivet.simulator.host.GeneratedFile;
import dev.rivet.simulator.host.Host;
import dev.rivet.simulator.host.OpenFlags;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.memory.Memory;
import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/// The system calls that take paths. In most, a folder's descriptor comes before each path, and
/// says where a relative one starts.
final class PathCalls {
    private static final int AT_FDCWD = -100;
    private static final int AT_SYMLINK_NOFOLLOW = 0x100;
    private static final int AT_REMOVEDIR = 0x200;
    private static final int AT_SYMLINK_FOLLOW = 0x400;
    private static final int AT_EMPTY_PATH = 0x1000;
    private static final int X_OK = 1;
    private static final int W_OK = 2;
    private static final int RENAME_NOREPLACE = 1;
    private static final int UTIME_NOW = (1 << 30) - 1;
    private static final int UTIME_OMIT = (1 << 30) - 2;
    private static final int STAT_SIZE = 128;
    private static final int STATX_SIZE = 256;
    private static final int STATX_BASIC_STATS = 0x7ff;
    private static final int BLOCK_SIZE = 512;
    private static final String OWN_PROGRAM = "/proc/self/exe";

    private final Host host;
    private final Descriptors descriptors;
    private final MemoryCalls mappings;
    private final Executable program;
    private final String programPath;

    PathCalls(Board board, MemoryCalls mappings) {
        this.mappings = mappings;
        host = board.host();
        descriptors = host.descriptors();
        program = board.program();
        programPath = board.arguments().getFirst();
    }

    /// `openat(folder, path, flags, mode)`
    long open(Call call) throws IOException {
        String path = path(call, 0);
        return switch (path) {
            case "/proc/self/maps" -> openGenerated(mappings.describe(), call.integer(2));
            case OWN_PROGRAM -> openGenerated(program.bytes(), call.integer(2));
            default -> host.open(path, call.integer(2), call.integer(3));
        };
    }

    private int openGenerated(byte[] contents, int flags) throws IOException {
        Errno.EACCES.unless(!OpenFlags.writes(flags));
        boolean closesOnExec = (flags & OpenFlags.CLOSE_ON_EXEC) != 0;
        return descriptors.put(descriptors.nextFree(0), new GeneratedFile(contents), closesOnExec);
    }

    /// `fstat(descriptor, result)`
    long statusOfOpenFile(Call call) throws IOException {
        return call.give(1, encode(call, descriptors.get(call.integer(0)).status()));
    }

    /// `newfstatat(folder, path, result, flags)`
    long status(Call call) throws IOException {
        return call.give(2, encode(call, status(call, call.integer(3))));
    }

    /// `statx(folder, path, flags, mask, result)`
    long extendedStatus(Call call) throws IOException {
        FileStatus status = status(call, call.integer(2));
        Struct out = call.struct(STATX_SIZE).u32(STATX_BASIC_STATS).u32(Memory.PAGE_SIZE).u64(0);
        out.u32(status.links()).u32(ProcessCalls.USER_ID).u32(ProcessCalls.USER_ID);
        out.u32(status.mode()).u64(status.inode()).u64(status.size()).u64(blocks(status)).u64(0);
        out.time(status.accessed()).time(0).time(status.changed()).time(status.modified()).u64(0);
        long device = status.device();
        out.u32(device >> 8 & 0xfff).u32((device & 0xff) | (device >> 12 & 0xfff00));
        return call.give(4, out);
    }

    /// `faccessat(folder, path, mode)`
    long access(Call call) throws IOException {
        String path = path(call, 0);
        int mode = call.integer(2);
        if (host.device(path, OpenFlags.READ_ONLY) == null) {
            files().checkAccess(path, (mode & W_OK) != 0, (mode & X_OK) != 0);
        }
        return 0;
    }

    /// `readlinkat(folder, path, buffer, size)`
    long readLink(Call call) throws IOException {
        Errno.EINVAL.unless(call.integer(3) > 0);
        String path = path(call, 0);
        // Static glibc asks this at every start.
        boolean isSelf = path.equals(OWN_PROGRAM);
        String target =
                isSelf ? FileSystem.fromStartingFolder(programPath) : files().readLink(path);
        byte[] bytes = target.getBytes(UTF_8);
        int length = Math.min(bytes.length, call.integer(3));
        call.memory().write(call.word(2), bytes, 0, length);
        return length;
    }

    /// `getcwd(buffer, size)`
    long workingFolder(Call call) {
        byte[] bytes = (files().workingFolder() + '\0').getBytes(UTF_8);
        Errno.ERANGE.unless(Long.compareUnsigned(bytes.length, call.word(1)) <= 0);
        call.memory().write(call.word(0), bytes);
        return bytes.length;
    }

    /// Carries out a call that changes the file system, and has no result.
    long change(String name, Call call) throws IOException {
        switch (name) {
            case "chdir" -> files().changeFolder(call.path(0));
            case "fchdir" -> files().changeFolder(openPath(call));
            case "mkdirat" -> files().createFolder(path(call, 0), call.integer(2));
            case "unlinkat" -> files().remove(path(call, 0), (call.integer(2) & AT_REMOVEDIR) != 0);
            case "symlinkat" -> files().createSymbolicLink(path(call, 1), call.path(0));
            case "linkat" -> {
                boolean follow = (call.integer(4) & AT_SYMLINK_FOLLOW) != 0;
                files().createLink(path(call, 2), path(call, 0), follow);
            }
            case "renameat2" -> {
                Errno.EINVAL.unless((call.integer(4) & ~RENAME_NOREPLACE) == 0);
                files().rename(path(call, 0), path(call, 2), call.integer(4) == 0);
            }
            case "fchmod" -> files().setMode(openPath(call), call.integer(1));
            case "fchmodat" -> files().setMode(path(call, 0), call.integer(2));
            case "truncate" -> truncate(call);
            case "utimensat" -> setTimes(call);
            default -> throw new AssertionError(name);
        }
        return 0;
    }

    private void truncate(Call call) throws IOException {
        Errno.EINVAL.unless(call.wide(1) >= 0);
        int descriptor = host.open(call.path(0), OpenFlags.WRITE_ONLY, 0);
        try {
            descriptors.get(descriptor).truncate(call.wide(1));
        } finally {
            descriptors.close(descriptor);
        }
    }

    /// `utimensat(folder, path or null, times or null, flags)`
    private void setTimes(Call call) throws IOException {
        String path = call.word(1) == 0 ? openPath(call) : path(call, 0);
        boolean follow = (call.integer(3) & AT_SYMLINK_NOFOLLOW) == 0;
        files().setTimes(path, follow, time(call, 0), time(call, 1));
    }

    private @Nullable FileTime time(Call call, int index) {
        long address = call.word(2) + 2L * Long.BYTES * index;
        long nanos = call.word(2) == 0 ? UTIME_NOW : call.loadWord(address + Long.BYTES, 0);
        if (nanos == UTIME_OMIT) {
            return null;
        }
        long now = host.clock().startDate() + host.clock().peek();
        return FileTime.from(
                nanos == UTIME_NOW ? now : call.loadTime(address), TimeUnit.NANOSECONDS);
    }

    private FileStatus status(Call call, int flags) throws IOException {
        if ((flags & AT_EMPTY_PATH) != 0 && call.path(1).isEmpty()) {
            return call.integer(0) == AT_FDCWD
                    ? host.status(".", true)
                    : descriptors.get(call.integer(0)).status();
        }
        return host.status(path(call, 0), (flags & AT_SYMLINK_NOFOLLOW) == 0);
    }

    /// RV32 Linux only has `statx`, but other C libraries use this same layout there.
    private static Struct encode(Call call, FileStatus status) {
        Struct out = call.struct(STAT_SIZE).u64(status.device()).u64(status.inode());
        out.u32(status.mode()).u32(status.links());
        out.u32(ProcessCalls.USER_ID).u32(ProcessCalls.USER_ID).u64(0).u64(0);
        out.u64(status.size()).u64(Memory.PAGE_SIZE).u64(blocks(status));
        return out.time(status.accessed()).time(status.modified()).time(status.changed());
    }

    private static long blocks(FileStatus status) {
        return Math.ceilDiv(status.size(), BLOCK_SIZE);
    }

    /// The path that this argument and the next one name together.
    private String path(Call call, int folderIndex) {
        String path = call.path(folderIndex + 1);
        int folder = call.integer(folderIndex);
        if (folder == AT_FDCWD || path.startsWith("/") || path.isEmpty()) {
            return path;
        }
        return descriptors.get(folder).path() + "/" + path;
    }

    private String openPath(Call call) {
        return descriptors.get(call.integer(0)).path();
    }

    private FileSystem files() {
        return host.files();
    }
}
