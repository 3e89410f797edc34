package dev.rivet.compiler.vector.state;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;

/// Puts each instruction's mask in v0.
///
/// A mask is copied to v0 before its first use in a block, and is read there until another takes
/// its place, so the allocator can usually compute it in v0 and drop the copy. A loop with just one
/// mask, which it does not change, keeps that in v0 throughout.
public final class MaskPlacer {
    private static final int SEVERAL = -2;

    private final MachineFunction function;
    private final Code code;
    private final Builder builder;

    private MaskPlacer(MachineFunction function) {
        this.function = function;
        code = function.code;
        builder = new Builder(function);
    }

    public static void run(MachineFunction function) {
        var placer = new MaskPlacer(function);
        int[] resident = placer.placeAroundLoops();
        for (Block block : function.reversePostorder()) {
            placer.placeIn(block, resident[block.id]);
        }
    }

    private int maskOf(int i) {
        return code.op(i) == Op.INSN && (code.mode(i) & Mode.MASKED) != 0
                ? code.extra(i, VectorCode.MASK)
                : Reg.NONE;
    }

    /// Gives for each block the register in v0 that stands for all its masks, or 0.
    private int[] placeAroundLoops() {
        var dominators = new Dominators(function.graph());
        var loops = new Loops(function.graph(), dominators);
        var masks = new int[function.blockLimit()];
        for (Block block : function.reversePostorder()) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                int mask = VectorCode.losesState(code, i) ? SEVERAL : maskOf(i);
                for (int loop = loops.loopOf(block.id);
                        mask != Reg.NONE && loop != NONE;
                        loop = loops.parent(loop)) {
                    masks[loop] = masks[loop] == 0 || masks[loop] == mask ? mask : SEVERAL;
                }
            }
        }
        var resident = new int[masks.length];
        for (Block block : function.reversePostorder()) {
            int loop = loops.loopOf(block.id);
            int outer = loop == block.id ? loops.parent(loop) : loop;
            resident[block.id] = outer == NONE ? 0 : resident[outer];
            int mask = loop == block.id && resident[loop] == 0 ? masks[loop] : 0;
            Block before = Reg.isVirtual(mask) ? function.block(dominators.immediate(loop)) : null;
            if (before != null
                    && code.op(before.last()) == Op.JUMP
                    && !loops.contains(loop, code.block(code.definition(mask)).id)) {
                resident[loop] = code.newReg(code.regClass(mask).within(1));
                builder.before(before.last()).copy(resident[loop], mask);
            }
        }
        return resident;
    }

    private void placeIn(Block block, int resident) {
        int inV0 = Reg.NONE;
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            int mask = maskOf(i);
            if (mask != Reg.NONE && resident == 0 && mask != inV0) {
                builder.before(i).copy(Reg.V0, mask);
                inV0 = mask;
            }
            if (mask != Reg.NONE) {
                code.setReg(
                        code.extraOperand(i, VectorCode.MASK), resident == 0 ? Reg.V0 : resident);
            }
            if (VectorCode.losesState(code, i) || code.rd(i) == Reg.V0) {
                inV0 = Reg.NONE;
            } else if (inV0 != Reg.NONE && code.op(i) == Op.INSN) {
                readFromV0(i, inV0);
            }
        }
    }

    private void readFromV0(int i, int mask) {
        for (int o = code.firstOperand(i); o < code.firstOperand(i) + Code.NAMED_OPERANDS; o++) {
            if (code.reg(o) == mask && code.isUse(o) && !code.isTied(o)) {
                code.setReg(o, Reg.V0);
            }
        }
    }
}
