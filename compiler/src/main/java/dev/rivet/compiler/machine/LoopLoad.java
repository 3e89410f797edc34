package dev.rivet.compiler.machine;

import static dev.rivet.compiler.machine.MachineFlow.NO_LOOP;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.ir.analysis.Loops;

/// An estimate of how many registers each loop keeps occupied all the way round, and whether it
/// often calls.
final class LoopLoad {
    /// A call that runs less often than this, for each trip, is left out.
    private static final float RARE = 1f / 64;

    private final int[] integers;
    private final int[] floats;
    private final int[] vectors;

    /// The widest group that each loop computes.
    private final int[] widest;

    private final boolean[] calls;

    /// @param computedWith gets, for each register, whether it is read by more than copies and phis
    LoopLoad(MachineFunction function, MachineFlow flow, boolean[] computedWith) {
        integers = new int[function.blockLimit()];
        floats = new int[integers.length];
        vectors = new int[integers.length];
        widest = new int[integers.length];
        calls = new boolean[integers.length];
        Code code = function.code;
        var countedIn = new int[code.regLimit()]; // a loop, plus one
        for (int id : flow.dominators.treeOrder()) {
            int loop = flow.loops.loopOf(id);
            for (int i = flow.block(id).first(); i != Code.END; i = code.next(i)) {
                Op op = code.op(i);
                if (loop != NO_LOOP
                        && Reg.isVirtual(code.rd(i))
                        && code.regClass(code.rd(i)).isVector()) {
                    widest[loop] = Math.max(widest[loop], code.regClass(code.rd(i)).width());
                }
                if (op == Op.PHI && loop == id) {
                    add(loop, code.regClass(code.rd(i)));
                } else if (op.isCall()) {
                    noteCall(flow, id);
                }
                for (int operand = code.firstOperand(i);
                        op != Op.PHI && operand < code.endOperand(i);
                        operand++) {
                    int reg = code.reg(operand);
                    if (!Reg.isVirtual(reg) || code.isDef(operand)) {
                        continue;
                    }
                    computedWith[reg] |= op != Op.COPY;
                    if (loop != NO_LOOP
                            && countedIn[reg] != loop + 1
                            && !flow.loops.contains(loop, code.block(code.definition(reg)).id)) {
                        countedIn[reg] = loop + 1;
                        add(loop, code.regClass(reg));
                    }
                }
            }
        }
        includeInnerLoops(flow.loops, integers);
        includeInnerLoops(flow.loops, floats);
        includeInnerLoops(flow.loops, vectors);
        includeInnerLoops(flow.loops, widest);
    }

    private void noteCall(MachineFlow flow, int block) {
        int loop = flow.loops.loopOf(block);
        while (loop != NO_LOOP
                && !calls[loop]
                && flow.block(block).frequency > RARE * flow.block(loop).frequency) {
            calls[loop] = true;
            loop = flow.loops.parent(loop);
        }
    }

    /// A loop also bears the load of its busiest inner loop.
    private static void includeInnerLoops(Loops loops, int[] counts) {
        var inner = new int[counts.length];
        int[] headers = loops.headers();
        for (int i = headers.length - 1; i >= 0; i--) {
            int loop = headers[i];
            counts[loop] += inner[loop];
            int parent = loops.parent(loop);
            if (parent != NO_LOOP) {
                inner[parent] = Math.max(inner[parent], counts[loop]);
            }
        }
    }

    /// Whether one more group fits beside those that the loop keeps, three of its own and a mask.
    boolean hasRoomFor(int loop, RegClass group) {
        return !calls[loop] && vectors[loop] + group.width() + 3 * widest[loop] < Reg.BANK_SIZE;
    }

    boolean hasCalls(int loop) {
        return calls[loop];
    }

    int count(int loop, RegClass regClass) {
        return (regClass.isFloat() ? floats : integers)[loop];
    }

    void add(int loop, RegClass regClass) {
        (regClass.isVector() ? vectors : regClass.isFloat() ? floats : integers)[loop] +=
                regClass.width();
    }
}
