package dev.rivet.simulator.vector;

import dev.rivet.core.isa.Vtype;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.vector.Role.Extent;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/// Shows what a vector instruction that has just retired left in the vector unit.
public final class VectorDisplay {
    private static final int BITS_PER_DIGIT = 4;

    private final VectorState state;
    private final VectorInstructions instructions;

    public VectorDisplay(Hart hart) {
        state = hart.vector();
        instructions = new VectorInstructions(hart);
    }

    /// The vector registers that it wrote, or null.
    public @Nullable RegisterGroup written(Op op) {
        Operands operands = instructions.operands(op, state.vtype());
        return operands != null && operands.writesVd() ? operands.vd() : null;
    }

    /// The body of its destination, element 0 first, and then `vl` and `vtype`, as in `v8=[00000001
    /// 00000002] vl=2 e32,m1,ta,ma`. A mask is shown as a row of bits.
    public String describe(Op op) {
        var text = new StringBuilder();
        RegisterGroup vd = written(op);
        VectorInstruction instruction = instructions.instruction(op);
        if (vd != null && instruction != null) {
            Signature signature = instruction.operation.signature;
            int count =
                    signature.vd().extent() == Extent.ELEMENT
                            ? Math.min(1, state.vl())
                            : instructions.lanes().length(signature, vd);
            for (int field = 0; field < vd.fields(); field++) {
                text.append('v').append(vd.field(field)).append("=[");
                appendElements(text, vd.field(field), vd.eew(), count);
                text.append("] ");
            }
        }
        String vtype =
                state.vtype() < 0 ? "vill" : Vtype.spell((int) state.vtype()).replace(" ", "");
        return text.append("vl=").append(state.vl()).append(' ').append(vtype).toString();
    }

    private void appendElements(StringBuilder text, int register, int eew, int count) {
        for (int i = 0; i < count; i++) {
            long element = state.elements().get(register, eew, i);
            text.append(i == 0 || eew == 1 ? "" : " ");
            text.append(HexFormat.of().toHexDigits(element, Math.ceilDiv(eew, BITS_PER_DIGIT)));
        }
    }
}
