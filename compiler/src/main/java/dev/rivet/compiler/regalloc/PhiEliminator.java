package dev.rivet.compiler.regalloc;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import java.util.Arrays;
import java.util.BitSet;

/// Replaces phis with copies on the incoming edges.
///
/// An edge's copies happen at once, so they are ordered to read each register before writing it,
/// which also keeps the old and the new value of a loop variable from overlapping. A critical edge
/// gets a block of its own. Where it cannot (a landing pad, a computed goto), each phi passes
/// through a fresh register, which does no harm on the predecessor's other edges.
final class PhiEliminator {
    private final MachineFunction function;
    private final Code code;
    private final Builder builder;
    private final BitSet undefined;

    /// For a phi's result, its position among the block's phis plus one.
    private int[] phiNumbers;

    private PhiEliminator(MachineFunction function, BitSet undefined) {
        this.undefined = undefined;
        this.function = function;
        code = function.code;
        builder = new Builder(function);
        phiNumbers = new int[code.regLimit()];
    }

    /// `undefined` holds the registers that `UNDEF` writes, which need no copying.
    static void run(MachineFunction function, BitSet undefined) {
        var eliminator = new PhiEliminator(function, undefined);
        for (int b = 0, count = function.blocks.size(); b < count; b++) {
            Block block = function.blocks.get(b);
            if (function.code.op(block.first()) == Op.PHI) {
                eliminator.eliminate(block);
            }
        }
    }

    private void eliminate(Block block) {
        int count = 0;
        for (int phi = block.first(); code.op(phi) == Op.PHI; phi = code.next(phi)) {
            count++;
        }
        var phis = new int[count];
        var results = new int[count];
        for (int k = 0, phi = block.first(); k < count; k++, phi = code.next(phi)) {
            phis[k] = phi;
            results[k] = code.rd(phi);
        }
        boolean splits = canSplitEdgesInto(block);
        if (!splits) {
            isolate(block, results);
        }
        numberResults(results, true);
        for (int p = 0; p < block.predecessorCount(); p++) {
            Block from = block.predecessor(p);
            if (splits && code.op(from.last()) != Op.JUMP) {
                from = function.splitEdge(from, block);
            }
            var inputs = new int[count];
            for (int k = 0; k < count; k++) {
                inputs[k] = code.extra(phis[k], p);
            }
            builder.before(from.last());
            copyAll(results, inputs);
        }
        numberResults(results, false);
        for (int phi : phis) {
            code.remove(phi);
        }
    }

    private boolean canSplitEdgesInto(Block block) {
        for (int p = 0; p < block.predecessorCount(); p++) {
            if (!function.canSplitEdge(block.predecessor(p), block)) {
                return false;
            }
        }
        return true;
    }

    /// Gives each phi a fresh result, which is copied to the old one as the block starts.
    private void isolate(Block block, int[] results) {
        builder.atStart(block);
        for (int k = 0; k < results.length; k++) {
            int fresh = code.newReg(code.regClass(results[k]));
            builder.copy(results[k], fresh);
            results[k] = fresh;
        }
    }

    private void numberResults(int[] results, boolean set) {
        if (phiNumbers.length < code.regLimit()) {
            phiNumbers = Arrays.copyOf(phiNumbers, 2 * code.regLimit());
        }
        for (int k = 0; k < results.length; k++) {
            phiNumbers[results[k]] = set ? k + 1 : 0;
        }
    }

    /// The position of the phi that writes `reg`, or -1.
    private int phiOf(int reg) {
        return reg < phiNumbers.length ? phiNumbers[reg] - 1 : -1;
    }

    /// Emits `results = inputs` as a parallel copy.
    private void copyAll(int[] results, int[] inputs) {
        var readers = new int[results.length];
        var done = new boolean[results.length];
        for (int k = 0; k < results.length; k++) {
            done[k] = inputs[k] == results[k];
            if (!done[k] && phiOf(inputs[k]) >= 0) {
                readers[phiOf(inputs[k])]++;
            }
        }
        for (int k = 0; k < results.length; k++) {
            copyChain(k, results, inputs, readers, done);
        }
        // Only cycles remain. Each is opened by setting one input aside.
        for (int k = 0; k < results.length; k++) {
            if (!done[k]) {
                int freed = phiOf(inputs[k]);
                int aside = code.newReg(code.regClass(inputs[k]));
                builder.copy(aside, inputs[k]);
                inputs[k] = aside;
                readers[freed]--;
                copyChain(freed, results, inputs, readers, done);
            }
        }
    }

    /// Emits copy `start` if no other still reads its result, then those that this unblocks.
    private void copyChain(int start, int[] results, int[] inputs, int[] readers, boolean[] done) {
        int k = start;
        while (k >= 0 && !done[k] && readers[k] == 0) {
            done[k] = true;
            int input = inputs[k];
            if (undefined.get(input)) {
                builder.pseudo(Op.UNDEF, results[k], Reg.NONE);
            } else {
                builder.copy(results[k], input);
            }
            k = phiOf(input);
            if (k >= 0) {
                readers[k]--;
            }
        }
    }
}
