package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;

import dev.rivet.simulator.memory.HostMemory;
import dev.rivet.simulator.translator.flow.Settings;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Opcode;

/// The 32-bit counters of the blocks that are not yet optimised, named by their offsets. A counter
/// moves in steps of such a size that it turns negative when its block is hot.
public final class Counters {
    private static final int SET_SIZE = 2 * Integer.BYTES + Long.BYTES;

    private final AddressSpace space;
    private final int step;
    private final boolean tallies;
    private int used;

    public Counters(AddressSpace space, Settings settings) {
        tallies = settings.tallies();
        this.space = space;
        step = (int) Math.ceilDiv(1L << 31, settings.hot());
    }

    /// The counter of a block's executions, by which its others are found.
    public int allocate() {
        used += SET_SIZE;
        return Context.COUNTERS + used - SET_SIZE;
    }

    public static int fallThroughs(int executions) {
        return executions + Integer.BYTES;
    }

    /// Sets the sign flag once the counter is hot.
    public void increment(Assembler asm, int counter) {
        asm.opImmediate(Opcode.ADD, Context.offset(counter), step);
    }

    public int read(int counter) {
        return Integer.divideUnsigned(HostMemory.get32(space.context().address() + counter), step);
    }

    /// Counts an entry to any translation of the block exactly, if statistics need that.
    public void addToTally(Assembler asm, int executions) {
        if (tallies) {
            asm.opImmediate(Opcode.ADD | WIDE, Context.offset(executions + Long.BYTES), 1);
        }
    }

    public long tally(int executions) {
        return HostMemory.get64(space.context().address() + executions + Long.BYTES);
    }

    public boolean isFull() {
        return used == Context.COUNTERS_SIZE;
    }

    public void clear() {
        space.clearContext(Context.COUNTERS, Context.COUNTERS_SIZE);
        used = 0;
    }
}
