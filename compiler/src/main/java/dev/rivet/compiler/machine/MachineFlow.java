package dev.rivet.compiler.machine;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.ir.Body;
import dev.rivet.ir.Graph;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;

/// A snapshot of a machine function's dominators and loops, with its blocks by number.
final class MachineFlow {
    static final int NO_LOOP = Body.NONE;

    final Dominators dominators;
    final Loops loops;
    private final MachineFunction function;
    private final int blockLimit;

    MachineFlow(MachineFunction function) {
        Graph graph = function.graph();
        dominators = new Dominators(graph);
        loops = new Loops(graph, dominators);
        this.function = function;
        blockLimit = function.blockLimit();
    }

    Block block(int id) {
        return function.block(id);
    }

    /// Whether `block` existed when this snapshot was taken.
    boolean contains(Block block) {
        return block.id < blockLimit;
    }

    /// Whether `instruction` only computes `rd`, from nothing but its virtual registers.
    static boolean isComputation(Code code, int instruction) {
        return !code.has(instruction, Effects.IMPURE) && hasPlainOperands(code, instruction);
    }

    /// Whether `instruction` is a real one that writes one virtual register, and reads no physical
    /// register that changes.
    static boolean hasPlainOperands(Code code, int instruction) {
        Op op = code.op(instruction);
        if ((op != Op.INSN && op != Op.LI && op != Op.SYMBOLIC)
                || !Reg.isVirtual(code.rd(instruction))) {
            return false;
        }
        for (int operand = code.firstOperand(instruction) + 1;
                operand < code.endOperand(instruction);
                operand++) {
            int reg = code.reg(operand);
            if (Reg.isPhysical(reg) && reg != Reg.ZERO && reg != Reg.TP) {
                return false;
            }
        }
        return true;
    }

    /// Whether the computation `instruction` reads no virtual register, and so can be repeated
    /// anywhere.
    static boolean isConstant(Code code, int instruction) {
        return !Reg.isVirtual(code.rs1(instruction))
                && !Reg.isVirtual(code.rs2(instruction))
                && !VectorCode.isPending(code, instruction);
    }
}
