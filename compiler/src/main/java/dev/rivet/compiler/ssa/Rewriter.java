package dev.rivet.compiler.ssa;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// The vocabulary of the passes that match and build register-sized operations.
public abstract class Rewriter {
    protected final Body body;
    protected final Subtarget subtarget;
    protected final Builder builder;
    protected final Type register;
    protected final int xlen;

    /// The bits of a register.
    protected final long all;

    protected Rewriter(Body body, Subtarget subtarget) {
        this.body = body;
        this.subtarget = subtarget;
        this.builder = new Builder(body);
        this.register = body.pointerType();
        this.xlen = subtarget.xlen();
        this.all = Masks.low(xlen);
    }

    protected final int number(long value) {
        return body.integer(register, value);
    }

    protected final int left(int value) {
        return body.operand(value, 0);
    }

    protected final int right(int value) {
        return body.operand(value, 1);
    }

    protected final boolean is(int value, Op op) {
        return body.op(value) == op;
    }

    /// Whether `value` is `op` with a constant on the right, which [#constant] then gives.
    protected final boolean isWithConstant(int value, Op op) {
        return body.op(value) == op && body.isInt(right(value));
    }

    /// Whether `value` is `op` with exactly `constant` on the right.
    protected final boolean isWith(int value, Op op, long constant) {
        return body.op(value) == op && body.isInt(right(value), constant);
    }

    /// The right operand of `value`, sign-extended. A shift's is its real distance: once the body
    /// is lowered, any rewrite may leave a constant there of which only the low bits count.
    protected final long constant(int value) {
        long number = body.intValue(right(value));
        return switch (body.op(value)) {
            case SHL, LSHR, ASHR, ROTL, ROTR -> body.isLowered() ? number & (xlen - 1) : number;
            case SHLW, LSHRW, ASHRW, ROTLW, ROTRW -> number & (Integer.SIZE - 1);
            default -> number;
        };
    }

    protected final boolean isNegation(int value) {
        return is(value, Op.SUB) && body.isInt(left(value), 0);
    }

    protected final int mask(int value, long mask) {
        return builder.immediate(Op.AND, value, mask);
    }

    protected final int plus(int value, long addend) {
        return builder.immediate(Op.ADD, value, addend);
    }

    protected final int times(int value, long factor) {
        return Masks.isPowerOfTwo(factor & all)
                ? builder.shl(value, Long.numberOfTrailingZeros(factor))
                : builder.immediate(Op.MUL, value, factor);
    }

    protected final int signExtend(int value, int bits) {
        return bits == xlen ? value : builder.immediate(Op.SEXT_INREG, value, bits);
    }

    /// An integer comparison, whose result fills a register.
    protected final int compare(Predicate predicate, int left, int right) {
        int result = builder.compare(predicate, left, right);
        if (body.isInt(result)) {
            return number(body.intValue(result));
        }
        body.setType(result, register);
        return result;
    }

    /// Whether `use` is the address of a load or a store, which has room for an offset.
    protected final boolean isAddress(int use) {
        Op op = body.op(body.user(use));
        return op == Op.LOAD || (op == Op.STORE && body.operandIndex(use) == 1);
    }

    /// The one value that a phi chooses besides itself, or [Body#NONE] if there are several.
    protected final int soleInput(int phi) {
        int sole = NONE;
        for (int i = 0; i < body.operandCount(phi); i++) {
            int input = body.operand(phi, i);
            if (input != phi && input != sole) {
                if (sole != NONE) {
                    return NONE;
                }
                sole = input;
            }
        }
        return sole;
    }
}
