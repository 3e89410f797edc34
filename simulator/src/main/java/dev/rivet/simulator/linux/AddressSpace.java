package dev.rivet.simulator.linux;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Trap;

/// The layout of a process: the program and its heap low, the stack high, and other mappings
/// growing down from a gap below the stack. It is the same in every run.
final class AddressSpace {
    /// As with Linux's `mmap_min_addr`, a null pointer with an offset still faults.
    static final long LOWEST = 0x10000;

    private static final long STACK_SIZE = 8 << 20;
    private static final long STACK_GAP = 128 << 20;

    private final Memory memory;
    private final long limit;
    private final long stackSize;
    private long stackTop;
    private long heapStart;
    private long heapEnd;

    AddressSpace(Hart hart, long memoryLimit) {
        memory = hart.memory();
        boolean wide = hart.xlen() == Long.SIZE;
        // The last pages stay free, so that no address can be taken for an error number.
        limit = (wide ? Memory.USER_LIMIT_64 : 1L << Integer.SIZE) - LOWEST;
        stackTop = wide ? limit : limit - (1L << (Integer.SIZE - 1));
        stackSize = Memory.pageCeiling(Math.min(STACK_SIZE, memoryLimit / 4));
    }

    long limit() {
        return limit;
    }

    /// Whether a range lies in the part of the address space that a process may use.
    boolean holds(long address, long length) {
        return address >= 0 && length >= 0 && address <= limit && length <= limit - address;
    }

    /// Where a position-independent program goes: low enough to leave its heap room.
    long programBase() {
        return (limit + LOWEST) / 16;
    }

    long stackTop() {
        return stackTop;
    }

    long stackSize() {
        return stackSize;
    }

    /// Returns false if there is no room.
    boolean mapStack(int permissions) {
        long bottom = findFree(stackSize + STACK_GAP, stackTop);
        stackTop = bottom + STACK_GAP + stackSize;
        return bottom >= 0 && memory.map(stackTop - stackSize, stackSize, permissions);
    }

    /// An address with this many unmapped bytes, or -1.
    long findFree(long length) {
        return findFree(length, stackTop - stackSize - STACK_GAP);
    }

    private long findFree(long length, long below) {
        long address = memory.findFree(length, LOWEST, below);
        return address >= 0 ? address : memory.findFree(length, stackTop, limit);
    }

    void startHeap(long address) {
        heapStart = address;
        heapEnd = address;
    }

    /// `brk`: moves the heap's end if it can, and returns where the end is.
    long moveHeapEnd(long wanted) {
        if (wanted < heapStart || wanted > limit) {
            return heapEnd;
        }
        long mapped = Memory.pageCeiling(heapEnd);
        long needed = Memory.pageCeiling(wanted);
        boolean moved =
                needed <= mapped
                        ? memory.unmap(needed, mapped - needed)
                        : memory.regions(mapped, needed - mapped).isEmpty()
                                && memory.map(mapped, needed - mapped, Memory.READ | Memory.WRITE);
        heapEnd = moved ? wanted : heapEnd;
        return heapEnd;
    }

    /// The same trap, worded as a stack overflow if it lies just below the stack.
    Trap explain(Trap trap) {
        long depth = stackTop - stackSize - trap.address();
        if (depth <= 0 || depth > STACK_GAP) {
            return trap;
        }
        String detail = "stack overflow, past the stack's " + (stackSize >> 10) + " KiB";
        return new Trap(trap.kind(), trap.address(), detail, "look for runaway recursion");
    }
}
