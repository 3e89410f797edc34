package dev.rivet.conformance.reduce;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Function;
import dev.rivet.ir.Op;
import java.util.Objects;

/// Replaces a call by its callee's code, once that is down to one block.
final class Inliner {
    private Inliner() {}

    static boolean canInline(Body body, int call) {
        Function callee = body.op(call) == Op.CALL ? body.callee(call) : null;
        return callee != null
                && !callee.isDeclaration()
                && callee != body.function()
                && callee.signature().type().equals(body.signature(call).type())
                && callee.body().op(callee.body().last(callee.body().entry())) == Op.RET;
    }

    static void inline(Body body, int call) {
        Body callee = Objects.requireNonNull(body.callee(call)).body();
        var copies = new int[callee.valueCount()];
        for (int i = 0; i < callee.parameterCount(); i++) {
            copies[callee.parameter(i)] = body.operand(call, i + 1);
        }
        Builder build = new Builder(body).before(call);
        for (int value = callee.first(callee.entry()); value != NONE; value = callee.next(value)) {
            int[] operands = callee.operands(value, 0);
            for (int i = 0; i < operands.length; i++) {
                boolean constant =
                        callee.op(operands[i]).isLeaf() && callee.op(operands[i]) != Op.PARAMETER;
                operands[i] = constant ? body.leafLike(callee, operands[i]) : copies[operands[i]];
            }
            if (callee.op(value) != Op.RET) {
                copies[value] = build.insert(body.createLike(callee, value));
                body.setOperands(copies[value], operands);
            } else if (operands.length > 0) {
                body.replaceUses(call, operands[0]);
            }
        }
        body.remove(call);
    }
}
