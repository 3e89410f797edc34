package dev.rivet.simulator.translator.x86.writer;

import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.flow.Stop;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Convention;

/// What Java must know to rebuild the hart when host code stops at some point. Keeping it here
/// makes an exit cost five bytes of cold code, and a guarded access none.
public final class Exit {
    /// In place of an address: the hart goes on at the one in rax.
    static final long AT_RAX = -1;

    /// The same for `ra`.
    static final long AT_LINK = -3;

    private final long pc;
    private final byte[] places;
    private final long unextended;
    private final int pending;
    private final Stop stop;

    Exit(long pc, State state, Stop stop) {
        this.pc = pc;
        this.stop = stop;
        places = state.places();
        unextended = state.unextended;
        pending = state.pending;
    }

    boolean matches(long otherPc, State state) {
        return pc == otherPc
                && places == state.places()
                && unextended == state.unextended
                && pending == state.pending;
    }

    public Stop stop() {
        return stop;
    }

    /// How many retired instructions the fuel does not show.
    public int pending() {
        return pending;
    }

    /// Comes after [#storeRegisters].
    public long pc(long[] context) {
        if (pc == AT_LINK) {
            return context[Registers.RA] & ~1L;
        }
        return pc == AT_RAX ? context[Context.HOST_REGISTERS] & ~1L : pc;
    }

    /// In a copy of the context, moves the guest's registers from host registers to their homes.
    public void storeRegisters(long[] context) {
        for (int host = 0; host < Convention.HOSTS; host++) {
            int guest = places[host];
            if (guest != Step.NONE) {
                long value = context[Context.HOST_REGISTERS + host];
                context[guest] = (unextended >>> guest & 1) != 0 ? (int) value : value;
            }
        }
    }
}
