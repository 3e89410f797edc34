package dev.rivet.compiler.legalize;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;

/// A loop of one block, put just before an instruction. Its body runs at least once.
public final class Loop {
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
        exit = body.splitBefore(instruction);
        block = body.addBlockAfter(head);
        build.atEnd(head).jump(block);
        build.atEnd(block);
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
