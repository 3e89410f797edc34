package dev.rivet.compiler.legalize;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Flags;

/// A loop of one block, put just before an instruction. Its body runs at least once.
public final class Loop {
    private static final int LONG_TAIL = 256;

    private final Builder build;
    private final Body body;
    private final int instruction;
    private final int block;
    private final int exit;

    /// Pairs of a variable and its value in the next round.
    private final IntList updates = new IntList();

    /// Leaves the builder inside the loop.
    public Loop(Builder build, int instruction) {
        this.build = build;
        this.body = build.body();
        this.instruction = instruction;
        int head = body.block(instruction);
        exit = splitBefore(build, instruction);
        block = body.addBlockAfter(head);
        build.atEnd(head).jump(block);
        build.atEnd(block);
    }

    /// As [Body#splitBefore], which moves the rest of the block. So that many loops in one long
    /// block do not move it again and again, it is first cut, from its end, at each later
    /// instruction of this kind.
    static int splitBefore(Builder build, int instruction) {
        Body body = build.body();
        int block = body.block(instruction);
        int length = 0;
        for (int value = body.last(block), previous; value != instruction; value = previous) {
            previous = body.previous(value);
            if (++length > LONG_TAIL
                    && body.op(value) == body.op(instruction)
                    && !body.has(value, Flags.TAIL | Flags.MUST_TAIL)) {
                int rest = body.splitBefore(value);
                build.atEnd(block).jump(rest);
                length = 0;
            }
        }
        return body.splitBefore(instruction);
    }

    /// A variable that starts as `initial`, which must be computed before the loop.
    public int variable(int initial) {
        int phi = build.phi(block, body.type(initial));
        body.setOperand(phi, 0, initial);
        return phi;
    }

    /// Gives `next`, which `variable` becomes in the next round.
    public int update(int variable, int next) {
        updates.addAll(variable, next);
        return next;
    }

    /// Ends the loop, and leaves the builder after it.
    public void repeatWhile(int condition) {
        build.branch(condition, block, exit);
        for (int i = 0; i < updates.size(); i += 2) {
            body.setOperand(updates.get(i), 1, updates.get(i + 1));
        }
        build.before(instruction);
    }
}
