package dev.rivet.compiler.vector;

import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Reg;

/// How machine IR holds a vector instruction.
///
/// From selection until `configure-vectors` it is *pending*: it says what it needs of `vl` and
/// `vtype`, and reads no state, so it can be shared and moved like any other. Its control field
/// then has the vtype, a code for its length, and a mark. Its mode's value is its count of
/// segments, or its rounding mode. A pending `vsetvli` only computes a length.
public final class VectorCode {
    /// The extra operand that holds the length, if that is [#IN_REGISTER].
    public static final int LENGTH = 0;

    public static final int MASK = 1;

    /// The extra operand that is tied to the result.
    public static final int OLD = 2;

    /// The extra operand that receives `vl` after a fault-only-first load.
    public static final int LOADED_LENGTH = 3;

    /// The codes below this one are the length itself, as `vsetivli` takes it.
    public static final int VLMAX = 32;

    public static final int IN_REGISTER = 33;

    private static final int LENGTH_SHIFT = 8;
    private static final int VTYPE_MASK = (1 << LENGTH_SHIFT) - 1;
    private static final int PENDING = 1 << 14;

    private VectorCode() {}

    /// The control field of a pending instruction.
    public static int pending(int vtype, int lengthCode) {
        return Mode.control(PENDING | lengthCode << LENGTH_SHIFT | vtype);
    }

    public static boolean isPending(Code code, int i) {
        return (Mode.controlValue(code.mode(i)) & PENDING) != 0;
    }

    public static int vtype(Code code, int i) {
        return Mode.controlValue(code.mode(i)) & VTYPE_MASK;
    }

    /// The length of a pending instruction: a code, or a virtual register.
    public static int length(Code code, int i) {
        int length = (Mode.controlValue(code.mode(i)) & ~PENDING) >> LENGTH_SHIFT;
        return length == IN_REGISTER ? code.extra(i, LENGTH) : length;
    }

    /// Leaves `i` to run under the `vl` and `vtype` that it finds.
    public static void settle(Code code, int i) {
        code.setMode(i, (code.mode(i) & (Mode.control(1) - 1)) | Mode.control(vtype(code, i)));
        code.setReg(code.extraOperand(i, LENGTH), Reg.NONE);
        code.setEffects(i, code.effects(i) | Effects.READS_VECTOR_STATE);
    }

    /// Whether `i` runs code that may change `vl`, `vtype` and `vxrm`, which no callee preserves.
    public static boolean losesState(Code code, int i) {
        return switch (code.op(i)) {
            case CALL, INVOKE, ASM, ASM_GOTO, TLS_DESCRIPTOR -> true;
            default -> false;
        };
    }
}
