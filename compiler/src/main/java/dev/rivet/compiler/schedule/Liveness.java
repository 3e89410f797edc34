package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.core.util.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The virtual registers that are live at the end of each block, in SSA form. Each is followed up
/// from its uses to its definition. Those that a block does not mention are only counted, or memory
/// would grow as blocks times registers.
final class Liveness {
    private final MachineFunction function;
    private final Code code;
    private final IntList[] liveOut;

    /// By block, then by bank: the units of the registers that it does not mention.
    private final int[][] passing;

    /// By block: the last register found mentioned in it, live at its start, and live at its end.
    private final int[] mentions;

    private final int[] enters;
    private final int[] leaves;
    private final IntList pending = new IntList();

    Liveness(MachineFunction function) {
        this.function = function;
        code = function.code;
        liveOut = new IntList[function.blockLimit()];
        Arrays.setAll(liveOut, _ -> new IntList());
        passing = new int[liveOut.length][LiveSet.BANKS];
        mentions = new int[liveOut.length];
        enters = new int[liveOut.length];
        leaves = new int[liveOut.length];
        @Nullable IntList[] uses = findUses();
        for (int reg = Reg.UNITS; reg < uses.length; reg++) {
            IntList places = uses[reg];
            if (places != null) {
                follow(reg, places);
            }
        }
    }

    /// Those that `block` reads or writes.
    IntList out(Block block) {
        return liveOut[block.id];
    }

    /// By bank: the units of all the others.
    int[] passing(Block block) {
        return passing[block.id];
    }

    /// By register: the blocks that read it, or the complements of those at whose end a phi does.
    private @Nullable IntList[] findUses() {
        @Nullable IntList[] uses = new IntList[code.regLimit()];
        for (Block block : function.blocks) {
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                for (int o = code.firstOperand(i); o < code.endOperand(i); o++) {
                    int reg = code.reg(o);
                    if (!Reg.isVirtual(reg) || code.isDef(o)) {
                        continue;
                    }
                    IntList places = uses[reg];
                    if (places == null) {
                        uses[reg] = places = new IntList();
                    }
                    boolean isPhi = code.op(i) == Op.PHI;
                    places.add(
                            isPhi ? ~block.predecessor(o - code.extraOperand(i, 0)).id : block.id);
                }
            }
        }
        return uses;
    }

    private void follow(int reg, IntList places) {
        int home = code.block(code.definition(reg)).id;
        mentions[home] = reg;
        for (int p = 0; p < places.size(); p++) {
            mentions[places.get(p) < 0 ? ~places.get(p) : places.get(p)] = reg;
        }
        for (int p = 0; p < places.size(); p++) {
            if (places.get(p) < 0) {
                leave(~places.get(p), reg);
            } else {
                pending.add(places.get(p));
            }
        }
        while (!pending.isEmpty()) {
            Block block = function.block(pending.removeLast());
            if (block.id != home && enters[block.id] != reg) {
                enters[block.id] = reg;
                for (int p = 0; p < block.predecessorCount(); p++) {
                    leave(block.predecessor(p).id, reg);
                }
            }
        }
    }

    private void leave(int block, int reg) {
        if (leaves[block] != reg) {
            leaves[block] = reg;
            if (mentions[block] == reg) {
                liveOut[block].add(reg);
            } else {
                passing[block][LiveSet.bank(code, reg)] += code.regClass(reg).width();
            }
            pending.add(block);
        }
    }
}
