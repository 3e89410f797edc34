package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Inductions.Variable;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.analysis.Dominators;
import dev.rivet.ir.analysis.Loops;
import org.jspecify.annotations.Nullable;

/// Decides whether another variable may end a loop in place of its counter.
///
/// The loop ends when the counter equals a limit. A variable that is `ratio * counter` equals its
/// own final value then too, but with an even ratio it could wrap round and meet that value sooner.
final class ExitTests extends Rewriter {
    /// A variable that may end the loop: it is `ratio * counter`, plus an invariant.
    record Carrier(int phi, int next, int start, long ratio) {}

    private final Dominators dominators;
    private final Loops loops;
    private @Nullable KnownBits known;

    // For each loop, with those inside it.
    private final boolean[] calls;
    private final int[] exits;

    ExitTests(Body body, Subtarget subtarget, Dominators dominators, Loops loops) {
        super(body, subtarget);
        this.dominators = dominators;
        this.loops = loops;
        this.calls = new boolean[body.blockCount()];
        this.exits = new int[calls.length];
    }

    /// True of inner loops too, once they are [finished][#finish].
    boolean hasCalls(int loop) {
        return calls[loop];
    }

    /// Passes on to the loop around `loop` what is known of it.
    void finish(int loop) {
        if (loops.parent(loop) != NONE) {
            calls[loops.parent(loop)] |= calls[loop];
        }
    }

    /// Notes the calls and the exits in a block of `loop`.
    void survey(int block, int loop) {
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            calls[loop] |= body.op(value).isCall();
        }
        for (int i = 0; i < body.successorCount(block); i++) {
            int target = body.successor(block, i);
            // Two exits are as many as matter.
            for (int left = loop;
                    left != NONE && !loops.contains(left, target) && exits[left] < 2;
                    left = loops.parent(left)) {
                exits[left]++;
            }
        }
    }

    /// Another variable that the loop needs anyway, and that can stand in for `counter`.
    @Nullable Carrier sibling(Inductions inductions, Variable counter) {
        int branch = body.user(body.firstUse(counter.exitTest));
        for (Variable other : inductions.variables) {
            long ratio = other.constantStep() / counter.constantStep();
            if (other != counter
                    && ratio != 0
                    && ratio * counter.constantStep() == other.constantStep()
                    && isNeeded(inductions, other)
                    && dominators.dominates(body.block(other.next), body.block(branch))
                    && neverRepeats(
                            inductions, counter, ratio, isAlwaysAccessed(other.roots, counter))) {
                return new Carrier(other.phi, other.next, other.start, ratio);
            }
        }
        return null;
    }

    /// Whether `variable` is used as it is, and cannot overflow into poison before its last step.
    private boolean isNeeded(Inductions inductions, Variable variable) {
        for (int i = 0; i < variable.roots.size(); i++) {
            if (inductions.form(variable.roots.get(i)).isPlain()) {
                return isWithConstant(variable.next, Op.ADD) && left(variable.next) == variable.phi;
            }
        }
        return false;
    }

    /// Whether `ratio * counter` cannot meet its final value early, by wrapping round. A loop that
    /// has no other way out would first have touched the whole address space.
    boolean neverRepeats(Inductions inductions, Variable counter, long ratio, boolean accessed) {
        if (counter.exitTest == NONE
                || (ratio & 1) != 0
                || (accessed
                        && exits[inductions.header] == 1
                        && !calls[inductions.header]
                        && leavesLoop(inductions, counter))) {
            return true;
        }
        if (known == null) {
            known = new KnownBits(body, dominators.reversePostorder());
        }
        int width =
                Math.max(
                        known.signedWidth(limitOf(inductions, counter)),
                        known.signedWidth(counter.start));
        return width + 1 + Long.numberOfTrailingZeros(ratio) < xlen;
    }

    private boolean leavesLoop(Inductions inductions, Variable counter) {
        int block = body.block(body.user(body.firstUse(counter.exitTest)));
        int ifEqual = body.predicate(counter.exitTest) == Predicate.EQ ? 0 : 1;
        return !loops.contains(inductions.header, body.successor(block, ifEqual));
    }

    boolean isAlwaysAccessed(IntList addresses, Variable counter) {
        for (int i = 0; i < addresses.size(); i++) {
            for (int use = body.firstUse(addresses.get(i)); use != NONE; use = body.nextUse(use)) {
                if (isAddress(use)
                        && dominators.dominates(
                                body.block(body.user(use)), body.block(counter.next))) {
                    return true;
                }
            }
        }
        return false;
    }

    int limitOf(Inductions inductions, Variable counter) {
        int test = counter.exitTest;
        return inductions.isInside(left(test)) ? right(test) : left(test);
    }
}
