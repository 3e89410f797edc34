package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.isRegister;

import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import org.jspecify.annotations.Nullable;

/// A, Zabha and Zacas, but for the compare-and-swap of a pair. All guest threads run on one host
/// thread, so nothing needs a lock. A failing `sc` or compare-and-swap is left to the interpreter.
final class Atomic extends ScalarTemplate {
    private enum Kind {
        LOAD_RESERVED,
        STORE_CONDITIONAL,
        COMPARE_AND_SWAP,
        /// Applies `opcode` to the old value and `second`.
        UPDATE,
        /// The same, after comparing them.
        CHOOSE
    }

    private static final long OLD = Context.word(Context.TEMPORARY);
    private static final long OPERAND = Context.word(Context.TEMPORARY + 1);
    private static final long RESERVATION = Context.word(Context.RESERVATION);

    private final Kind kind;
    private final int opcode;
    private int size;

    private Atomic(Kind kind, int opcode) {
        this.kind = kind;
        this.opcode = opcode;
        need = Need.ADDRESS;
    }

    static @Nullable ScalarTemplate of(Op op) {
        Atomic row =
                switch (op.insn) {
                    case LR_W, LR_D -> new Atomic(Kind.LOAD_RESERVED, 0);
                    case SC_W, SC_D -> new Atomic(Kind.STORE_CONDITIONAL, Opcode.MOV);
                    case AMOCAS_B, AMOCAS_H, AMOCAS_W, AMOCAS_D ->
                            new Atomic(Kind.COMPARE_AND_SWAP, Opcode.MOV);
                    case AMOSWAP_B, AMOSWAP_H, AMOSWAP_W, AMOSWAP_D -> update(Opcode.MOV);
                    case AMOADD_B, AMOADD_H, AMOADD_W, AMOADD_D -> update(Opcode.ADD);
                    case AMOXOR_B, AMOXOR_H, AMOXOR_W, AMOXOR_D -> update(Opcode.XOR);
                    case AMOAND_B, AMOAND_H, AMOAND_W, AMOAND_D -> update(Opcode.AND);
                    case AMOOR_B, AMOOR_H, AMOOR_W, AMOOR_D -> update(Opcode.OR);
                    case AMOMIN_B, AMOMIN_H, AMOMIN_W, AMOMIN_D -> replaceIf(Condition.GREATER);
                    case AMOMAX_B, AMOMAX_H, AMOMAX_W, AMOMAX_D -> replaceIf(Condition.LESS);
                    case AMOMINU_B, AMOMINU_H, AMOMINU_W, AMOMINU_D -> replaceIf(Condition.ABOVE);
                    case AMOMAXU_B, AMOMAXU_H, AMOMAXU_W, AMOMAXU_D -> replaceIf(Condition.BELOW);
                    default -> null;
                };
        if (row == null) {
            return null;
        }
        // The width field, funct3, holds the logarithm of the size.
        row.size = 1 << (op.bits >> 12 & 7);
        row.third = row.kind == Kind.COMPARE_AND_SWAP ? op.rd : NONE;
        return row.from(op);
    }

    private static Atomic update(int opcode) {
        return new Atomic(Kind.UPDATE, opcode);
    }

    private static Atomic replaceIf(Condition condition) {
        return new Atomic(Kind.CHOOSE, Opcode.conditionalMove(condition));
    }

    @Override
    public void emit(Emitter emitter) {
        Assembler asm = emitter.asm;
        int width = emitter.width;
        long base = emitter.read(first);
        long value = emitter.read(second);
        long expected = emitter.read(third);
        asm.opImmediate8(Opcode.TEST8_IMMEDIATE, base, size - 1);
        emitter.bailIf(Condition.NOT_EQUAL);
        boolean onlyLoads = kind == Kind.LOAD_RESERVED;
        long memory = emitter.access(first, base, 0, size, onlyLoads ? Memory.READ : Memory.WRITE);
        int address = isRegister(base) ? (int) base : RAX;
        asm.load(width, size, true, RDX, memory);
        if (onlyLoads) {
            asm.store(Long.BYTES, RESERVATION, address);
        } else {
            asm.store(Long.BYTES, OLD, RDX);
            computeNewValue(emitter, address, value, expected);
            asm.store(size, memory, RDX);
            if (kind == Kind.STORE_CONDITIONAL) {
                asm.storeImmediate(Long.BYTES, RESERVATION, (int) Hart.NO_RESERVATION);
            }
            asm.move(width, RDX, kind == Kind.STORE_CONDITIONAL ? Emitter.ZERO : OLD);
        }
        emitter.writeLoaded(target, RDX, size, true);
    }

    /// Into rdx. Values are compared sign-extended, which keeps their unsigned order too.
    private void computeNewValue(Emitter emitter, int address, long value, long expected) {
        Assembler asm = emitter.asm;
        int width = emitter.width;
        long operand = value;
        if (kind == Kind.STORE_CONDITIONAL) {
            asm.op(Opcode.CMP | WIDE, address, RESERVATION);
            emitter.bailIf(Condition.NOT_EQUAL);
        } else if (kind == Kind.COMPARE_AND_SWAP) {
            asm.load(width, size, true, RDX, expected);
            asm.op(Opcode.CMP | width, RDX, OLD);
            emitter.bailIf(Condition.NOT_EQUAL);
        } else if (kind == Kind.CHOOSE) {
            operand = OPERAND;
            asm.load(width, size, true, RDX, value);
            asm.store(Long.BYTES, operand, RDX);
            asm.move(width, RDX, OLD);
            asm.op(Opcode.CMP | width, RDX, operand);
        }
        asm.op(opcode | width, RDX, operand);
    }
}
