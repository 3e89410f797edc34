package dev.rivet.compiler.vector.state;

import static dev.rivet.core.isa.Insn.CSRRW;
import static dev.rivet.core.isa.Insn.CSRRWI;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.vector.Row;
import dev.rivet.compiler.vector.VectorCode;
import dev.rivet.core.isa.Csr;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Sets `vxrm` and `frm` for the instructions that name a rounding mode, which vector instructions
/// cannot encode.
///
/// By the psABI, no function preserves `vxrm`, so it is written wherever it may differ. `frm`
/// belongs to the program, so it is put back before anything else can see it. A loop that only ever
/// wants one mode has it set once, on the way in.
public final class RoundingModes {
    /// What an instruction or a loop wants, besides a mode: nothing; or the register as the program
    /// has it, which for a loop also means several modes.
    private static final int NOTHING = -1;

    private static final int OTHER = -2;

    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final Row.Rounds register;

    /// The blocks as they were, and for each the header of the outermost loop that wants one mode.
    private final List<Block> blocks;

    private final int[] regions;
    private final int[] loopModes;

    private RoundingModes(MachineFunction function, Row.Rounds register) {
        this.function = function;
        this.register = register;
        code = function.code;
        builder = new Builder(function);
        blocks = function.reversePostorder();
        regions = new int[function.blockLimit()];
        loopModes = new int[regions.length];
    }

    public static void run(MachineFunction function) {
        for (Row.Rounds register : List.of(Row.Rounds.BY_FRM, Row.Rounds.BY_VXRM)) {
            var pass = new RoundingModes(function, register);
            if (pass.hasWork()) {
                pass.setAroundLoops();
                pass.setInBlocks();
            }
        }
    }

    private boolean hasWork() {
        for (int i = 0; i < code.limit(); i++) {
            if (code.isPlaced(i) && wanted(i) >= 0) {
                return true;
            }
        }
        return false;
    }

    private int wanted(int i) {
        if (VectorCode.isPending(code, i) && Row.of(code.insn(i)).rounds() == register) {
            return Mode.value(code.mode(i), register == Row.Rounds.BY_FRM ? OTHER : NOTHING);
        }
        boolean sees =
                register == Row.Rounds.BY_FRM
                        ? code.has(i, Effects.READS_ROUNDING | Effects.WRITES_ROUNDING)
                        : VectorCode.losesState(code, i);
        return sees || code.op(i) == Op.JUMP_INDIRECT ? OTHER : NOTHING;
    }

    private static int both(int a, int b) {
        return a == NOTHING || a == b ? b : b == NOTHING ? a : OTHER;
    }

    private void findLoopModes(Loops loops) {
        Arrays.fill(loopModes, NOTHING);
        for (Block block : blocks) {
            int mode = NOTHING;
            for (int i = block.first(); i != Code.END; i = code.next(i)) {
                mode = both(mode, wanted(i));
            }
            for (int loop = loops.loopOf(block.id);
                    loop != NONE && mode != NOTHING;
                    loop = loops.parent(loop)) {
                loopModes[loop] = both(loopModes[loop], mode);
            }
        }
    }

    private void setAroundLoops() {
        var loops = new Loops(function.graph(), new Dominators(function.graph()));
        findLoopModes(loops);
        var entering = new ArrayList<Block>();
        for (Block block : blocks) {
            int loop = loops.loopOf(block.id);
            int outer = loop == block.id ? loops.parent(loop) : loop;
            regions[block.id] = outer == NONE ? NONE : regions[outer];
            int from =
                    loop == block.id && regions[loop] == NONE && loopModes[loop] >= 0
                            ? loops.entering(loop)
                            : NONE;
            if (from != NONE && function.canSplitEdge(function.block(from), block)) {
                regions[loop] = loop;
                entering.addAll(List.of(function.block(from), block));
            }
        }
        var saved = new int[regions.length];
        for (int k = 0; k < entering.size(); k += 2) {
            Block header = entering.get(k + 1);
            saved[header.id] =
                    set(
                            function.splitEdge(entering.get(k), header).last(),
                            loopModes[header.id],
                            Reg.NONE);
        }
        if (register == Row.Rounds.BY_FRM) {
            restoreAfterLoops(saved);
        }
    }

    /// @param saved for the header of each region, the register that holds the program's `frm`
    private void restoreAfterLoops(int[] saved) {
        for (Block block : blocks) {
            for (int s = 0; regions[block.id] != NONE && s < block.successorCount(); s++) {
                Block to = block.successor(s);
                if (to.id >= regions.length || regions[to.id] != regions[block.id]) {
                    restore(function.splitEdge(block, to).last(), saved[regions[block.id]]);
                }
            }
        }
    }

    private void setInBlocks() {
        // What is known of vxrm at the end of each block, when all that leads there has been seen.
        var exits = new int[function.blockLimit()];
        Arrays.fill(exits, OTHER);
        for (Block block : blocks) {
            if (regions[block.id] != NONE) {
                exits[block.id] =
                        register == Row.Rounds.BY_VXRM ? loopModes[regions[block.id]] : OTHER;
                continue;
            }
            int mode = block.predecessorCount() == 0 ? OTHER : NOTHING;
            for (int p = 0; p < block.predecessorCount(); p++) {
                mode = both(mode, exits[block.predecessor(p).id]);
            }
            exits[block.id] = setIn(block, mode);
        }
    }

    private int setIn(Block block, int atStart) {
        int mode = atStart;
        int saved = Reg.NONE;
        for (int i = block.first(); i != Code.END; i = code.next(i)) {
            int wanted = wanted(i);
            if (wanted >= 0 && wanted != mode) {
                saved = set(i, wanted, saved);
            } else if (saved != Reg.NONE && (wanted == OTHER || i == block.last())) {
                restore(i, saved);
                saved = Reg.NONE;
                wanted = OTHER;
            }
            mode = wanted == NOTHING ? mode : wanted;
        }
        return mode;
    }

    /// Gives the register that holds the program's `frm` from here on, which may be `saved`.
    private int set(int position, int mode, int saved) {
        boolean isFloat = register == Row.Rounds.BY_FRM;
        int rd = isFloat && saved == Reg.NONE ? code.newReg(RegClass.GPR) : Reg.ZERO;
        describe(builder.before(position).ri(CSRRWI, rd, Reg.NONE, mode));
        return rd == Reg.ZERO ? saved : rd;
    }

    private void restore(int position, int saved) {
        describe(builder.before(position).ri(CSRRW, Reg.ZERO, saved, 0));
    }

    private void describe(int write) {
        boolean isFloat = register == Row.Rounds.BY_FRM;
        code.setMode(write, Mode.control(isFloat ? Csr.FRM : Csr.VXRM));
        code.setEffects(write, isFloat ? Effects.WRITES_ROUNDING : Effects.WRITES_VECTOR_STATE);
    }
}
