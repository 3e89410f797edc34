package dev.rivet.simulator.translator.x86.runtime;

import static dev.rivet.core.isa.Registers.A0;
import static dev.rivet.core.isa.Registers.A1;
import static dev.rivet.core.isa.Registers.A2;
import static dev.rivet.core.isa.Registers.A3;
import static dev.rivet.core.isa.Registers.A4;
import static dev.rivet.core.isa.Registers.A5;
import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.S0;
import static dev.rivet.core.isa.Registers.S1;
import static dev.rivet.core.isa.Registers.SP;
import static dev.rivet.simulator.translator.flow.Step.FIRST_FLOAT;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R10;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R11;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R12;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R13;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R8;
import static dev.rivet.simulator.translator.x86.encoding.Operand.R9;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RBX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RCX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDI;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RSI;

import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Avx;
import dev.rivet.simulator.translator.x86.encoding.Opcode;

/// Where the guest's registers are between regions, and how they move.
///
/// Host registers are numbered 0 to 15 for general and 16 to 31 for vector registers. rax, rdx and
/// xmm0 to xmm5 are scratch. On RV32 the upper half of a general register is always 0, and that of
/// a home in the context means nothing.
public final class Convention {
    public static final int FIRST_XMM = 16;
    public static final int HOSTS = 32;

    /// The host register that holds `ra` between regions.
    public static final int LINK = R13;

    /// The registers that nearly all programs keep addresses in. Between regions they are within
    /// reach, so that a function need not check its stack pointer.
    public static final long POINTERS = 1L << SP | 1L << Registers.GP | 1L << Registers.TP;

    private static final int SCRATCH_XMMS = 6;

    private static final int[] INTEGER_HOSTS = {RBX, RCX, RSI, RDI, R8, R9, R10, R11, R12, LINK};
    private static final int[] INTEGER_GUESTS = {SP, A0, A1, A2, A3, A4, A5, S0, S1, RA};

    /// fa0 to fa5, ft0, ft1, fs0 and fs1.
    private static final int[] FLOAT_GUESTS = {10, 11, 12, 13, 14, 15, 0, 1, 8, 9};

    /// The width of an `x` register, as the assembler takes it.
    public final int width;

    /// The size of an `x` register in bytes.
    public final int size;

    public final Features features;

    private final byte[] guestIn = new byte[HOSTS];
    private long resident;

    public Convention(int xlen, boolean hasFloat, Features features) {
        this.features = features;
        width = xlen == Long.SIZE ? Opcode.WIDE : 0;
        size = xlen / Byte.SIZE;
        for (int i = 0; i < INTEGER_HOSTS.length; i++) {
            place(INTEGER_GUESTS[i], INTEGER_HOSTS[i]);
        }
        for (int i = 0; hasFloat && features.avx() && i < FLOAT_GUESTS.length; i++) {
            place(FIRST_FLOAT + FLOAT_GUESTS[i], FIRST_XMM + SCRATCH_XMMS + i);
        }
    }

    private void place(int guest, int host) {
        guestIn[host] = (byte) guest;
        resident |= 1L << guest;
    }

    /// [Step#NONE] for a host register that never holds a guest's.
    public int guestIn(int host) {
        return guestIn[host];
    }

    public long resident() {
        return resident;
    }

    public void load(Assembler asm, int host, int guest) {
        if (host < FIRST_XMM) {
            asm.move(width, host, Context.word(guest));
        } else {
            asm.vex(Avx.LOAD64, host - FIRST_XMM, Context.word(guest));
        }
    }

    public void store(Assembler asm, int guest, int host) {
        if (host < FIRST_XMM) {
            asm.store(size, Context.word(guest), host);
        } else {
            asm.vex(Avx.STORE64, host - FIRST_XMM, Context.word(guest));
        }
    }

    public void copy(Assembler asm, int to, int from) {
        if (to < FIRST_XMM) {
            asm.move(width, to, from);
        } else if (to != from) {
            asm.vex(Avx.MOVAPS, to - FIRST_XMM, from - FIRST_XMM);
        }
    }
}
