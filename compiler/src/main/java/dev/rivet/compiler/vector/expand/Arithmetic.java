package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Reducing;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Expansions of the arithmetic that no vector instruction does, and better forms of some that do.
final class Arithmetic extends Vocabulary {
    private final BitOperations bitOperations = new BitOperations(this);
    private final Divisions divisions = new Divisions(this);

    Arithmetic(Vocabulary shared) {
        super(shared);
    }

    int expand(int value) {
        Op op = body.op(value);
        if (!unit.holds(type(left(value))) || (bits(left(value)) == 1 && op != Op.SELECT)) {
            return NONE;
        }
        return switch (op) {
            case ADD, SUB, OR -> conditionalStep(value);
            case MUL ->
                    isConstant(right(value)) && Long.bitCount(unsignedConstant(right(value))) == 1
                            ? times(left(value), unsignedConstant(right(value)))
                            : NONE;
            case SDIV, UDIV, SREM, UREM -> divisions.expand(value);
            case ABS -> absolute(left(value));
            case SCMP, UCMP -> threeWay(value, op == Op.SCMP ? Predicate.SGT : Predicate.UGT);
            case SADD_OVERFLOW,
                    UADD_OVERFLOW,
                    SSUB_OVERFLOW,
                    USUB_OVERFLOW,
                    SMUL_OVERFLOW,
                    UMUL_OVERFLOW ->
                    checked(value, left(value), right(value));
            case SSHL_SAT, USHL_SAT ->
                    saturatingShift(left(value), right(value), op == Op.SSHL_SAT);
            case CTPOP, CTLZ, CTTZ, BSWAP, BITREVERSE, FSHL, FSHR -> bitOperations.expand(value);
            case PTRMASK -> {
                Type words = type(value).withScalar(word);
                int masked =
                        build.and(
                                build.cast(Op.PTRTOINT, left(value), words),
                                build.resize(right(value), words, false));
                yield build.cast(Op.INTTOPTR, masked, type(value));
            }
            case MINIMUM, MAXIMUM -> unit.computes(type(value)) ? unlessNan(value) : NONE;
            case FADD, FSUB -> contract(value);
            case FMUL -> negatedAddend(value);
            case SELECT -> invertedChoice(value);
            default -> NONE;
        };
    }

    /// Adding an extended mask is adding 1 or -1 under that mask.
    private int conditionalStep(int value) {
        for (int side = 1; side >= (is(value, Op.SUB) ? 1 : 0); side--) {
            int step = body.operand(value, side);
            int other = body.operand(value, 1 - side);
            if (isExtension(step)
                    && bits(left(step)) == 1
                    && body.hasOneUse(step)
                    && !isSplat(other)) {
                return build.select(
                        left(step),
                        build.immediate(body.op(value), other, is(step, Op.SEXT) ? -1 : 1),
                        other);
            }
        }
        return NONE;
    }

    /// The distance between two extended numbers is found before they are extended.
    private int absolute(int x) {
        if (is(x, Op.SUB)
                && body.hasOneUse(x)
                && isExtension(left(x))
                && is(right(x), body.op(left(x)))) {
            int a = left(left(x));
            int b = left(right(x));
            boolean signed = is(left(x), Op.SEXT);
            if (bits(a) == bits(b) && bits(a) >= Byte.SIZE) {
                int distance =
                        build.sub(
                                build.binary(signed ? Op.SMAX : Op.UMAX, a, b),
                                build.binary(signed ? Op.SMIN : Op.UMIN, a, b));
                return build.cast(Op.ZEXT, distance, type(x));
            }
        }
        return build.binary(Op.SMAX, x, build.negate(x));
    }

    private int threeWay(int value, Predicate greater) {
        int above =
                build.cast(Op.ZEXT, build.compare(greater, left(value), right(value)), type(value));
        return build.select(
                build.compare(greater.swapped(), left(value), right(value)),
                build.like(value, -1),
                above);
    }

