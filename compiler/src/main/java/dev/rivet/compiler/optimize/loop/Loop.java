package dev.rivet.compiler.optimize.loop;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Costs;
import dev.rivet.compiler.optimize.edit.LoopHints;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Loops;
import java.util.HashSet;
import java.util.List;

/// A loop with a *preheader*, which is the only way in and leads nowhere else, and one *latch*,
/// which leads back. It is a snapshot: a block that is added later is not in it.
public final class Loop {
    public final int header;
    public final int preheader;
    public final int latch;

    /// Its blocks and those of the loops within, in reverse postorder. Callers must not change it.
    public final int[] blocks;

    private final Body body;
    private final Loops loops;
    private final int knownBlocks;

    Loop(Body body, Loops loops, int[] blocks) {
        this.body = body;
        this.loops = loops;
        this.blocks = blocks;
        this.knownBlocks = body.blockCount();
        header = blocks[0];
        preheader = loops.entering(header);
        latch = loops.latch(header);
    }

    public boolean contains(int block) {
        return block != NONE && block < knownBlocks && loops.contains(header, block);
    }

    /// Whether `block` is in this loop, but in none within it.
    boolean owns(int block) {
        return loops.loopOf(block) == header;
    }

    /// Whether it holds no other cycle.
    public boolean isInnermost() {
        var passed = new HashSet<Integer>();
        for (int block : blocks) {
            passed.add(block);
            for (int i = 0; i < body.successorCount(block); i++) {
                if (body.successor(block, i) != header
                        && passed.contains(body.successor(block, i))) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean isInvariant(int value) {
        return !contains(body.block(value));
    }

    /// What a phi of the header is on the first trip.
    public int start(int phi) {
        return body.operand(phi, body.indexInSuccessor(preheader, 0));
    }

    /// What it will be on the next trip.
    public int next(int phi) {
        return body.operand(phi, 1 - body.indexInSuccessor(preheader, 0));
    }

    /// Which successor of the latch the header is.
    public int backIndex() {
        return body.indexInPredecessor(header, 1 - body.indexInSuccessor(preheader, 0));
    }

    /// Each edge that leaves: its block, and then its index.
    public IntList exits() {
        var exits = new IntList();
        for (int block : blocks) {
            for (int i = 0; i < body.successorCount(block); i++) {
                if (!contains(body.successor(block, i))) {
                    exits.addAll(block, i);
                }
            }
        }
        return exits;
    }

    /// Whether the only way out is the latch's branch.
    public boolean leavesOnlyAtLatch() {
        IntList exits = exits();
        return exits.size() == 2 && exits.get(0) == latch && body.op(body.last(latch)) == Op.BRANCH;
    }

    /// Its instructions, block by block.
    public int[] instructions() {
        var all = new IntList();
        for (int block : blocks) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                all.add(value);
            }
        }
        return all.toArray();
    }

    public boolean isUsedOutside(int value) {
        for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
            if (!contains(body.block(body.user(use)))) {
                return true;
            }
        }
        return false;
    }

    /// Gives the users of `value` outside the loop another value.
    public void moveOutsideUses(int value, int other) {
        for (int use = body.firstUse(value), next; use != NONE; use = next) {
            next = body.nextUse(use);
            if (!contains(body.block(body.user(use))) && body.user(use) != other) {
                body.setOperand(body.user(use), body.operandIndex(use), other);
            }
        }
    }

    /// The cost of a second copy.
    public int size() {
        long size = 0;
        for (int block : blocks) {
            size += Costs.ofCopy(body, block);
        }
        return (int) Math.min(size, Costs.UNIQUE);
    }

    public boolean has(String hint) {
        return LoopHints.get(body, body.last(latch), hint) != null;
    }

    /// The number or truth value of a hint, or `absent`.
    public long hint(String name, long absent) {
        List<Metadata> operands = LoopHints.get(body, body.last(latch), name);
        return operands != null
                        && operands.size() == 1
                        && operands.getFirst() instanceof Metadata.Value value
                        && value.constant() instanceof Constant.Int number
                ? Math.abs(number.value().longValue())
                : absent;
    }
}
