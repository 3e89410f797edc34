package dev.rivet.compiler.optimize.loop;

import dev.rivet.compiler.optimize.edit.Costs;
import dev.rivet.compiler.optimize.edit.Duplicator;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.compiler.optimize.edit.Pointers;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Op;

/// Moves a loop's test from its top to its bottom, by giving the first trip a copy of the header.
/// The body is then sure to run once the loop is entered, and each trip takes one branch.
public final class Rotator extends LoopPass {
    private static final int MAX_HEADER = 16;
    private static final int MAX_HEADER_FOR_SIZE = 2;

    /// A latch that only steps this many counters is computed before the test that it follows.
    private static final int MAX_STEPS = 2;

    private Rotator(Routine routine) {
        super(routine);
    }

    public static boolean run(Routine routine) {
        return !routine.subtarget().minSize() && new Rotator(routine).visitLoops();
    }

    @Override
    protected void visit(Loop loop) {
        if (leaves(loop, loop.latch)) {
            return;
        }
        int limit = subtarget.optSize() ? MAX_HEADER_FOR_SIZE : MAX_HEADER;
        int before = body.predecessor(loop.latch, 0);
        boolean followsTest = body.predecessorCount(loop.latch) == 1 && leaves(loop, before);
        if (followsTest && before == loop.header && is(body.first(loop.latch), Op.JUMP)) {
            return;
        }
        if (leaves(loop, loop.header) && Costs.ofCopy(body, loop.header) <= limit) {
            rotate(loop);
        } else if (followsTest && onlySteps(loop.latch)) {
            while (!is(body.first(loop.latch), Op.JUMP)) {
                hoist(body.first(loop.latch), body.last(before));
                changed = true;
            }
        }
    }

    private boolean leaves(Loop loop, int block) {
        return is(body.last(block), Op.BRANCH)
                && loop.contains(block)
                && loop.contains(body.successor(block, 0))
                        != loop.contains(body.successor(block, 1));
    }

    private boolean onlySteps(int latch) {
        int value = body.first(latch);
        for (int i = 0;
                i < MAX_STEPS && (isWithConstant(value, Op.ADD) || Pointers.isOffset(body, value));
                i++) {
            value = body.next(value);
        }
        return is(value, Op.JUMP);
    }

    private void rotate(Loop loop) {
        Duplicator duplicator = duplicator();
        duplicator.start(loop.header);
        int guard = duplicator.copy(loop.preheader).block(loop.header);
        duplicator.redirect(loop.preheader, 0, guard);
        duplicator.finish();
        if (loop.owns(loop.latch)) {
            LoopHints.move(body, body.last(loop.latch), body.last(loop.header));
        }
        changed = true;
    }
}
