package dev.rivet.simulator.translator.x86.scalar;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.x86.runtime.Features;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finds the template for a scalar instruction.
public final class ScalarTemplates {
    private final Hart hart;
    private final Features features;

    public ScalarTemplates(Hart hart, Features features) {
        this.hart = hart;
        this.features = features;
    }

    /// Appends the instruction's steps. Returns false if it has no template.
    public boolean translate(Op op, List<Step> steps) {
        if (op.insn.extension() == Extension.ZCMP) {
            PushPop.expand(op, hart.xlen() / Byte.SIZE, steps);
            return true;
        }
        ScalarTemplate template = find(op);
        if (template == null) {
            return false;
        }
        steps.add(template);
        if (op.insn == Insn.LD_RV32 && op.rd != Step.NONE) {
            steps.add(new Access.HighHalf(op));
        }
        return true;
    }

    private @Nullable ScalarTemplate find(Op op) {
        ScalarTemplate template = Arithmetic.of(op);
        template = template != null ? template : Access.of(op, features);
        template = template != null ? template : Multiply.of(op);
        template = template != null ? template : Bits.of(op, features);
        template = template != null ? template : Atomic.of(op);
        if (template != null || !hasFloatRegisters()) {
            return template;
        }
        if (op.insn.extension() == Extension.ZICSR) {
            return FloatCsr.of(op);
        }
        template = FloatArithmetic.of(op);
        return template != null ? template : FloatConversion.of(op);
    }

    private boolean hasFloatRegisters() {
        return features.avx() && hart.isa().has(Extension.F) && hart.platform().isFloatEnabled();
    }
}
