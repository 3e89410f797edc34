package dev.rivet.simulator.random;

import dev.rivet.core.isa.ConstantSequence;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Registers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/// A growing sequence of instructions. Operands are given in assembly order.
final class Code {
    final Isa isa;
    final Set<Insn> rows = EnumSet.noneOf(Insn.class);
    final Insn load;
    final Insn store;

    private final ByteBuffer bytes = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);

    Code(Isa isa) {
        this.isa = isa;
        load = isa.is64() ? Insn.LD : Insn.LW;
        store = isa.is64() ? Insn.SD : Insn.SW;
    }

    int position() {
        return bytes.position();
    }

    /// Returns the instruction's position.
    int add(Insn insn, int... operands) {
        return add(Instruction.of(insn, insn.encode(operands)));
    }

    int add(Instruction instruction) {
        rows.add(instruction.insn());
        return addBytes(instruction.bits(), instruction.length());
    }

    int addBytes(long value, int size) {
        int start = position();
        for (int i = 0; i < size; i++) {
            bytes.put((byte) (value >> (Byte.SIZE * i)));
        }
        return start;
    }

    void loadConstant(int register, long value) {
        int source = Registers.ZERO;
        for (ConstantSequence.Step step :
                ConstantSequence.of(isa.is64() ? value : (int) value, isa)) {
            addBytes(step.encode(register, source), Integer.BYTES);
            source = register;
        }
    }

    /// Makes the branch or jump at one position lead to another.
    void patch(int from, Field field, int to) {
        if (!field.fits(to - from)) {
            throw new IllegalStateException(field + " cannot reach " + (to - from));
        }
        bytes.putInt(from, field.replace(bytes.getInt(from), to - from));
    }

    byte[] bytes() {
        return Arrays.copyOf(bytes.array(), position());
    }
}