    private int checked(int value, int a, int b) {
        Op op = body.op(value);
        boolean multiplies = op == Op.SMUL_OVERFLOW || op == Op.UMUL_OVERFLOW;
        if (multiplies && !unit.multipliesHigh(bits(a))) {
            return NONE;
        }
        int result =
                build.binary(
                        multiplies
                                ? Op.MUL
                                : op == Op.SADD_OVERFLOW || op == Op.UADD_OVERFLOW
                                        ? Op.ADD
                                        : Op.SUB,
                        a,
                        b);
        int overflows =
                switch (op) {
                    case UADD_OVERFLOW -> build.compare(Predicate.ULT, result, a);
                    case USUB_OVERFLOW -> build.compare(Predicate.ULT, a, b);
                    case SADD_OVERFLOW ->
                            build.compare(Predicate.NE, result, build.binary(Op.SADD_SAT, a, b));
                    case SSUB_OVERFLOW ->
                            build.compare(Predicate.NE, result, build.binary(Op.SSUB_SAT, a, b));
                    case UMUL_OVERFLOW ->
                            build.compareTo(Predicate.NE, build.binary(Op.MULHU, a, b), 0);
                    default ->
                            build.compare(
                                    Predicate.NE,
                                    build.binary(Op.MULHS, a, b),
                                    build.ashr(result, bits(a) - 1L));
                };
        return struct(type(value), result, overflows);
    }

    private int saturatingShift(int x, int amount, boolean signed) {
        int shifted = build.binary(Op.SHL, x, amount);
        int exact =
                build.compare(
                        Predicate.EQ, build.binary(signed ? Op.ASHR : Op.LSHR, shifted, amount), x);
        int limit =
                signed
                        ? build.immediate(
                                Op.XOR, build.ashr(x, bits(x) - 1L), Masks.low(bits(x) - 1))
                        : build.like(x, -1);
        return build.select(exact, shifted, limit);
    }

    private int unlessNan(int value) {
        int extreme =
                build.binary(
                        is(value, Op.MINIMUM) ? Op.MINIMUMNUM : Op.MAXIMUMNUM,
                        left(value),
                        right(value));
        if (body.has(value, Flags.NNAN)) {
            return extreme;
        }
        int nan =
                build.splat(
                        type(value), Reducing.neutral(body, Op.REDUCE_FMIN, type(value).element()));
        return build.select(build.compare(Predicate.ORD, left(value), right(value)), extreme, nan);
    }

    private int contract(int sum) {
        for (int side = 0;
                side < 2 && body.has(sum, Flags.CONTRACT) && unit.computes(type(sum));
                side++) {
            int product = body.operand(sum, side);
            if (is(product, Op.FMUL)
                    && body.has(product, Flags.CONTRACT)
                    && body.hasOneUse(product)) {
                int[] operands = {left(product), right(product), body.operand(sum, 1 - side)};
                if (is(sum, Op.FSUB)) {
                    int negated = side == 0 ? 2 : isSplat(operands[0]) ? 1 : 0;
                    operands[negated] = build.unary(Op.FNEG, operands[negated]);
                }
                return build.emit(Op.FMA, type(sum), operands);
            }
        }
        return NONE;
    }

    /// A fused multiply-add negates its addend for nothing.
    private int negatedAddend(int product) {
        int user = body.hasOneUse(product) ? body.user(body.firstUse(product)) : product;
        for (int side = 0; side < 2 && (is(user, Op.FMA) || is(user, Op.FMULADD)); side++) {
            int factor = body.operand(product, side);
            if (is(factor, Op.FNEG)) {
                return build.unary(
                        Op.FNEG,
                        build.binary(Op.FMUL, body.operand(product, 1 - side), left(factor)));
            }
        }
        return NONE;
    }

    /// Only the true arm of a merge can be a scalar, or be computed under the mask.
    private int invertedChoice(int select) {
        int mask = left(select);
        int ifTrue = right(select);
        int ifFalse = body.operand(select, 2);
        if (isNot(mask) && meritOf(ifFalse, ifTrue) >= meritOf(ifTrue, ifFalse)) {
            return build.select(left(mask), ifFalse, ifTrue);
        }
        boolean inverts =
                is(mask, Op.ICMP)
                        && body.hasOneUse(mask)
                        && meritOf(ifFalse, ifTrue) > meritOf(ifTrue, ifFalse);
        if (!inverts) {
            return NONE;
        }
        Predicate inverse = body.predicate(mask).inverse();
        return build.select(build.compare(inverse, left(mask), right(mask)), ifFalse, ifTrue);
    }

    /// How much is saved when `arm` is the true one.
    private int meritOf(int arm, int other) {
        if (isSplat(arm)) {
            return 1;
        } else if (!body.hasOneUse(arm)
                || body.op(arm).isLeaf()
                || body.isPhi(arm)
                || !body.isPure(arm)) {
            return 0;
        }
        for (int operand : body.operands(arm, 0)) {
            if (operand == other) {
                return 3;
            }
        }
        return isSplat(other) ? 0 : 2;
    }
}
