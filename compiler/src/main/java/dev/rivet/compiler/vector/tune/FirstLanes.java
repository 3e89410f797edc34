package dev.rivet.compiler.vector.tune;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Form;
import dev.rivet.compiler.vector.Row;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;

/// Leaves in the first lane of a vector register a scalar that only goes from one to another, as
/// the sum does from one reduction to the next, also round a loop.
public final class FirstLanes {
    private final Body body;
    private final Builder build;

    private FirstLanes(Body body) {
        this.body = body;
        build = new Builder(body);
    }

    public static void run(Body body) {
        var pass = new FirstLanes(body);
        for (int value = 0, count = body.valueCount(); value < count; value++) {
            Form form = body.block(value) == NONE ? null : Form.of(body, value);
            if (form != null
                    && form.row().kind == Row.Kind.FROM_SCALAR
                    && body.isUndefined(body.operand(value, Form.OLD))) {
                pass.bypass(value, form);
            }
        }
    }

    private void bypass(int move, Form form) {
        int scalar = body.operand(move, Form.VS1);
        int vector = origin(scalar, move, form);
        if (vector == NONE
                && body.isPhi(scalar)
                && body.hasOneUse(scalar)
                && body.isInt(body.operand(move, Form.LENGTH))) {
            vector = carry(scalar, move, form);
        }
        if (vector != NONE) {
            body.replace(move, vector);
        }
    }

    /// The register from whose first lane `scalar` was read, if that could stand for `move`.
    private int origin(int scalar, int move, Form form) {
        Form read = Form.of(body, scalar);
        // An integer register of RV32 has only half of a 64-bit lane.
        boolean matches =
                read != null
                        && read.row().kind == Row.Kind.TO_SCALAR
                        && read.sew() == form.sew()
                        && read.sew() <= body.type(scalar).bits();
        return matches && body.type(body.operand(scalar, Form.VS2)).equals(body.type(move))
                ? body.operand(scalar, Form.VS2)
                : NONE;
    }

    /// A phi of vectors in place of a scalar one that comes from a vector on one of its two edges.
    private int carry(int phi, int move, Form form) {
        int block = body.block(phi);
        for (int edge = 0; body.operandCount(phi) == 2 && edge < 2; edge++) {
            int vector = origin(body.operand(phi, edge), move, form);
            int entry = body.predecessor(block, 1 - edge);
            int start = body.operand(phi, 1 - edge);
            if (vector != NONE
                    && entry != body.predecessor(block, edge)
                    && start != body.last(entry)) {
                int[] operands = body.operands(move, 0);
                operands[Form.VS1] = start;
                int carried = build.phi(block, body.type(move));
                body.setOperand(carried, edge, vector);
                body.setOperand(
                        carried,
                        1 - edge,
                        build.before(body.last(entry)).emitLike(move, body.type(move), operands));
                return carried;
            }
        }
        return NONE;
    }
}
