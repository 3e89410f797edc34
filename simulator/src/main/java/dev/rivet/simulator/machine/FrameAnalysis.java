package dev.rivet.simulator.machine;

import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.S0;
import static dev.rivet.core.isa.Registers.SP;
import static dev.rivet.core.isa.Registers.T0;

import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.symbols.Symbols;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/// Works out a function's stack frame at one of its instructions, from the code alone: programs
/// often have neither frame pointers nor unwind tables.
///
/// It follows every path from the function's entry, each instruction once, and tracks which
/// registers hold a constant or a known distance from the stack pointer at entry. A compiler's
/// frame is the same along all paths to an instruction, so the first path to arrive is enough. Code
/// that only a jump table or an exception reaches gets the frame that the function's body has.
final class FrameAnalysis {
    private static final int STEP_LIMIT = 1 << 18;

    private final Hart hart;
    private final LongFunction<Op> code;
    private final Symbols.Function function;
    private final ArrayDeque<Frame> paths = new ArrayDeque<>();
    private final Set<Long> visited = new HashSet<>();
    private @Nullable Frame body;

    /// A constant, or the stack pointer at entry plus one.
    record Value(boolean onStack, long offset) {}

    /// What is known just before the instruction at `pc`. Slots are offsets from the stack pointer
    /// at entry; where one is null, the register itself still holds the caller's value.
    static final class Frame {
        long pc;
        @Nullable Value[] registers = new Value[Hart.REGISTERS];
        @Nullable Long returnAddressSlot;
        @Nullable Long framePointerSlot;

        Frame copyAt(long address) {
            var copy = new Frame();
            copy.pc = address;
            copy.registers = registers.clone();
            copy.returnAddressSlot = returnAddressSlot;
            copy.framePointerSlot = framePointerSlot;
            return copy;
        }
    }

    FrameAnalysis(Hart hart, LongFunction<Op> code, Symbols.Function function) {
        this.hart = hart;
        this.code = code;
        this.function = function;
    }

    @Nullable Frame frameAt(long pc) {
        var entry = new Frame();
        entry.pc = function.start();
        entry.registers[0] = new Value(false, 0);
        entry.registers[SP] = new Value(true, 0);
        paths.add(entry);
        while (!paths.isEmpty() && visited.size() < STEP_LIMIT) {
            Frame frame = paths.removeFirst();
            if (frame.pc == pc) {
                return frame;
            }
            if (visited.add(frame.pc)) {
                step(frame, code.apply(frame.pc));
            }
        }
        return body;
    }

    private void step(Frame frame, Op op) {
        Value source = frame.registers[op.rs1];
        frame.pc += op.length;
        switch (op.insn) {
            case BEQ, BNE, BLT, BGE, BLTU, BGEU -> follow(frame.copyAt(op.pc + op.imm));
            case JAL, JALR -> {
                jump(frame, op);
                return;
            }
            case CM_POPRET, CM_POPRETZ, CM_JT, C_UNIMP, MRET -> {
                return;
            }
            case SW, SD -> save(frame, op.rs2, plus(source, op.imm));
            case LW, LD -> restore(frame, op.rd, plus(source, op.imm));
            case CM_PUSH -> push(frame, op);
            case LUI -> set(frame, op.rd, new Value(false, op.imm));
            case AUIPC -> set(frame, op.rd, new Value(false, op.pc + op.imm));
            case ADDI, ADDIW -> set(frame, op.rd, plus(source, op.imm));
            case ADD -> set(frame, op.rd, sum(source, frame.registers[op.rs2], 1));
            case SUB -> set(frame, op.rd, sum(source, frame.registers[op.rs2], -1));
            default -> set(frame, writesIntegerRegister(op) ? op.rd : 0, null);
        }
        paths.addFirst(frame);
    }

    private void jump(Frame frame, Op op) {
        boolean direct = op.insn == Insn.JAL;
        Value target = plus(direct ? new Value(false, op.pc) : frame.registers[op.rs1], op.imm);
        if (op.rd == RA || (target == null && op.rs1 != RA)) {
            body = body != null && body.returnAddressSlot != null ? body : frame.copyAt(0);
        }
        if (op.rd == RA) {
            follow(frame);
        } else if (target != null && (op.rd == T0 || !function.contains(op.pc))) {
            // The routines of -msave-restore build the frame, and come back through t0.
            set(frame, op.rd, new Value(false, frame.pc));
            paths.addFirst(frame.copyAt(hart.address(target.offset())));
        } else if (target != null) {
            follow(frame.copyAt(hart.address(target.offset())));
        }
    }

    private void follow(Frame frame) {
        if (function.contains(frame.pc - 1) || function.contains(frame.pc)) {
            paths.addLast(frame);
        }
    }

    private void push(Frame frame, Op op) {
        int rlist = op.instruction.rlist();
        Value top = frame.registers[SP];
        int count = RegisterList.size(rlist);
        for (int i = 0; i < count; i++) {
            save(frame, RegisterList.register(i), plus(top, (long) (i - count) * hart.xlen() / 8));
        }
        set(frame, SP, plus(top, -RegisterList.stackBytes(rlist, hart.xlen()) - op.imm));
    }

    private static void save(Frame frame, int register, @Nullable Value address) {
        if (address == null || !address.onStack()) {
            return;
        }
        if (register == RA && frame.returnAddressSlot == null) {
            frame.returnAddressSlot = address.offset();
        } else if (register == S0 && frame.framePointerSlot == null) {
            frame.framePointerSlot = address.offset();
        }
    }

    private static void restore(Frame frame, int register, @Nullable Value address) {
        Long slot = frame.framePointerSlot;
        if (register == S0 && slot != null && new Value(true, slot).equals(address)) {
            frame.framePointerSlot = null;
        }
        set(frame, register, null);
    }

    private boolean writesIntegerRegister(Op op) {
        for (Field field : op.insn.operands()) {
            if (field.isWritten() && field.registerClass(hart.isa()) == RegisterClass.X) {
                return true;
            }
        }
        return false;
    }

    private static void set(Frame frame, int register, @Nullable Value value) {
        if (register != 0) {
            frame.registers[register] = value;
        }
    }

    private static @Nullable Value plus(@Nullable Value value, long addend) {
        return value == null ? null : new Value(value.onStack(), value.offset() + addend);
    }

    private static @Nullable Value sum(@Nullable Value a, @Nullable Value b, int sign) {
        if (a == null || b == null || (b.onStack() && (a.onStack() || sign < 0))) {
            return null;
        }
        return new Value(a.onStack() || b.onStack(), a.offset() + sign * b.offset());
    }
}
