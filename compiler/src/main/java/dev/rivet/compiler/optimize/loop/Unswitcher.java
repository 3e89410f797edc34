package dev.rivet.compiler.optimize.loop;

import dev.rivet.compiler.optimize.edit.Cloner;
import dev.rivet.compiler.optimize.edit.Duplicator;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Op;

/// Makes two copies of a small loop that has a branch on an invariant, one for each way.
public final class Unswitcher extends LoopPass {
    private static final int MAX_SIZE = 80;

    /// The share of the trips on which the branch must be expected to run.
    private static final float MIN_SHARE = 0.4f;

    private Unswitcher(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        return !routine.subtarget().optSize() && new Unswitcher(routine).visitLoops();
    }

    @Override
    protected void startRound() {
        frequencies();
    }

    @Override
    protected void visit(Loop loop) {
        for (int block : loop.blocks) {
            int branch = body.last(block);
            if (is(branch, Op.BRANCH)
                    && loop.isInvariant(left(branch))
                    && !body.isConstant(left(branch))
                    && frequencies().of(block) >= MIN_SHARE * frequencies().of(loop.header)) {
                if (loop.size() <= MAX_SIZE && !loop.has("llvm.loop.unswitch.nontrivial.disable")) {
                    unswitch(loop, left(branch));
                }
                return;
            }
        }
    }

    private void unswitch(Loop loop, int condition) {
        Duplicator duplicator = duplicator();
        duplicator.start(loop.blocks);
        Cloner copy = duplicator.copy(loop.latch);
        for (int value : loop.instructions()) {
            for (int i = 0; i < body.operandCount(value); i++) {
                if (body.operand(value, i) == condition && !body.isPhi(value)) {
                    body.setOperand(value, i, body.bool(false));
                    body.setOperand(copy.value(value), i, body.bool(true));
                }
            }
        }
        // The loop might never have branched on it, so it may be poison.
        int frozen = builder.before(body.last(loop.preheader)).unary(Op.FREEZE, condition);
        duplicator.branchToTwin(loop.preheader, frozen, copy.block(loop.header));
        duplicator.finish();
        reshaped(loop);
    }
}
