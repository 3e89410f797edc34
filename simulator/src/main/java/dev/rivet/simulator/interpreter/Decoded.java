package dev.rivet.simulator.interpreter;

import dev.rivet.core.isa.Instruction;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.Semantics;
import org.jspecify.annotations.Nullable;

/// An instruction with what the interpreter adds just before it first runs it.
final class Decoded extends Op {
    int slot = Tape.NOWHERE;
    Semantics semantics = SystemInstructions::execute;

    Decoded(long pc, int word, @Nullable Instruction written, boolean legal) {
        super(pc, word, written, legal);
    }
}
