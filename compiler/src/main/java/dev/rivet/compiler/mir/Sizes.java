package dev.rivet.compiler.mir;

import dev.rivet.core.isa.ConstantSequence;

/// How much code an instruction becomes.
public final class Sizes {
    private static final int TLS_DESCRIPTOR_LENGTH = 4;

    private Sizes() {}

    /// The number of machine instructions in `i`, after linking. A jump counts whether or not it
    /// falls through, and assembly text counts as one.
    public static int length(MachineFunction function, int i) {
        Code code = function.code;
        return switch (code.op(i)) {
            case UNDEF, UNWIND, UNREACHABLE, PHI -> 0;
            case LI -> ConstantSequence.of(code.imm(i), function.subtarget.isa()).size();
            case SYMBOLIC -> 2;
            case TLS_DESCRIPTOR -> TLS_DESCRIPTOR_LENGTH;
            case COPY -> code.width(code.firstOperand(i));
            default -> 1;
        };
    }
}
