package dev.rivet.compiler.frame;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.isa.Insn;

/// What an allocated function's code asks of its frame, block by block.
final class FrameNeeds {
    /// In a set of units, stands for the frame itself.
    static final long FRAME = 1L << Reg.SP;

    /// For each block, the preserved units that it names or clobbers, and maybe [#FRAME].
    final long[] units;

    /// For each block, whether it takes the address of a local, which may be used any time later.
    final boolean[] exposesLocal;

    /// For each slot, how many instructions name it.
    final int[] slotUses;

    /// The preserved units that the function changes.
    long changed;

    int changedVectors;
    boolean returnsTwice;

    private final Code code;
    private final Frame frame;

    /// What every callee preserves as far as this function must, even where a value would not
    /// survive: the low half of fs0 under a single-precision ABI, for one.
    private final long keptByCalls;

    FrameNeeds(MachineFunction function) {
        code = function.code;
        frame = function.frame;
        units = new long[function.blockLimit()];
        exposesLocal = new boolean[function.blockLimit()];
        slotUses = new int[frame.slots().size()];
        boolean isHandler = frame.interrupt != Frame.Interrupt.NONE;
        keptByCalls = isHandler ? 0 : Convention.calleeSaved(function.subtarget.abi());
        long preserved = Convention.preserved(function);
        int preservedVectors = Convention.preservedVectors(function);
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                scan(block, i);
                changedVectors |= preservedVectors == 0 ? 0 : vectorsChanged(i) & preservedVectors;
            }
        }
        changed &= preserved;
        for (Block block : function.blocks) {
            units[block.id] &= changed | FRAME;
        }
    }

    private void scan(Block block, int i) {
        Op op = code.op(i);
        long written = code.unitsWritten(i);
        if (op.isCall()) {
            written |= (code.clobbers(i) & ~keptByCalls) | Reg.bit(Reg.RA);
            returnsTwice |= code.call(i).returnsTwice();
        } else if (op != Op.TAIL) {
            written |= code.clobbers(i);
        }
        changed |= written;
        units[block.id] |= written | code.unitsRead(i);
        int base = code.rs1(i);
        if (Reg.isSlot(base)) {
            slotUses[Frame.index(base)]++;
            Frame.Area area = frame.slot(base).area;
            units[block.id] |= area == Frame.Area.FIXED ? 0 : FRAME;
            exposesLocal[block.id] |= area == Frame.Area.LOCAL && code.is(i, Insn.ADDI);
        }
    }

    private int vectorsChanged(int i) {
        int vectors = code.op(i) == Op.TAIL ? 0 : code.vectorClobbers(i);
        for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
            if (code.reg(o) >= Reg.V0 && code.isDef(o)) {
                vectors |= (int) Reg.units(Reg.number(code.reg(o)), code.width(o));
            }
        }
        return vectors;
    }
}
