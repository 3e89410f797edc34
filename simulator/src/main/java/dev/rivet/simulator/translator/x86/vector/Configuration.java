package dev.rivet.simulator.translator.x86.vector;

import static dev.rivet.simulator.translator.x86.encoding.Operand.RAX;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorOptions.VlChoice;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.translator.flow.Block;
import dev.rivet.simulator.translator.x86.encoding.Assembler;
import dev.rivet.simulator.translator.x86.encoding.Condition;
import dev.rivet.simulator.translator.x86.encoding.Opcode;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Obstacle;
import dev.rivet.simulator.translator.x86.writer.Emitter;
import dev.rivet.simulator.translator.x86.writer.Reach;
import dev.rivet.simulator.translator.x86.writer.Template;
import org.jspecify.annotations.Nullable;

/// `vsetvli` and `vsetivli`, where they give a legal `vtype`.
final class Configuration extends Template {
    private static final long VL = Context.word(Context.VL);
    private static final long SHAPE = Context.word(Context.SHAPE);

    /// In place of a length: `vl` is the least of a register and VLMAX.
    private static final int FROM_REGISTER = -1;

    /// In place of a length: `vl` stays as it is, and is not known.
    private static final int UNCHANGED = -2;

    private final int vtype;
    private final int vlmax;
    private final int length;
    private final boolean mayHalve;

    private Configuration(Op op, VectorState state, int vlmax, int length) {
        mayHalve = state.options().vlChoice() == VlChoice.HALF;
        this.vlmax = vlmax;
        this.length = length;
        vtype = op.instruction.vtype();
        target = op.rd;
        first = op.rs1;
    }

    /// Whether an instruction sets `vtype` and `vl` without regard to what they were.
    static boolean startsAfresh(Op op) {
        return switch (op.insn) {
            case VSETVLI -> op.rd != NONE || op.rs1 != NONE;
            case VSETIVLI, VSETVL -> true;
            default -> false;
        };
    }

    static @Nullable Template of(Op op, int shape, VectorState state) {
        int vlmax = state.vlmax(op.instruction.vtype());
        if (vlmax == 0) {
            return null;
        }
        if (op.insn == Insn.VSETIVLI) {
            return new Configuration(op, state, vlmax, state.grant(op.imm, vlmax));
        }
        if (startsAfresh(op)) {
            return new Configuration(op, state, vlmax, op.rs1 == NONE ? vlmax : FROM_REGISTER);
        }
        if (shape == Shape.ILLEGAL || state.vlmax(Shape.vtype(shape)) != vlmax) {
            return null;
        }
        return new Configuration(
                op, state, vlmax, Shape.length(shape) == 0 ? UNCHANGED : Shape.length(shape));
    }

    @Override
    public int shapeAfter(int shape) {
        if (length == FROM_REGISTER) {
            return Block.UNKNOWN_SHAPE;
        }
        return Shape.of(vtype, Integer.bitCount(length) == 1 ? length : 0);
    }

    @Override
    public void emit(Emitter emitter) {
        Assembler asm = emitter.asm;
        emitter.requireNo(Obstacle.VSTART);
        if (length == FROM_REGISTER) {
            grant(emitter);
            return;
        }
        asm.storeImmediate(Integer.BYTES, SHAPE, Shape.atRunTime(vtype, length, vlmax));
        if (length != UNCHANGED) {
            asm.storeImmediate(Integer.BYTES, VL, length);
            emitter.writeConstant(target, length);
        }
    }

    /// A branch, and not a conditional move, keeps `vl` out of the loop's chain of dependences.
    private void grant(Emitter emitter) {
        Assembler asm = emitter.asm;
        long requested = emitter.read(first);
        if (mayHalve) {
            // Between VLMAX and twice that, the interpreter chooses.
            asm.move(emitter.width, RAX, requested);
            asm.opImmediate(Opcode.SUB | emitter.width, RAX, vlmax + 1);
            asm.opImmediate(Opcode.CMP | emitter.width, RAX, vlmax - 1);
            emitter.bailIf(Condition.BELOW);
        }
        asm.moveImmediate(RAX, vlmax);
        asm.storeImmediate(Integer.BYTES, SHAPE, Shape.of(vtype, vlmax));
        asm.opImmediate(Opcode.CMP | emitter.width, requested, vlmax);
        emitter.detourIf(
                Condition.BELOW,
                () -> {
                    asm.move(0, RAX, requested);
                    asm.storeImmediate(Integer.BYTES, SHAPE, Shape.of(vtype, 0));
                });
        asm.store(Integer.BYTES, VL, RAX);
        emitter.writeExtended(target, RAX, Reach.SMALL);
    }
}
