package dev.rivet.compiler.vector;

import static dev.rivet.core.isa.Insn.VCPOP_M;
import static dev.rivet.core.isa.Insn.VFIRST_M;
import static dev.rivet.core.isa.Insn.VMV_X_S;
import static dev.rivet.core.isa.Insn.VSETVLI;

import dev.rivet.ir.Body;

/// What the scalar passes need to know of lowered vector operations.
public final class ScalarFacts {
    /// No vector has more than 65,536 lanes.
    private static final long LANE_COUNTS = (1 << 17) - 1;

    private static final long REGISTER_BYTES = LANE_COUNTS / Byte.SIZE;

    private ScalarFacts() {}

    /// The bits of `value` that may be 1.
    public static long ones(Body body, int value) {
        Form form = Form.of(body, value);
        if (form != null) {
            return form.insn() == VSETVLI || form.insn() == VCPOP_M ? LANE_COUNTS : -1;
        }
        Pseudo pseudo = Pseudo.of(body, value);
        if (pseudo != null && pseudo.kind() == Pseudo.Kind.VLENB) {
            return REGISTER_BYTES & -pseudo.number();
        }
        return Pseudo.is(body, value, Pseudo.Kind.LOADED_LENGTH) ? LANE_COUNTS : -1;
    }

    /// `value` is the sign extension of this many bits.
    public static int signedWidth(Body body, int value) {
        Form form = Form.of(body, value);
        if (form != null && form.insn() == VFIRST_M) {
            return Long.bitCount(LANE_COUNTS) + 1;
        }
        return form != null && form.insn() == VMV_X_S ? form.sew() : Long.SIZE;
    }

    /// The bits of operand `index` that `value` reads.
    public static long demand(Body body, int value, int index) {
        Form form = Form.of(body, value);
        return form != null && index == Form.VS1 && form.row().takesElement()
                ? -1L >>> -form.sew()
                : -1;
    }

    /// Whether `value` makes a vector from scalars alone. Sharing it could keep it alive across a
    /// call, and a spill costs more than making it again; machine IR knows better when to share.
    public static boolean isBetterRepeated(Body body, int value) {
        for (int i = 0; i < body.operandCount(value); i++) {
            if (Groups.isGroup(body.type(body.operand(value, i)))
                    && !body.isUndefined(body.operand(value, i))) {
                return false;
            }
        }
        return Groups.isGroup(body.type(value));
    }
}
