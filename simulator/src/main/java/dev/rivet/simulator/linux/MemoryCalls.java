package dev.rivet.simulator.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.elf.Segment;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.FileStatus;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.OpenFlags;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Region;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/// The system calls that change the address space.
final class MemoryCalls {
    private static final int ALL_PERMISSIONS = Memory.READ | Memory.WRITE | Memory.EXECUTE;
    private static final int PROT_GROWSDOWN = 0x01000000;
    private static final int MAP_SHARED = 1;
    private static final int MAP_TYPE = 3;
    private static final int MAP_FIXED = 0x10;
    private static final int MAP_ANONYMOUS = 0x20;
    private static final int MAP_FIXED_NOREPLACE = 0x100000;
    private static final int MREMAP_MAYMOVE = 1;
    private static final int MREMAP_FIXED = 2;
    private static final int MADV_DONTNEED = 4;

    private final Board board;
    private final Memory memory;
    private final AddressSpace space;
    private final Mappings mappings;

    MemoryCalls(Board board, AddressSpace space) {
        this.board = board;
        this.space = space;
        memory = board.hart().memory();
        mappings = new Mappings(memory);
    }

    /// `mmap(address, length, permissions, flags, descriptor, offset)`. RV32 counts the offset in
    /// pages.
    long map(Call call) throws IOException {
        int permissions = call.integer(2) & ALL_PERMISSIONS;
        int flags = call.integer(3);
        long offset = call.word(5) << (call.is32() ? Memory.PAGE_SHIFT : 0);
        Errno.EINVAL.unless(call.word(1) != 0 && (flags & MAP_TYPE) != 0);
        Errno.EINVAL.unless(offset >= 0 && isAligned(offset));
        long length = length(call.word(1));
        OpenFile file = null;
        if ((flags & MAP_ANONYMOUS) == 0) {
            file = mappableFile(call.integer(4), flags, permissions);
        }
        long address = place(call.word(0), length, flags);
        mappings.remove(address, length);
        grant(memory.map(address, length, permissions));
        boolean shared = (flags & MAP_SHARED) != 0;
        if (file != null && file.status().type() == FileStatus.REGULAR) {
            mappings.addFile(address, length, file, offset, shared);
            if ((permissions & Memory.EXECUTE) != 0) {
                addSymbols(file, address, offset);
            }
        } else if (shared) {
            mappings.addSharedMemory(address, length);
        }
        return address;
    }

    long unmap(Call call) throws IOException {
        long address = call.word(0);
        Errno.EINVAL.unless(call.word(1) != 0 && space.holds(address, call.word(1)));
        Errno.EINVAL.unless(isAligned(address));
        release(address, length(call.word(1)));
        return 0;
    }

    long protect(Call call) throws IOException {
        int permissions = call.integer(2) & ~PROT_GROWSDOWN;
        Errno.EINVAL.unless((permissions & ~ALL_PERMISSIONS) == 0);
        long length = mappedLength(call);
        if ((permissions & Memory.WRITE) != 0) {
            mappings.requireWritable(call.word(0), length);
        }
        mappings.writeBack(call.word(0), length);
        long stackBottom = space.stackTop() - space.stackSize();
        boolean wholeStack = permissions != call.integer(2) && call.word(0) >= stackBottom;
        long address = wholeStack ? stackBottom : call.word(0);
        grant(memory.protect(address, call.word(0) + length - address, permissions));
        return 0;
    }

    long synchronize(Call call) throws IOException {
        mappings.writeBack(call.word(0), mappedLength(call));
        return 0;
    }

    /// Only `MADV_DONTNEED` has an effect that a program can see: private memory becomes zero.
    long advise(Call call) {
        long length = mappedLength(call);
        if (call.integer(2) == MADV_DONTNEED) {
            mappings.discardPrivateMemory(call.word(0), length);
        }
        return 0;
    }

    /// `mremap(address, old length, new length, flags, new address)`
    long remap(Call call) throws IOException {
        long address = call.word(0);
        long oldLength = length(call.word(1));
        long newLength = length(call.word(2));
        int flags = call.integer(3);
        Errno.EINVAL.unless(isAligned(address) && oldLength != 0 && newLength != 0);
        Errno.EINVAL.unless(flags >= 0 && flags <= 3 && flags != MREMAP_FIXED);
        List<Region> old = memory.regions(address, oldLength);
        Errno.EFAULT.unless(old.size() == 1 && old.getFirst().length() == oldLength);
        int permissions = old.getFirst().permissions();
        if (newLength > oldLength) {
            mappings.requireGrowable(address + oldLength);
        }
        if ((flags & MREMAP_FIXED) != 0) {
            long target = call.word(4);
            Errno.EINVAL.unless(target >= address + oldLength || target + newLength <= address);
            return move(address, oldLength, place(target, newLength, MAP_FIXED), newLength);
        }
        if (newLength <= oldLength) {
            release(address + newLength, oldLength - newLength);
            return address;
        }
        if (isFree(address + oldLength, newLength - oldLength)) {
            grant(memory.map(address + oldLength, newLength - oldLength, permissions));
            mappings.grow(address + oldLength, newLength - oldLength);
            return address;
        }
        Errno.ENOMEM.unless((flags & MREMAP_MAYMOVE) != 0);
        // Moving copies, so leave room to grow in place: many small steps then take linear time.
        long roomy = space.findFree(2 * newLength);
        return move(address, oldLength, roomy >= 0 ? roomy : place(0, newLength, 0), newLength);
    }

