package dev.rivet.compiler.optimize.calls;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.edit.Editor;
import dev.rivet.compiler.optimize.edit.Routine;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.analysis.Access;
import dev.rivet.ir.analysis.Aliasing;
import dev.rivet.ir.analysis.Effects;

/// Finds the [Effects] of a call of a function from its code.
public final class EffectInference extends Editor {
    static final int ARGUMENTS = Effects.READS_ARGUMENTS | Effects.WRITES_ARGUMENTS;
    static final int OTHER = Effects.READS_OTHER | Effects.WRITES_OTHER;

    private final Aliasing aliasing;
    private int kinds;
    private long written;

    private EffectInference(Routine routine) {
        super(routine);
        aliasing = routine.aliasing();
    }

    /// Never changes the code.
    public static boolean run(Routine routine) {
        routine.setEffects(new EffectInference(routine).infer());
        return false;
    }

    private Effects infer() {
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                add(value);
            }
        }
        kinds |= routine.shape().headers().isEmpty() ? 0 : Effects.DIVERGES;
        if ((kinds & Effects.WRITES) == 0 && routine.mustProgress()) {
            kinds &= ~Effects.DIVERGES;
        }
        long captured = -Effects.bit(body.parameterCount());
        for (int i = 0; i < body.parameterCount(); i++) {
            int parameter = body.parameter(i);
            captured |=
                    !type(parameter).isPointer() || aliasing.escapes(parameter)
                            ? Effects.bit(i)
                            : 0;
            kinds |=
                    body.signature().parameter(i).has(Attribute.BYVAL)
                            ? Effects.READS_ARGUMENTS
                            : 0;
        }
        return new Effects(kinds, captured, written | captured);
    }

    private void add(int value) {
        Op op = body.op(value);
        if (op.isCall()) {
            addCall(value, aliasing.effects(value));
        } else if (isPlain(value, Op.LOAD) || isPlain(value, Op.STORE)) {
            touch(body.addressOperand(value), op == Op.LOAD ? Effects.READS : Effects.WRITES);
        } else if (isBlockOperation(value)) {
            touch(left(value), Effects.WRITES);
            touch(right(value), op == Op.MEMSET ? 0 : Effects.READS);
        } else if (op == Op.ICMP) {
            boolean compares =
                    !body.isInt(right(value), 0)
                            && (mayBeArgument(left(value)) || mayBeArgument(right(value)));
            kinds |= compares ? Effects.COMPARES : 0;
        } else if (op == Op.RESUME) {
            kinds |= Effects.UNWINDS;
        } else if (!isInert(op) || body.has(value, Flags.STRICT)) {
            kinds |= Effects.READS | Effects.WRITES | Effects.DIVERGES;
            written = -1;
        }
    }

    private boolean mayBeArgument(int value) {
        if (!type(value).isPointer()) {
            return false;
        }
        Op origin = body.op(aliasing.anywhere(value).object);
        return origin == Op.PARAMETER
                || origin == Op.PHI
                || origin == Op.SELECT
                || origin == Op.GETELEMENTPTR;
    }

    private static boolean isInert(Op op) {
        return switch (op) {
            case ALLOCA,
                    LIFETIME_START,
                    LIFETIME_END,
                    ASSUME,
                    LANDINGPAD,
                    STACKSAVE,
                    STACKRESTORE ->
                    true;
            case FRAMEADDRESS, RETURNADDRESS -> false;
            default -> op.isPure() || op.isTerminator();
        };
    }

    private void addCall(int call, Effects effects) {
        kinds |= effects.kinds() & ~(ARGUMENTS | Effects.COMPARES);
        for (int i = 1; i < body.operandCount(call); i++) {
            if (type(body.operand(call, i)).scalar().isPointer()) {
                kinds |=
                        mayBeArgument(body.operand(call, i))
                                ? effects.kinds() & Effects.COMPARES
                                : 0;
                int reads = effects.may(Effects.READS_ARGUMENTS) ? Effects.READS : 0;
                touch(
                        body.operand(call, i),
                        reads | (effects.writesThrough(i - 1) ? Effects.WRITES : 0));
            }
        }
    }

    /// @param how `READS`, `WRITES`, both or neither
    private void touch(int pointer, int how) {
        if (how == 0) {
            return;
        }
        Access access = aliasing.anywhere(pointer);
        boolean writes = (how & Effects.WRITES) != 0;
        if (is(access.object, Op.PARAMETER)) {
            kinds |= how & ARGUMENTS;
            written |= writes ? Effects.bit(body.parameterIndex(access.object)) : 0;
        } else if (is(access.object, Op.GLOBAL)) {
            kinds |= aliasing.isConstant(access) ? 0 : how & OTHER;
        } else if (!is(access.object, Op.ALLOCA)) {
            kinds |= how & (OTHER | ARGUMENTS);
            written |= writes && aliasing.mayBeInFrame(access) ? -1 : 0;
        }
    }
}
