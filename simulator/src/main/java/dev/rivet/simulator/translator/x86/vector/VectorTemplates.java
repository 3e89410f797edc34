package dev.rivet.simulator.translator.x86.vector;

import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.hart.VectorOptions.Misaligned;
import dev.rivet.simulator.hart.VectorState;
import dev.rivet.simulator.translator.flow.Step;
import dev.rivet.simulator.translator.x86.runtime.Context;
import dev.rivet.simulator.translator.x86.runtime.Features;
import dev.rivet.simulator.translator.x86.writer.Template;
import dev.rivet.simulator.vector.Operands;
import dev.rivet.simulator.vector.VectorInstructions;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Finds the template for a vector instruction, and keeps the vector CSRs in the context.
public final class VectorTemplates {
    private final Hart hart;
    private final VectorState state;
    private final VectorInstructions instructions;
    private final int vlenb;
    private final boolean isAvailable;

    public VectorTemplates(Hart hart, Features features) {
        this.hart = hart;
        state = hart.vector();
        vlenb = state.vlen() / Byte.SIZE;
        instructions = new VectorInstructions(hart);
        isAvailable =
                hart.isa().has(Extension.ZVE32X)
                        && features.avx()
                        && features.bitManipulation()
                        && state.laneUse() == null;
    }

    public void moveRegistersTo(MemorySegment context) {
        if (isAvailable) {
            state.moveTo(context.asSlice(Context.VECTOR_REGISTERS, (long) Hart.REGISTERS * vlenb));
        }
    }

    public boolean needsShape(Op op) {
        return isAvailable && VectorInstructions.includes(op) && !Configuration.startsAfresh(op);
    }

    public int currentShape() {
        int vlmax = state.vlmax(state.vtype());
        return vlmax == 0 ? Shape.ILLEGAL : Shape.atRunTime((int) state.vtype(), state.vl(), vlmax);
    }

    public boolean isPartWayThrough() {
        return isAvailable && state.vstart() != 0;
    }

    public void copyIn(long[] context) {
        if (isAvailable) {
            context[Context.VL] = state.vl();
            context[Context.SHAPE] = currentShape();
            context[Context.VXRM] = state.vxrm();
            context[Context.VXSAT] = state.vxsat();
        }
    }

    public void copyOut(long[] context) {
        if (isAvailable) {
            state.configure((int) context[Context.VL], vtype((int) context[Context.SHAPE]));
            state.setVxrm(context[Context.VXRM]);
            state.setVxsat(context[Context.VXSAT]);
        }
    }

    /// Appends the instruction's step. Returns false if it has no template for this shape.
    public boolean translate(Op op, int shape, List<Step> steps) {
        Template template =
                isAvailable && hart.platform().isVectorEnabled() ? find(op, shape) : null;
        if (template != null) {
            template.pc = op.pc;
            steps.add(template);
        }
        return template != null;
    }

    private long vtype(int shape) {
        return shape == Shape.ILLEGAL ? state.illegalVtype() : Shape.vtype(shape);
    }

    private @Nullable Template find(Op op, int shape) {
        if (op.insn.extension() == Extension.ZICSR) {
            return VectorCsr.of(op, vlenb);
        }
        if (op.insn == Insn.VSETVLI || op.insn == Insn.VSETIVLI) {
            return Configuration.of(op, shape, state);
        }
        Operands operands = needsShape(op) ? instructions.operands(op, vtype(shape)) : null;
        if (operands == null || instructions.dependsOnMachine(op, operands, Shape.length(shape))) {
            return null;
        }
        var form = new Form(op, operands, shape, state.vlmax(vtype(shape)), vlenb);
        if (form.isFloat() && !hart.platform().isFloatEnabled()) {
            return null;
        }
        VectorTemplate template =
                VectorAccess.of(form, state.options().misaligned() == Misaligned.TRAP);
        template = template != null ? template : IntegerLanes.of(form);
        template = template != null ? template : FixedPointLanes.of(form);
        template = template != null ? template : FloatLanes.of(form);
        template = template != null ? template : HalfConversion.of(form);
        template = template != null ? template : ElementLanes.of(form);
        template = template != null ? template : ElementConversion.of(form);
        template = template != null ? template : MaskOperation.of(form);
        template = template != null ? template : Permutation.of(form);
        template = template != null ? template : ScalarMove.of(form);
        template = template != null ? template : IntegerReduction.of(form);
        return template != null ? template : FloatReduction.of(form);
    }
}