    /// Writes back what is still mapped, as the end of a process does.
    void finish() throws IOException {
        mappings.remove(0, space.limit());
    }

    /// The text of `/proc/self/maps`, where C libraries look for the stack.
    byte[] describe() {
        var text = new StringBuilder();
        for (Region region : memory.regions(0, space.limit())) {
            long end = region.address() + region.length();
            text.append(String.format("%08x-%08x ", region.address(), end));
            for (int bit = 0; bit < 3; bit++) {
                text.append((region.permissions() >> bit & 1) != 0 ? "rwx".charAt(bit) : '-');
            }
            text.append("p 00000000 00:00 0").append(end == space.stackTop() ? " [stack]\n" : "\n");
        }
        return text.toString().getBytes(UTF_8);
    }

    private long move(long from, long oldLength, long to, long newLength) throws IOException {
        int permissions = memory.regions(from, oldLength).getFirst().permissions();
        mappings.remove(to, newLength);
        grant(memory.map(to, newLength, Memory.READ | Memory.WRITE));
        grant(memory.protect(from, oldLength, permissions | Memory.READ));
        byte[] page = new byte[Memory.PAGE_SIZE];
        byte[] zeros = new byte[Memory.PAGE_SIZE];
        for (long at = 0; at < Math.min(oldLength, newLength); at += page.length) {
            memory.read(from + at, page, 0, page.length);
            if (!Arrays.equals(page, zeros)) {
                memory.write(to + at, page);
            }
        }
        mappings.move(from, Math.min(oldLength, newLength), to);
        release(from, oldLength);
        if (newLength > oldLength) {
            mappings.grow(to + oldLength, newLength - oldLength);
        }
        grant(memory.protect(to, newLength, permissions));
        return to;
    }

    private OpenFile mappableFile(int descriptor, int flags, int permissions) throws IOException {
        OpenFile file = board.host().descriptors().get(descriptor);
        int type = file.status().type();
        boolean isZero = type == FileStatus.CHARACTER_DEVICE && !file.isTerminal();
        Errno.ENODEV.unless(type == FileStatus.REGULAR || isZero);
        boolean changesFile = (flags & MAP_SHARED) != 0 && (permissions & Memory.WRITE) != 0;
        Errno.EACCES.unless(OpenFlags.reads(file.flags()));
        Errno.EACCES.unless(!changesFile || OpenFlags.writes(file.flags()));
        return file;
    }

    /// Lets reports name the functions of a shared library.
    private void addSymbols(OpenFile file, long address, long offset) throws IOException {
        try {
            Executable library = Executable.read(file.path(), file.readAll());
            for (Segment segment : library.segments()) {
                if (segment.type() == Elf.PT_LOAD
                        && (segment.flags() & Elf.PF_X) != 0
                        && Memory.pageFloor(segment.offset()) == offset) {
                    board.symbols().add(library, address - Memory.pageFloor(segment.address()));
                }
            }
        } catch (RivetException notElf) {
            // Any file may be mapped as code; it just has no names.
        }
    }

    private long place(long wanted, long length, int flags) {
        if ((flags & (MAP_FIXED | MAP_FIXED_NOREPLACE)) != 0) {
            Errno.EINVAL.unless(isAligned(wanted));
            Errno.ENOMEM.unless(space.holds(wanted, length));
            Errno.EEXIST.unless((flags & MAP_FIXED_NOREPLACE) == 0 || isFree(wanted, length));
            return wanted;
        }
        long hint = Memory.pageFloor(wanted);
        long address =
                hint >= AddressSpace.LOWEST && isFree(hint, length) ? hint : space.findFree(length);
        Errno.ENOMEM.unless(address >= 0);
        return address;
    }

    private void release(long address, long length) throws IOException {
        mappings.remove(address, length);
        Errno.ENOMEM.unless(memory.unmap(address, length));
    }

    private void grant(boolean allowed) {
        if (!allowed) {
            board.host().notes().once("the program ran out of memory", "--memory sets the limit");
            throw Errno.ENOMEM.error();
        }
    }

    private boolean isFree(long address, long length) {
        return space.holds(address, length) && memory.regions(address, length).isEmpty();
    }

    /// The length of the range in the first two arguments, all of which must be mapped.
    private long mappedLength(Call call) {
        Errno.EINVAL.unless(isAligned(call.word(0)));
        long length = length(call.word(1));
        Errno.ENOMEM.unless(space.holds(call.word(0), length));
        Errno.ENOMEM.unless(memory.allows(call.word(0), length, 0));
        return length;
    }

    private long length(long given) {
        Errno.ENOMEM.unless(space.holds(0, given));
        return Memory.pageCeiling(given);
    }

    private static boolean isAligned(long address) {
        return address == Memory.pageFloor(address);
    }
}
