package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import java.util.HashMap;
import java.util.Map;

/// Takes apart the structs that have vectors in registers, so that only calls, loads and stores
/// deal in whole ones.
final class Aggregates extends Vocabulary {
    Aggregates(Vocabulary shared) {
        super(shared);
    }

    int extract(int value) {
        int whole = left(value);
        boolean isSeen = is(whole, Op.INSERTVALUE) && body.indices(whole).length == 1;
        return unit.holdsPartOf(type(whole))
                        && body.indices(value).length == 1
                        && (isSeen || body.isConstant(whole))
                ? member(whole, body.indices(value)[0])
                : NONE;
    }

    /// A phi, a select or a freeze.
    int expand(int value) {
        if (!unit.holdsPartOf(type(value))) {
            return NONE;
        }
        var members = new int[(int) type(value).count()];
        for (int i = 0; i < members.length; i++) {
            members[i] =
                    switch (body.op(value)) {
                        case PHI -> phiOfMember(value, i);
                        case FREEZE -> build.unary(Op.FREEZE, member(left(value), i));
                        default ->
                                build.select(
                                        left(value),
                                        member(right(value), i),
                                        member(body.operand(value, 2), i));
                    };
        }
        if (body.isPhi(value)) {
            build.after(value);
        }
        return struct(type(value), members);
    }

    private int phiOfMember(int phi, int index) {
        int block = body.block(phi);
        int result = build.phi(block, type(phi).member(index));
        Map<Integer, Integer> inputs = new HashMap<>();
        for (int edge = 0; edge < body.operandCount(phi); edge++) {
            int input = body.operand(phi, edge);
            int from = body.predecessor(block, edge);
            if (input == body.last(from)) {
                from = body.splitEdge(from, body.indexInPredecessor(block, edge));
            }
            build.before(body.last(from));
            body.setOperand(result, edge, inputs.computeIfAbsent(from, _ -> member(input, index)));
        }
        return result;
    }
}
