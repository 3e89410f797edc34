package dev.rivet.simulator.translator.x86.scalar;

import static dev.rivet.simulator.translator.x86.encoding.Opcode.WIDE;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.RDX;
import static dev.rivet.simulator.translator.x86.encoding.Operand.plus;

import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.memory.Memory;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Features;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import dev.rivet.simulator.translator.x86.writer.Template;
import org.jspecify.annotations.Nullable;

/// Loads and stores, of both register files.
final class Access extends ScalarTemplate {
    private enum Kind {
        LOAD,
        LOAD_UNSIGNED,
        STORE,
        LOAD_FLOAT,
        STORE_FLOAT,
        /// Zilsd. The pair's second register is written by a step of its own.
        LOAD_PAIR,
        STORE_PAIR
    }

    private final Kind kind;
    private final int size;

    private Access(Kind kind, int size) {
        this.kind = kind;
        this.size = size;
        need = Need.ADDRESS;
    }

    static @Nullable ScalarTemplate of(Op op, Features features) {
        Access row =
                switch (op.insn) {
                    case LB -> new Access(Kind.LOAD, 1);
                    case LH -> new Access(Kind.LOAD, 2);
                    case LW -> new Access(Kind.LOAD, 4);
                    case LD -> new Access(Kind.LOAD, 8);
                    case LBU -> new Access(Kind.LOAD_UNSIGNED, 1);
                    case LHU -> new Access(Kind.LOAD_UNSIGNED, 2);
                    case LWU -> new Access(Kind.LOAD_UNSIGNED, 4);
                    case SB -> new Access(Kind.STORE, 1);
                    case SH -> new Access(Kind.STORE, 2);
                    case SW -> new Access(Kind.STORE, 4);
                    case SD -> new Access(Kind.STORE, 8);
                    case FLH -> new Access(Kind.LOAD_FLOAT, 2);
                    case FLW -> new Access(Kind.LOAD_FLOAT, 4);
                    case FLD -> new Access(Kind.LOAD_FLOAT, 8);
                    case FSH -> new Access(Kind.STORE_FLOAT, 2);
                    case FSW -> new Access(Kind.STORE_FLOAT, 4);
                    case FSD -> new Access(Kind.STORE_FLOAT, 8);
                    case LD_RV32 -> new Access(Kind.LOAD_PAIR, 8);
                    case SD_RV32 -> new Access(Kind.STORE_PAIR, 8);
                    default -> null;
                };
        if (row == null) {
            return null;
        }
        row.from(op);
        row.target += row.kind == Kind.LOAD_FLOAT ? FIRST_FLOAT : 0;
        row.second += row.kind == Kind.STORE_FLOAT ? FIRST_FLOAT : 0;
        row.third = row.kind == Kind.STORE_PAIR && op.rs2 != NONE ? op.rs2 + 1 : NONE;
        return features.avx() || Math.max(row.target, row.second) < FIRST_FLOAT ? row : null;
    }

    /// Part of `cm.push` or `cm.pop`.
    static Access stackSlot(long pc, boolean stores, int register, int offset, int size) {
        var slot = new Access(stores ? Kind.STORE : Kind.LOAD, size);
        slot.pc = pc;
        slot.count = 0;
        slot.first = Registers.SP;
        slot.second = stores ? register : NONE;
        slot.target = stores ? NONE : register;
        slot.immediate = offset;
        return slot;
    }

    @Override
    public void emit(Emitter emitter) {
        long base = emitter.read(first);
        switch (kind) {
            case LOAD, LOAD_UNSIGNED, LOAD_PAIR -> load(emitter, base);
            case STORE -> store(emitter, base);
            case LOAD_FLOAT -> loadFloat(emitter, base);
            case STORE_FLOAT -> storeFloat(emitter, base);
            case STORE_PAIR -> storePair(emitter, base);
        }
    }

    private long address(Emitter emitter, long base, int access) {
        long memory = emitter.access(first, base, (int) immediate, size, access);
        emitter.accessed(first);
        return memory;
    }

    private void load(Emitter emitter, long base) {
        int result = kind == Kind.LOAD_PAIR ? RAX : emitter.target(target);
        long memory = address(emitter, base, Memory.READ);
        emitter.asm.load(emitter.width, size, kind == Kind.LOAD, result, memory);
        if (kind == Kind.LOAD_PAIR) {
            emitter.asm.store(Long.BYTES, Context.word(Context.TEMPORARY), RAX);
            emitter.asm.op(Opcode.MOV, RAX, RAX);
        }
        emitter.writeLoaded(target, result, size, kind == Kind.LOAD);
    }

    private void store(Emitter emitter, long base) {
        long value = emitter.read(second, size == Long.BYTES ? WIDE : 0);
        long memory = address(emitter, base, Memory.WRITE);
        if (second == NONE) {
            emitter.asm.storeImmediate(size, memory, 0);
        } else {
            emitter.asm.store(size, memory, emitter.inRegister(value, RDX));
        }
    }

    private void loadFloat(Emitter emitter, long base) {
        int result = emitter.target(target);
        Floats.load(emitter, target, result, size, address(emitter, base, Memory.READ));
    }

    private void storeFloat(Emitter emitter, long base) {
        int value = emitter.inXmm(emitter.readLow(second), 0);
        emitter.asm.storeVector(size, address(emitter, base, Memory.WRITE), value);
    }

    private void storePair(Emitter emitter, long base) {
        Assembler asm = emitter.asm;
        long low = emitter.readLow(second);
        long high = emitter.readLow(third);
        long pair = Context.word(Context.TEMPORARY);
        asm.store(Integer.BYTES, pair, emitter.inRegister(low, RDX));
        asm.move(0, RDX, high);
        asm.opImmediate8(Opcode.SHL | WIDE, RDX, Integer.SIZE);
        asm.move(0, RAX, pair);
        asm.op(Opcode.OR | WIDE, RAX, RDX);
        asm.store(Long.BYTES, pair, RAX);
        long memory = address(emitter, base, Memory.WRITE);
        asm.move(WIDE, RDX, pair);
        asm.store(Long.BYTES, memory, RDX);
    }

    /// The step that follows a load of a pair.
    static final class HighHalf extends Template {
        HighHalf(Op op) {
            pc = op.pc;
            count = 0;
            target = op.rd + 1;
        }

        @Override
        public void emit(Emitter emitter) {
            emitter.asm.move(0, RAX, plus(Context.word(Context.TEMPORARY), Integer.BYTES));
            emitter.write(target, RAX, Reach.WORD);
        }
    }
}
