package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.indexed;
import static dev.rivet.simulator.translator.x86.encoding.Operand.plus;

import dev.rivet.simulator.memory.HostMemory;

/// Finds the host code for an indirect jump: a hash table of (guest address, host address) pairs.
///
/// An address's home is given by its low bits, and a search goes on from there to the first key of
/// 0, without wrapping around. Generated code tries the home itself, and leaves the rest to
/// [Routines#lookUp].
public final class JumpTable {
    /// The bits of an address that choose its home. Times 8, they are the home's offset.
    static final int HASH_MASK = (1 << 19) - 2;

    /// The key of the pair at the hash in rdx.
    static final long KEY = indexed(Context.offset(Context.JUMP_TABLE), RDX, 3);

    static final long CODE = plus(KEY, Long.BYTES);

    private static final int PAIR_SIZE = 2 * Long.BYTES;

    /// So many pairs fit after the last home.
    private static final int CAPACITY =
            (Context.JUMP_TABLE_SIZE - HASH_MASK * Long.BYTES) / PAIR_SIZE - 2;

    /// Fills the home of address 0, which would match an empty pair. Its own home is elsewhere.
    private static final long PLUG = -2;

    private final AddressSpace space;
    private final long start;
    private int size;

    public JumpTable(AddressSpace space) {
        this.space = space;
        start = space.context().address() + Context.JUMP_TABLE;
        HostMemory.put64(start, PLUG);
    }

    /// Address 0 is never entered, so a jump there always goes through Java.
    public void put(long pc, int entry) {
        if (pc == 0) {
            return;
        }
        long pair = start + (pc & HASH_MASK) * Long.BYTES;
        long key = HostMemory.get64(pair);
        while (key != 0 && key != pc) {
            pair += PAIR_SIZE;
            key = HostMemory.get64(pair);
        }
        size += key == 0 ? 1 : 0;
        HostMemory.put64(pair, pc);
        HostMemory.put64(pair + Long.BYTES, space.code().address() + entry);
    }

    public boolean isNearlyFull() {
        return size > CAPACITY / 2;
    }

    public void clear() {
        space.clearContext(Context.JUMP_TABLE, Context.JUMP_TABLE_SIZE);
        HostMemory.put64(start, PLUG);
        size = 0;
    }
}
