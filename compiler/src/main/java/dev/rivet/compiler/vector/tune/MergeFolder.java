package dev.rivet.compiler.vector.tune;

import static dev.rivet.core.isa.Insn.VMERGE_VVM;
import static dev.rivet.core.isa.Insn.VMV_V_V;
import static dev.rivet.core.isa.Insn.VMXNOR_MM;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Row;
import dev.rivet.core.diag.Cancellation;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Body;
import dev.rivet.ir.Type;
import dev.rivet.ir.analysis.BlockOrder;
import org.jspecify.annotations.Nullable;

/// Folds a merge, or a move that keeps the tail, into the operation that computes its lanes. That
/// operation then runs under the merge's mask and length, and leaves the other lanes undisturbed.
public final class MergeFolder {
    /// How far a load may move down to its merge.
    private static final int MAX_DISTANCE = 64;

    private final Body body;
    private final int absent;

    private MergeFolder(Body body) {
        this.body = body;
        absent = body.poison(Type.VOID);
    }

    public static void run(Body body) {
        var folder = new MergeFolder(body);
        for (int block : new BlockOrder(body).reversePostorder()) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                folder.dropFullMask(value);
                while (folder.fold(value)) {
                    Cancellation.check();
                }
            }
        }
    }

    private void dropFullMask(int value) {
        Form form = Form.of(body, value);
        int mask = form == null ? NONE : body.operand(value, Form.MASK);
        Form maker = mask == NONE ? null : Form.of(body, mask);
        if (form == null
                || maker == null
                || maker.insn() != VMXNOR_MM
                || body.operand(mask, Form.VS1) != body.operand(mask, Form.VS2)) {
            return;
        }
        if (form.row().isMaskable()) {
            body.setOperand(value, Form.MASK, absent);
            body.setVectorForm(value, form.with(form.insn(), form.kept() & Form.TAIL));
        } else if (form.insn() == VMERGE_VVM) {
            body.setOperand(value, Form.MASK, absent);
            body.setOperand(value, Form.VS2, absent);
            body.setVectorForm(value, form.with(VMV_V_V, form.kept()));
        }
    }

    private boolean fold(int value) {
        Form form = Form.of(body, value);
        if (form == null || (form.insn() != VMERGE_VVM && form.insn() != VMV_V_V)) {
            return false;
        }
        boolean merges = form.insn() == VMERGE_VVM;
        int source = body.operand(value, Form.VS1);
        int base = body.operand(value, merges ? Form.VS2 : Form.OLD);
        Form inner = Form.of(body, source);
        if (inner == null
                || body.isUndefined(base)
                || (form.keeps(Form.TAIL) && body.operand(value, Form.OLD) != base)
                || !canMove(source, inner, value, form)) {
            return false;
        }
        int[] operands = body.operands(source, 0);
        int mask = body.operand(value, Form.MASK);
        if (merges
                && !(inner.row().isMaskable()
                        && (body.isUndefined(operands[Form.MASK])
                                || operands[Form.MASK] == mask))) {
            return false;
        }
        Insn insn = overwriting(inner, operands, base);
        if (insn == null) {
            return false;
        }
        operands[Form.OLD] = base;
        operands[Form.MASK] = merges ? mask : operands[Form.MASK];
        operands[Form.LENGTH] = body.operand(value, Form.LENGTH);
        int kept =
                (form.kept() & Form.TAIL) | (merges ? Form.INACTIVE : inner.kept() & Form.INACTIVE);
        body.setOp(value, body.op(source));
        body.setOperands(value, operands);
        body.setVectorForm(value, inner.with(insn, kept));
        body.remove(source);
        return true;
    }

    /// The instruction that does `inner`'s work in the registers of `base`, for which `operands`
    /// may be rearranged; null if it needs another old value.
    private @Nullable Insn overwriting(Form inner, int[] operands, int base) {
        int old = operands[Form.OLD];
        if (old == base || (body.isUndefined(old) && !inner.row().accumulates())) {
            return inner.insn();
        }
        Row other =
                inner.row().accumulates() && inner.kept() == 0
                        ? inner.row().withOtherTarget()
                        : null;
        if (other == null
                || !inner.row().overwritesAddend()
                || (operands[Form.VS1] != base && operands[Form.VS2] != base)) {
            return null;
        }
        operands[Form.VS1] = operands[Form.VS2] == base ? operands[Form.VS1] : operands[Form.VS2];
        operands[Form.VS2] = old;
        return other.insn;
    }

    private boolean canMove(int source, Form inner, int user, Form form) {
        Row row = inner.row();
        boolean isLoad = row.kind == Row.Kind.LOAD;
        boolean ignoresLength =
                isLoad
                        || row.kind == Row.Kind.LANEWISE
                        || row.kind == Row.Kind.PERMUTE
                        || row.kind == Row.Kind.SLIDE_UP;
        int length = body.operand(source, Form.LENGTH);
        boolean covers =
                length == body.operand(user, Form.LENGTH) || body.isInt(length, Form.VLMAX);
        return ignoresLength
                && body.hasOneUse(source)
                && !body.hasEffect(source)
                && body.block(source) == body.block(user)
                && body.type(source).equals(body.type(user))
                && inner.fields() == 1
                && inner.ratio() == form.ratio()
                && row.resultBits(inner.sew()) == form.sew()
                && (covers || !(isLoad || inner.keeps(Form.TAIL)))
                && (!isLoad || isQuietBetween(source, user));
    }

    private boolean isQuietBetween(int first, int last) {
        int value = first;
        for (int steps = 0;
                value != last && steps < MAX_DISTANCE && !body.hasEffect(value);
                steps++) {
            value = body.next(value);
        }
        return value == last;
    }
}
