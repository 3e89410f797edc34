package dev.rivet.simulator.vector;

import dev.rivet.core.softfloat.FloatFormat;
import dev.rivet.core.softfloat.SoftFloat;
import dev.rivet.simulator.floating.FloatUnit;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorRegisters;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.vector.Mnemonic.Source;
import dev.rivet.simulator.vector.Role.Domain;
import java.util.Arrays;

/// The workbench of the instruction that is running: which elements it covers, and its operands
/// unpacked to one `long` for each element. All of a hart's instructions share one.
final class Lanes {
    /// Masks are handled 32 bits at a time, since that is the smallest VLEN.
    static final int WORD = Integer.SIZE;

    final Hart hart;
    final VectorState state;
    final VectorRegisters registers;
    final FloatUnit floats;
    final SoftFloat fp;

    /// Room for the elements of `vs2`, of `vs1` and of `vd`.
    final long[] a;

    final long[] b;
    final long[] result;

    /// The body. A family that writes fewer elements narrows it, and the tail begins at `end`.
    int start;

    int end;

    /// Where the body ended before it was narrowed.
    int requested;

    int sew;

    /// A copy, because an instruction may overwrite its own mask.
    private final long[] v0;

    private boolean masked;

    Lanes(Hart hart) {
        this.hart = hart;
        state = hart.vector();
        registers = state.elements();
        floats = new FloatUnit(hart);
        fp = floats.arithmetic();
        // The most elements are bytes in a group of eight registers.
        a = new long[state.vlen()];
        b = new long[state.vlen()];
        result = new long[state.vlen()];
        v0 = new long[state.vlen() / WORD];
    }

    void begin(Signature signature, Operands operands, Op op) {
        start = state.vstart();
        end = length(signature, operands.vd(), state.vl());
        sew = operands.type().sew();
        masked = operands.masked();
        requested = end;
        if (op.instruction.masked()) {
            registers.read(0, WORD, false, 0, endWord(), v0);
        }
    }

    /// How many elements an instruction covers. `vlm.v` and `vsm.v` count the bytes of a mask.
    int length(Signature signature, RegisterGroup vd, int vl) {
        return switch (signature.vd().extent()) {
            case WHOLE_REGISTERS -> capacity(vd);
            case ONE_REGISTER -> Math.ceilDiv(vl, vd.eew());
            case NONE, GROUP, ELEMENT -> vl;
        };
    }

    /// With an empty body no element is written, not even an agnostic one. A scalar still is.
    boolean isIdle(Operands operands) {
        return start >= end && operands.vd().exists();
    }

    /// How many elements fit into one field of a group, tail included.
    int capacity(RegisterGroup group) {
        return group.registers() * state.vlen() / group.eew();
    }

    boolean isActive(int index) {
        return !masked || v0Bit(index) != 0;
    }

    long v0Bit(int index) {
        return v0[index / WORD] >>> (index % WORD) & 1;
    }

    int startWord() {
        return start / WORD;
    }

    int endWord() {
        return Math.ceilDiv(end, WORD);
    }

    /// Which bits of a word of a mask belong to active elements of the body.
    long activeBits(int word) {
        long below = (1L << Math.clamp(start - word * WORD, 0, WORD)) - 1;
        long within = (1L << Math.clamp(end - word * WORD, 0, WORD)) - 1;
        return within & ~below & (masked ? v0[word] : -1);
    }

    int activeCount() {
        int count = 0;
        for (int word = startWord(); word < endWord(); word++) {
            count += Long.bitCount(activeBits(word));
        }
        return count;
    }

    long maskWord(RegisterGroup mask, int word) {
        return registers.get(mask.first(), WORD, word);
    }

    /// Writes the bits of the active elements only.
    void setMaskWord(RegisterGroup mask, int word, long bits) {
        long active = activeBits(word);
        registers.set(mask.first(), WORD, word, (maskWord(mask, word) & ~active) | (bits & active));
    }

    /// Unpacks the body of a group, if the instruction has that operand.
    void read(RegisterGroup group, long[] into) {
        if (group.exists()) {
            registers.read(group.first(), group.eew(), group.signed(), start, end, into);
        }
    }

    /// Unpacks the operand in the `vs1` field into [#b], repeating a scalar in every lane.
    void readVs1(VectorInstruction instruction, Operands operands) {
        if (instruction.source == Source.VECTOR) {
            read(operands.vs1(), b);
        } else {
            Arrays.fill(b, start, end, scalar(instruction));
        }
    }

    /// The scalar operand, cut to SEW and extended as its role says.
    long scalar(VectorInstruction instruction) {
        Domain domain = instruction.operation.signature.vs1().domain();
        if (instruction.source == Source.FLOAT) {
            return floats.read(format(), instruction.op.rs1);
        }
        long value =
                instruction.source == Source.INTEGER
                        ? hart.x(instruction.op.rs1)
                        : instruction.op.imm;
        return domain == Domain.SIGNED ? toTop(value) >> -sew : truncate(value);
    }

    /// Writes the active elements of [#result].
    void write(RegisterGroup vd) {
        if (vd.eew() == 1) {
            writeMask(vd);
        } else if (!masked) {
            registers.write(vd.first(), vd.eew(), start, end, result);
        } else {
            for (int i = start; i < end; i++) {
                if (v0Bit(i) != 0) {
                    registers.set(vd.first(), vd.eew(), i, result[i]);
                }
            }
        }
    }

    private void writeMask(RegisterGroup vd) {
        for (int word = startWord(); word < endWord(); word++) {
            long bits = 0;
            for (int i = Math.min(end, (word + 1) * WORD) - 1; i >= word * WORD; i--) {
                bits = bits << 1 | (result[i] & 1);
            }
            setMaskWord(vd, word, bits);
        }
    }

    /// The low SEW bits.
    long truncate(long value) {
        return value & (-1L >>> -sew);
    }

    /// Moves an element to the top of a `long`, where 64-bit arithmetic overflows as it would.
    long toTop(long value) {
        return value << -sew;
    }

    FloatFormat format() {
        return FloatFormat.ofWidth(sew);
    }

    FloatFormat wideFormat() {
        return FloatFormat.ofWidth(2 * sew);
    }
}
