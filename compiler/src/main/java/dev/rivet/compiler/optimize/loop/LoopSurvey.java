package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Dominators;

/// What one loop does besides computing, and which parts of it are sure to run.
final class LoopSurvey extends Editor {
    final Loop loop;
    final IntList writers = new IntList();
    final IntList readers = new IntList();
    final IntList exits;

    /// The first instruction that may not return, or `NONE`.
    final int firstStop;

    private final Dominators dominators;

    LoopSurvey(
            Routine routine,
            Loop loop,
            int[] instructions,
            Dominators dominators,
            Aliasing aliasing) {
        super(routine);
        this.loop = loop;
        this.dominators = dominators;
        exits = loop.exits();
        int stop = NONE;
        for (int value : instructions) {
            Op op = body.op(value);
            if (!op.isPure() && (!op.isTerminator() || op.isCall())) {
                (body.hasEffect(value) ? writers : readers).add(value);
                stop = stop == NONE && !continues(value, aliasing) ? value : stop;
            }
        }
        firstStop = stop;
    }

    /// Whether `block` runs before the loop is left or goes round.
    boolean alwaysRuns(int block) {
        for (int i = 0; i < exits.size() && block != loop.header; i += 2) {
            if (!dominators.dominates(block, exits.get(i))) {
                return false;
            }
        }
        return dominators.dominates(block, loop.latch);
    }
}
