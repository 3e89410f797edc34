package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.HashMap;
import java.util.Map;

/// Computes scalable vectors of integers such as `i4` or `i24` in the next wider elements that
/// exist. Each such value becomes the truncation of a wide one, whose upper bits are arbitrary, and
/// each user extends that wide value in place. Fixed vectors are left to the legaliser.
final class OddWidths extends Vocabulary {
    OddWidths(Vocabulary shared) {
        super(shared);
    }

    private boolean isOdd(Type type) {
        return type.isVector()
                && type.isScalable()
                && type.element().isInteger()
                && !unit.holds(type)
                && unit.bits(type) < unit.elen;
    }

    private Type widened(Type type) {
        return integers(type, Math.max(Byte.SIZE, Masks.ceilPowerOfTwo(unit.bits(type))));
    }

    int expand(int value) {
        boolean givesOdd = isOdd(type(value));
        boolean takesOdd = body.operandCount(value) > 0 && isOdd(type(left(value)));
        if ((!givesOdd && !takesOdd)
                || isSplat(value)
                || (is(value, Op.INSERTELEMENT) && isOnlySplatted(value))
                || isTruncatedWide(value)) {
            return NONE;
        }
        Op op = body.op(value);
        return switch (op) {
            case PHI -> widenPhi(value);
            case TRUNC, ZEXT, SEXT -> {
                int source =
                        takesOdd ? widen(left(value), op != Op.TRUNC, op == Op.SEXT) : left(value);
                yield source == NONE
                        ? NONE
                        : narrowed(
                                build.resize(
                                        source,
                                        givesOdd ? widened(type(value)) : type(value),
                                        op == Op.SEXT),
                                value);
            }
            case ADD,
                    SUB,
                    MUL,
                    AND,
                    OR,
                    XOR,
                    SELECT,
                    FREEZE,
                    STEPVECTOR,
                    VECTOR_REVERSE,
                    INSERTELEMENT,
                    EXTRACTELEMENT,
                    FPTOSI,
                    FPTOUI ->
                    inWideLanes(value, false, false);
            case REDUCE_ADD, REDUCE_MUL, REDUCE_AND, REDUCE_OR, REDUCE_XOR ->
                    inWideLanes(value, false, false);
            case SHL, LSHR, UDIV, UREM, UMIN, UMAX, CTPOP, UITOFP, REDUCE_UMIN, REDUCE_UMAX ->
                    inWideLanes(value, true, false);
            case ASHR, SDIV, SREM, SMIN, SMAX, ABS, SITOFP, REDUCE_SMIN, REDUCE_SMAX ->
                    inWideLanes(value, true, true);
            case ICMP -> inWideLanes(value, true, body.predicate(value).isSigned());
            default -> NONE;
        };
    }

    private boolean isTruncatedWide(int value) {
        return is(value, Op.TRUNC)
                && isOdd(type(value))
                && type(left(value)).equals(widened(type(value)));
    }

    private int narrowed(int wide, int model) {
        return build.cast(Op.TRUNC, wide, type(model));
    }

    /// The wide value behind an odd one; `NONE` if it came from something that is refused.
    ///
    /// @param exact whether the upper bits must extend the others
    private int widen(int value, boolean exact, boolean signed) {
        Type wide = widened(type(value));
        if (body.isUndefined(value)) {
            return body.undef(wide);
        } else if (isSplat(value)) {
            return build.splat(wide, build.resize(splatOf(value), wide.element(), signed));
        } else if (!isTruncatedWide(value)) {
            return NONE;
        }
        long spare = (long) unit.bits(wide) - bits(value);
        return !exact
                ? left(value)
                : signed
                        ? build.ashr(build.shl(left(value), spare), spare)
                        : build.immediate(Op.AND, left(value), Masks.low(bits(value)));
    }

    private int inWideLanes(int value, boolean exact, boolean signed) {
        int[] operands = body.operands(value, 0);
        for (int i = 0; i < operands.length; i++) {
            operands[i] =
                    isOdd(type(operands[i])) ? widen(operands[i], exact, signed) : operands[i];
            if (operands[i] == NONE) {
                return NONE;
            }
        }
        boolean givesLane = !type(value).isVector();
        Type type =
                givesLane
                        ? type(operands[0]).element()
                        : isOdd(type(value)) ? widened(type(value)) : type(value);
        if (is(value, Op.INSERTELEMENT)) {
            operands[1] = build.resize(operands[1], type.element(), false);
        }
        int wide = build.emitLike(value, type, operands);
        body.setFlags(wide, 0);
        return narrowed(wide, value);
    }

    /// The inputs are not wide yet, so each is extended on its edge, and that is visited later.
    private int widenPhi(int phi) {
        int block = body.block(phi);
        Type type = widened(type(phi));
        int wide = build.phi(block, type);
        Map<Integer, Integer> inputs = new HashMap<>();
        for (int edge = 0; edge < body.operandCount(phi); edge++) {
            int input = body.operand(phi, edge);
            int from = body.predecessor(block, edge);
            build.before(body.last(from));
            body.setOperand(
                    wide,
                    edge,
                    inputs.computeIfAbsent(from, _ -> build.emit(Op.ZEXT, type, input)));
        }
        build.after(phi);
        return narrowed(wide, phi);
    }
}
