package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.simulator.translator.system.NativeCalls.PROT_EXEC;
import static dev.rivet.simulator.translator.system.NativeCalls.PROT_NONE;
import static dev.rivet.simulator.translator.system.NativeCalls.PROT_READ;
import static dev.rivet.simulator.translator.system.NativeCalls.PROT_WRITE;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.memory.Window;
import dev.rivet.simulator.translator.system.NativeCalls;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/// One guest's reservation of host addresses. Only the pages that are touched take memory.
///
/// ```text
/// -REACH         0         SIZE         REACH
///    |  closed   |  guest   |   closed    | code | stack | context |
/// ```
///
/// Generated code proves of every address that it lies within `REACH` of 0, and so can touch
/// nothing but the guest's own pages and closed ones.
public final class AddressSpace implements Window, AutoCloseable {
    public static final long SIZE = Memory.USER_LIMIT_64;
    public static final long REACH = 4 * SIZE;
    public static final int CODE_SIZE = 128 << 20;

    /// The most instructions in one run of host code. Each may be a call that never returns, so
    /// this bounds the stack, which therefore needs no check.
    public static final int MOST_FUEL = 2 << 20;

    /// The rest is for the last region's instructions, and for the JVM's signal handlers.
    private static final int STACK_SIZE = MOST_FUEL * Long.BYTES + (1 << 20);

    /// From the start of the code to where `Context.BASE` points.
    static final int CODE_TO_CONTEXT = CODE_SIZE + STACK_SIZE + Context.BIAS;

    private static final long LENGTH = 2 * REACH + CODE_SIZE + STACK_SIZE + Context.SIZE;

    private final long base;
    private final MemorySegment code;
    private final MemorySegment context;
    private final boolean guardPages;

    private AddressSpace(long base, boolean guardPages) {
        this.base = base;
        this.guardPages = guardPages;
        code = NativeCalls.view(base + REACH, CODE_SIZE);
        context = NativeCalls.view(base + REACH + CODE_SIZE + STACK_SIZE, Context.SIZE);
    }

    /// Null if the host refuses the addresses, or memory that is both writable and executable.
    ///
    /// @param guardPages whether the host must refuse what the guest's permissions refuse
    public static @Nullable AddressSpace reserve(boolean guardPages) {
        long start = NativeCalls.reserve(LENGTH, PROT_NONE);
        if (start == NativeCalls.MAP_FAILED) {
            return null;
        }
        long code = start + 2 * REACH;
        long data = code + CODE_SIZE;
        if (NativeCalls.protect(code, CODE_SIZE, PROT_READ | PROT_WRITE | PROT_EXEC)
                && NativeCalls.protect(data, start + LENGTH - data, PROT_READ | PROT_WRITE)
                && (guardPages
                        || NativeCalls.protect(start + REACH, SIZE, PROT_READ | PROT_WRITE))) {
            return new AddressSpace(start + REACH, guardPages);
        }
        NativeCalls.release(start, LENGTH);
        return null;
    }

    public MemorySegment code() {
        return code;
    }

    public MemorySegment context() {
        return context;
    }

    @Override
    public long base() {
        return base;
    }

    @Override
    public long size() {
        return SIZE;
    }

    @Override
    public void protect(long address, long length, int permissions) {
        context.asSlice(
                        Context.PAGE_TABLE + (address >> Memory.PAGE_SHIFT),
                        length >> Memory.PAGE_SHIFT)
                .fill((byte) permissions);
        if (guardPages) {
            require(NativeCalls.protect(base + address, length, permissions));
        }
    }

    @Override
    public void discard(long address, long length) {
        require(NativeCalls.discard(base + address, length));
    }

    /// Makes whole pages of the context zero.
    void clearContext(int offset, int length) {
        require(NativeCalls.discard(context.address() + offset, length));
    }

    @Override
    public void close() {
        NativeCalls.release(base - REACH, LENGTH);
    }

    private static void require(boolean succeeded) {
        if (!succeeded) {
            throw new RivetException(
                    Location.of("rivet"),
                    "the host refused to change the program's memory map",
                    "raise vm.max_map_count, run fewer programs at once, or use"
                            + " --engine=interpreter");
        }
    }
}
