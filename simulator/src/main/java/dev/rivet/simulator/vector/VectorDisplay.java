package dev.rivet.simulator.vector;

import dev.rivet.core.isa.Vtype;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.vector.Role.Extent;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/// Tells a trace what a vector instruction that has just retired left in the vector unit.
public final class VectorDisplay {
    private static final int BITS_PER_DIGIT = 4;

    private final VectorState state;
    private final VectorInstructions instructions;

    /// The first `count` elements of each field of `vd`.
    private record Body(RegisterGroup vd, int count, boolean masked) {}

    public VectorDisplay(Hart hart) {
        state = hart.vector();
        instructions = new VectorInstructions(hart);
    }

    /// The body of its destination, element 0 first, and then `vl` and `vtype`, as in `v8=[00000001
    /// 00000002] vl=2 e32,m1,ta,ma`. A mask is shown as a row of bits.
    public String describe(Op op) {
        var text = new StringBuilder();
        Body body = body(op);
        for (int field = 0; body != null && field < body.vd.fields(); field++) {
            text.append('v').append(body.vd.field(field)).append("=[");
            appendElements(text, body.vd.field(field), body.vd.eew(), body.count);
            text.append("] ");
        }
        String vtype = state.vtype() < 0 ? "vill" : Vtype.spell((int) state.vtype());
        return text + "vl=" + state.vl() + " " + vtype.replace(" ", "");
    }

    /// The registers that hold an active element of its destination, one bit each.
    public int writtenRegisters(Op op) {
        Body body = body(op);
        int written = 0;
        for (int i = 0; body != null && i < body.count; i++) {
            if (!body.masked || state.elements().get(0, 1, i) != 0) {
                for (int field = 0; field < body.vd.fields(); field++) {
                    written |= 1 << (body.vd.field(field) + i * body.vd.eew() / state.vlen());
                }
            }
        }
        return written;
    }

    /// The bytes in each element that it loaded or stored.
    public int elementSize(Op op) {
        Operands operands = instructions.operands(op, state.vtype());
        return operands == null ? 1 : operands.vd().eew() / Byte.SIZE;
    }

    private @Nullable Body body(Op op) {
        VectorInstruction instruction = instructions.instruction(op);
        Operands operands = instruction == null ? null : instruction.operands(state.vtype());
        if (instruction == null || operands == null || !operands.writesVd()) {
            return null;
        }
        Signature signature = instruction.operation.signature;
        RegisterGroup vd = operands.vd();
        if (signature.vd().extent() == Extent.ELEMENT) {
            return new Body(vd, Math.min(1, state.vl()), false);
        }
        // A mask result may have replaced its own mask.
        return new Body(
                vd,
                instructions.lanes().length(signature, vd, state.vl()),
                operands.masked() && vd.eew() != 1);
    }

    private void appendElements(StringBuilder text, int register, int eew, int count) {
        for (int i = 0; i < count; i++) {
            long element = state.elements().get(register, eew, i);
            text.append(i == 0 || eew == 1 ? "" : " ");
            text.append(HexFormat.of().toHexDigits(element, Math.ceilDiv(eew, BITS_PER_DIGIT)));
        }
    }
}
