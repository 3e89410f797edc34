package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Computes in narrow lanes what is only wanted narrow. A truncation takes an instruction for each
/// halving, and wide lanes take more registers.
final class Truncations extends Vocabulary {
    /// How many operations deep a truncation is pushed.
    private static final int MAX_DEPTH = 6;

    Truncations(Vocabulary shared) {
        super(shared);
    }

    int expand(int truncation) {
        int source = left(truncation);
        return bits(truncation) > 1
                        && unit.holds(type(source))
                        && isFree(source, bits(truncation), MAX_DEPTH)
                ? narrow(source, type(truncation))
                : NONE;
    }

    /// Whether the low `bits` of `value` can be had with no truncation at all.
    private boolean isFree(int value, int bits, int depth) {
        if (isSplat(value) || is(value, Op.STEPVECTOR)) {
            return true;
        } else if (depth == 0) {
            return false;
        } else if (isExtension(value)) {
            return bits(left(value)) <= bits || isFree(left(value), bits, depth - 1);
        } else if (body.isPhi(value)) {
            int entry = inductionEntry(value);
            return entry != NONE && isFree(body.operand(value, entry), bits, depth - 1);
        }
        return body.hasOneUse(value)
                && switch (body.op(value)) {
                    case ADD, SUB, MUL, AND, OR, XOR ->
                            isFree(left(value), bits, depth - 1)
                                    && isFree(right(value), bits, depth - 1);
                    case SHL ->
                            isConstant(right(value))
                                    && unsignedConstant(right(value)) < bits
                                    && isFree(left(value), bits, depth - 1);
                    case SELECT ->
                            isFree(right(value), bits, depth - 1)
                                    && isFree(body.operand(value, 2), bits, depth - 1);
                    default -> false;
                };
    }

    private int narrow(int value, Type type) {
        if (isSplat(value)) {
            return build.splat(type, build.cast(Op.TRUNC, splatOf(value), type.element()));
        }
        return switch (body.op(value)) {
            case STEPVECTOR -> build.emit(Op.STEPVECTOR, type);
            case ZEXT, SEXT ->
                    bits(left(value)) <= unit.bits(type)
                            ? build.cast(body.op(value), left(value), type)
                            : narrow(left(value), type);
            case PHI -> narrowInduction(value, type);
            case SELECT ->
                    build.select(
                            left(value),
                            narrow(right(value), type),
                            narrow(body.operand(value, 2), type));
            default ->
                    build.binary(
                            body.op(value), narrow(left(value), type), narrow(right(value), type));
        };
    }

    private int narrowInduction(int phi, Type type) {
        int here = build.position();
        int block = body.block(phi);
        int entry = inductionEntry(phi);
        int next = body.operand(phi, 1 - entry);
        int narrowed = build.phi(block, type);
        build.before(body.last(body.predecessor(block, entry)));
        body.setOperand(narrowed, entry, narrow(body.operand(phi, entry), type));
        build.before(next);
        body.setOperand(narrowed, 1 - entry, build.add(narrowed, narrow(right(next), type)));
        build.before(here);
        return narrowed;
    }
}
