package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Folder;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import org.jspecify.annotations.Nullable;

/// Computes instructions whose operands are constants. The instruction may be another body's; its
/// operands and its result are always leaves of this one.
public final class Evaluator {
    private final Body body;
    private @Nullable FloatEvaluator floats;

    public Evaluator(Body body) {
        this.body = body;
    }

    /// Whether [#evaluate] can use `value` as an operand.
    public static boolean isKnown(Body body, int value) {
        Op op = body.op(value);
        return op == Op.INT || op == Op.FLOAT || op == Op.GLOBAL;
    }

    /// The result of `value` on `a` and `b`, or `NONE`. With one operand, `b` is `a`.
    public int evaluate(Body owner, int value, int a, int b) {
        Op op = owner.op(value);
        Type type = owner.type(value);
        if (!type.isScalar()
                || type.bits() > Long.SIZE
                || owner.operandCount(value) > 2
                || owner.has(value, Flags.STRICT)) {
            return NONE;
        } else if (op != Op.BITCAST
                && op != Op.LOAD
                && (type.isFloat() || body.op(a) == Op.FLOAT)) {
            floats = floats == null ? new FloatEvaluator(body) : floats;
            return floats.evaluate(owner, value, a, b);
        }
        return switch (op) {
            case FREEZE, EXPECT -> a;
            case LOAD ->
                    owner.isPlainAccess(value) && body.op(a) == Op.GLOBAL
                            ? ConstantMemory.load(body, body.global(a), body.globalOffset(a), type)
                            : NONE;
            case ICMP -> compare(owner.predicate(value), a, b);
            case GETELEMENTPTR -> address(owner, value, a, b);
            case TRUNC, ZEXT, SEXT, BITCAST -> Folder.cast(body, op, a, type);
            case PTRTOINT, INTTOPTR ->
                    body.isInt(a) && body.intValue(a) >= 0 && body.intValue(a) <= Integer.MAX_VALUE
                            ? body.integer(type, body.intValue(a))
                            : NONE;
            default -> body.isInt(a) && body.isInt(b) ? integers(op, type, a, b) : NONE;
        };
    }

    private int integers(Op op, Type type, int a, int b) {
        long bits = body.unsignedValue(a);
        int spare = Long.SIZE - type.bits();
        return switch (op) {
            case ABS -> body.integer(type, Math.abs(body.signedValue(a)));
            case CTPOP -> body.integer(type, Long.bitCount(bits));
            case CTLZ -> body.integer(type, Long.numberOfLeadingZeros(bits) - spare);
            case CTTZ ->
                    body.integer(type, Math.min(Long.numberOfTrailingZeros(bits), type.bits()));
            case BSWAP -> body.integer(type, Long.reverseBytes(bits) >>> spare);
            case BITREVERSE -> body.integer(type, Long.reverse(bits) >>> spare);
            default -> Folder.binary(body, op, a, b);
        };
    }

    private int address(Body owner, int value, int base, int index) {
        if (body.op(base) != Op.GLOBAL
                || !body.isInt(index)
                || owner.accessType(value).hasScalableSize()) {
            return NONE;
        }
        long bytes = body.signedValue(index) * body.layout().size(owner.accessType(value));
        long offset =
                Masks.signExtend(body.globalOffset(base) + bytes, body.layout().pointerBits());
        return body.address(body.type(base), body.global(base), offset);
    }

    /// An integer comparison of two constants, or `NONE`.
    public int compare(Predicate predicate, int a, int b) {
        if (body.isInt(a) && body.isInt(b)) {
            int bits = body.type(a).isPointer() ? body.layout().pointerBits() : Long.SIZE;
            return body.bool(
                    predicate.test(
                            Masks.signExtend(body.signedValue(a), bits),
                            Masks.signExtend(body.signedValue(b), bits)));
        } else if (body.op(a) != Op.GLOBAL || !predicate.isEquality()) {
            return NONE;
        } else if (body.op(b) == Op.GLOBAL && body.global(a) == body.global(b)) {
            return body.bool(predicate.test(body.globalOffset(a), body.globalOffset(b)));
        }
        boolean differs = body.isInt(b, 0) && Pointers.isNonNull(body, a);
        return differs ? body.bool(predicate == Predicate.NE) : NONE;
    }
}
