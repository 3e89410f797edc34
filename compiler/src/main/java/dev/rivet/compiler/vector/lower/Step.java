package dev.rivet.compiler.vector.lower;

import static dev.rivet.core.isa.Insn.VSLIDEUP_VX;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Row;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Arrays;

/// One vector instruction, as it is put together. See [Form] for its operands.
final class Step {
    private final Builder build;
    private final Body body;
    private final int sew;
    private final int[] operands = new int[Form.LENGTH + 1];
    private Insn insn;
    private int ratio;
    private int fields = 1;
    private int rounding = Form.DYNAMIC;
    private int kept;
    private int flags;
    private boolean isPure;

    Step(Builder build, Insn insn, int sew, int ratio, int length) {
        this.build = build;
        this.body = build.body();
        this.insn = insn;
        this.sew = sew;
        this.ratio = ratio;
        Arrays.fill(operands, NONE);
        operands[Form.LENGTH] = length;
    }

    Step vs2(int value) {
        operands[Form.VS2] = value;
        return this;
    }

    /// A scalar here chooses the instruction's `.vx` or `.vf` form.
    Step vs1(int value) {
        operands[Form.VS1] = value;
        if (body.type(value).isScalar()) {
            insn = Row.of(insn).withScalar(body.type(value).isFloat()).insn;
        }
        return this;
    }

    /// @param lanes those of [Form#TAIL] and [Form#INACTIVE] that must stay as they are in `value`
    Step old(int value, int lanes) {
        operands[Form.OLD] = value;
        kept = value == NONE || body.isUndefined(value) ? 0 : lanes;
        return this;
    }

    /// @param mask `NONE` for all lanes
    Step mask(int mask) {
        operands[Form.MASK] = mask;
        return this;
    }

    Step length(int length) {
        operands[Form.LENGTH] = length;
        return this;
    }

    Step ratio(int sewOverLmul) {
        ratio = sewOverLmul;
        return this;
    }

    Step fields(int count) {
        fields = count;
        return this;
    }

    Step rounding(int mode) {
        rounding = mode;
        return this;
    }

    /// Takes over whether `model` is volatile or strict.
    Step like(int model) {
        flags = model == NONE ? 0 : body.flags(model) & (Flags.VOLATILE | Flags.STRICT);
        return this;
    }

    /// For a load of memory that never changes.
    Step constant() {
        isPure = true;
        return this;
    }

    int emit() {
        Row row = Row.of(insn);
        Op op =
                row.kind == Row.Kind.STORE
                        ? Op.VECTOR_EFFECT
                        : row.isAccess() && !isPure ? Op.VECTOR_READ : Op.VECTOR;
        boolean isMasked = operands[Form.MASK] != NONE && row.isMaskable();
        int policy = kept & ((row.givesMask() ? 0 : Form.TAIL) | (isMasked ? Form.INACTIVE : 0));
        Type type = resultType(row);
        boolean hasOld = operands[Form.OLD] != NONE && !body.isUndefined(operands[Form.OLD]);
        // These two leave lanes of their destination alone under any policy.
        boolean skipsLanes = insn == VSLIDEUP_VX || row.kind == Row.Kind.REDUCTION;
        boolean readsOld =
                policy != 0
                        || row.accumulates()
                        || row.kind == Row.Kind.STORE
                        || (hasOld && skipsLanes);
        var given = new int[operands.length];
        for (int i = 0; i < given.length; i++) {
            given[i] =
                    operands[i] == NONE || (i == Form.OLD && !readsOld)
                            ? body.poison(Type.VOID)
                            : operands[i];
        }
        int value = build.emit(op, type, given);
        body.setVectorForm(value, new Form(insn, sew, ratio, fields, rounding, policy));
        body.setFlags(value, flags);
        return value;
    }

    private Type resultType(Row row) {
        if (row.kind == Row.Kind.STORE) {
            return Type.VOID;
        } else if (row.givesScalar()) {
            Type real =
                    sew == Short.SIZE ? Type.HALF : sew == Float.SIZE ? Type.FLOAT : Type.DOUBLE;
            return row.isFloat() ? real : body.layout().intPointer();
        } else if (operands[Form.OLD] != NONE) {
            return body.type(operands[Form.OLD]);
        }
        return Groups.tuple(
                row.kind == Row.Kind.REDUCTION ? 1 : Groups.registers(row.resultBits(sew), ratio),
                fields);
    }
}
