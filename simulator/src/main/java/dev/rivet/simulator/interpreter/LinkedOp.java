package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Instruction;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import org.jspecify.annotations.Nullable;

/// An instruction with links to its successors, which are filled in when first followed.
final class LinkedOp extends Op {
    @Nullable LinkedOp next;

    /// Where a branch or `jal` goes.
    @Nullable LinkedOp target;

    /// Bound on first use, and never for the instructions in the interpreter's own loop.
    @Nullable Semantics semantics;

    LinkedOp(long pc, int word, @Nullable Instruction written, boolean legal) {
        super(pc, word, written, legal);
    }
}
