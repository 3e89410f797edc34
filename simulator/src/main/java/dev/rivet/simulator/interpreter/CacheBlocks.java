package dev.rivet.simulator.interpreter;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Platform;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.trap.Cause;
import dev.rivet.simulator.trap.Trap;

/// Zicbom, Zicbop and Zicboz, on a machine without caches.
final class CacheBlocks {
    private CacheBlocks() {}

    static void execute(Hart hart, Op op) {
        switch (op.insn) {
            case CBO_ZERO -> zero(hart.memory(), hart.unsignedX(op.rs1));
            case CBO_CLEAN, CBO_FLUSH, CBO_INVAL -> manage(hart.memory(), hart.unsignedX(op.rs1));
            case PREFETCH_I, PREFETCH_R, PREFETCH_W -> {}
            default -> throw new AssertionError(op.insn);
        }
    }

    private static void zero(Memory memory, long address) {
        // A fault names the address in rs1, and not the start of its block.
        memory.require(address, 1, Memory.WRITE);
        memory.write(address & -Platform.CACHE_BLOCK, new byte[Platform.CACHE_BLOCK]);
    }

    /// Any access that a load or a store may make is allowed, but the fault is a store's.
    private static void manage(Memory memory, long address) {
        if (!memory.allows(address, 1, Memory.READ)) {
            throw new Trap(Cause.STORE_FAULT, address, "its cache block is not accessible", "");
        }
    }
}
