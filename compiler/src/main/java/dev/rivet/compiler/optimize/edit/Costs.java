package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Roughly how many machine instructions IR becomes.
public final class Costs {
    /// A call, without its arguments, but with its share of moves and saved registers.
    public static final int CALL = 4;

    /// For a block that must not be copied.
    public static final int UNIQUE = 1 << 20;

    private Costs() {}

    public static int of(Body body, int value) {
        return switch (body.op(value)) {
            case PHI, JUMP, RET, UNREACHABLE, ALLOCA, LIFETIME_START, LIFETIME_END, ASSUME -> 0;
            case TRUNC, SEXT, PTRTOINT, INTTOPTR, FREEZE, EXTRACTVALUE, INSERTVALUE, ICMP -> 0;
            case ZEXT -> body.op(body.operand(value, 0)) == Op.LOAD ? 0 : 1;
            case GETELEMENTPTR ->
                    body.isInt(body.operand(value, body.operandCount(value) - 1)) ? 0 : 1;
            case SELECT, SMIN, SMAX, UMIN, UMAX, ABS -> 2;
            case SWITCH -> 2 + body.operandCount(value);
            case CALL, INVOKE, CALLBR, MEMCPY, MEMMOVE, MEMSET ->
                    CALL + body.operandCount(value) - 1;
            default -> 1;
        };
    }

    /// The cost of a second copy of `block`.
    public static int ofCopy(Body body, int block) {
        int cost = 0;
        for (int value = body.first(block); value != NONE; value = body.next(value)) {
            Op op = body.op(value);
            if (op == Op.INDIRECTBR
                    || op == Op.CALLBR
                    || body.type(value) == Type.TOKEN
                    || (op.isCall()
                            && (body.callHas(value, Attribute.NODUPLICATE)
                                    || body.callHas(value, Attribute.RETURNS_TWICE)))) {
                return UNIQUE;
            }
            cost += of(body, value);
        }
        return body.isAddressTaken(block) ? UNIQUE : cost;
    }
}
