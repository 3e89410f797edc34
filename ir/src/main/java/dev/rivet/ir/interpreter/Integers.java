package dev.rivet.ir.interpreter;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The operations on integers of one width. Each is computed on the mathematical numbers, and then
/// wrapped, clamped or found to be poison.
final class Integers {
    private final int width;
    private final int flags;

    /// Whether shifts count modulo the width, as they do once legalised.
    private final boolean lowered;

    Integers(int width, int flags, boolean lowered) {
        this.width = width;
        this.flags = lowered ? 0 : flags;
        this.lowered = lowered;
    }

    Value apply(Op op, Value[] operands) {
        boolean divides = op == Op.UDIV || op == Op.SDIV || op == Op.UREM || op == Op.SREM;
        if (divides && operands[1].defined("a divisor").signum() == 0) {
            throw Stop.undefined("a division by zero");
        }
        boolean known = true;
        var bits = new BigInteger[] {ZERO, ZERO, ZERO};
        for (int i = 0; i < operands.length; i++) {
            if (operands[i].poison()) {
                return Value.POISON;
            }
            known &= operands[i].isDefined();
            bits[i] = operands[i].bits();
        }
        if (!known) {
            return partlyKnown(op, operands, bits);
        }
        BigInteger result = compute(op, bits[0], bits[1], bits[2]);
        return result == null ? Value.POISON : Value.of(Value.wrap(result, width));
    }

    /// Follows uninitialised bits exactly through the operations that code uses on bit-fields and
    /// padding. Any other result is wholly unknown.
    private Value partlyKnown(Op op, Value[] operands, BigInteger[] bits) {
        var plain = new Integers(width, 0, lowered);
        BigInteger left = operands[0].unknown();
        BigInteger right = operands.length > 1 ? operands[1].unknown() : ZERO;
        BigInteger either = left.or(right);
        BigInteger unknown =
                switch (op) {
                    case AND -> either.and(bits[0].or(left)).and(bits[1].or(right));
                    case OR -> either.andNot(bits[0].andNot(left)).andNot(bits[1].andNot(right));
                    case XOR -> either;
                    case ADD, SUB, MUL -> either.or(either.negate());
                    case SHL, LSHR, ASHR ->
                            right.signum() == 0 ? plain.compute(op, left, bits[1], ZERO) : null;
                    case BSWAP, BITREVERSE -> plain.compute(op, left, ZERO, ZERO);
                    case FSHL, FSHR ->
                            operands[2].isDefined()
                                    ? plain.compute(op, left, right, bits[2])
                                    : null;
                    default -> null;
                };
        BigInteger result = unknown == null ? null : plain.compute(op, bits[0], bits[1], bits[2]);
        return unknown == null || result == null
                ? Value.undef(width)
                : Value.partly(Value.wrap(result, width), Value.wrap(unknown, width));
    }

    private BigInteger signed(BigInteger bits) {
        return Value.signed(bits, width);
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private boolean fits(BigInteger number, boolean signed) {
        return signed
                ? number.bitLength() < width
                : number.signum() >= 0 && number.bitLength() <= width;
    }

    BigInteger clamp(BigInteger number, boolean signed) {
        BigInteger greatest = Value.mask(signed ? width - 1 : width);
        return number.min(greatest).max(signed ? greatest.not() : ZERO);
    }

    /// The exact result of `ADD`, `SUB`, `MUL` or `SHL`, with the operands read one way or the
    /// other.
    private BigInteger exact(Op op, BigInteger left, BigInteger right, boolean signed) {
        BigInteger a = signed ? signed(left) : left;
        BigInteger b = signed ? signed(right) : right;
        return switch (op) {
            case ADD -> a.add(b);
            case SUB -> a.subtract(b);
            case MUL -> a.multiply(b);
            default -> a.shiftLeft(right.intValue());
        };
    }

    private int modulo(BigInteger amount) {
        return amount.mod(BigInteger.valueOf(width)).intValue();
    }

    /// Null for poison.
    private @Nullable BigInteger compute(Op op, BigInteger a, BigInteger b, BigInteger c) {
        return switch (op) {
            case ADD, SUB, MUL -> wrapping(op, a, b);
            case AND, PTRMASK -> a.and(b);
            case OR -> has(Flags.DISJOINT) && a.and(b).signum() != 0 ? null : a.or(b);
            case XOR -> a.xor(b);
            case SHL, LSHR, ASHR, SSHL_SAT, USHL_SAT -> shift(op, a, b);
            case UDIV, UREM -> divide(a, b, op == Op.UDIV);
            case SDIV, SREM -> {
                if (!fits(signed(a).divide(signed(b)), true)) {
                    throw Stop.undefined("a signed division that overflows");
                }
                yield divide(signed(a), signed(b), op == Op.SDIV);
            }
            case SMIN -> signed(a).min(signed(b));
            case SMAX -> signed(a).max(signed(b));
            case UMIN -> a.min(b);
            case UMAX -> a.max(b);
            case ABS -> b.signum() != 0 && !fits(signed(a).abs(), true) ? null : signed(a).abs();
            case SADD_SAT, UADD_SAT ->
                    clamp(exact(Op.ADD, a, b, op == Op.SADD_SAT), op == Op.SADD_SAT);
            case SSUB_SAT, USUB_SAT ->
                    clamp(exact(Op.SUB, a, b, op == Op.SSUB_SAT), op == Op.SSUB_SAT);
            case MULHS, MULHU -> exact(Op.MUL, a, b, op == Op.MULHS).shiftRight(width);
            case SMUL_FIX,
                    UMUL_FIX,
                    SMUL_FIX_SAT,
                    UMUL_FIX_SAT,
                    SDIV_FIX,
                    UDIV_FIX,
                    SDIV_FIX_SAT,
                    UDIV_FIX_SAT ->
                    fixedPoint(
                            op.intrinsicName(), a, b, c.min(BigInteger.valueOf(width)).intValue());
            default -> rearrange(op, a, b, c);
        };
    }

    private @Nullable BigInteger rearrange(Op op, BigInteger a, BigInteger b, BigInteger c) {
        return switch (op) {
            case CTPOP -> BigInteger.valueOf(a.bitCount());
            case CTLZ, CTTZ -> {
                int zeros =
                        op == Op.CTLZ || a.signum() == 0
                                ? width - a.bitLength()
                                : a.getLowestSetBit();
                yield a.signum() == 0 && b.signum() != 0 ? null : BigInteger.valueOf(zeros);
            }
            case BSWAP -> reverse(a, Byte.SIZE);
            case BITREVERSE -> reverse(a, 1);
            case FSHL -> a.shiftLeft(width).or(b).shiftRight(width - modulo(c));
            case FSHR -> a.shiftLeft(width).or(b).shiftRight(modulo(c));
            case ROTL, ROTR -> rearrange(op == Op.ROTL ? Op.FSHL : Op.FSHR, a, a, b);
            case SEXT_INREG -> Value.signed(Value.wrap(a, b.intValue()), b.intValue());
            case CLMUL -> {
                BigInteger product = ZERO;
                for (int bit = 0; bit < b.bitLength(); bit++) {
                    product = b.testBit(bit) ? product.xor(a.shiftLeft(bit)) : product;
                }
                yield product;
            }
            default -> throw Stop.unknown("'" + op.keyword() + "'");
        };
    }

    private @Nullable BigInteger wrapping(Op op, BigInteger a, BigInteger b) {
        BigInteger result = exact(op, a, b, false);
        boolean wraps =
                (has(Flags.NUW) && !fits(result, false))
                        || (has(Flags.NSW) && !fits(exact(op, a, b, true), true));
        return wraps ? null : result;
    }

    private @Nullable BigInteger shift(Op op, BigInteger a, BigInteger b) {
        int amount = modulo(b);
        BigInteger reduced = BigInteger.valueOf(amount);
        if (!lowered && !reduced.equals(b)) {
            return null;
        }
        return switch (op) {
            case SHL -> wrapping(op, a, reduced);
            case SSHL_SAT, USHL_SAT ->
                    clamp(exact(Op.SHL, a, reduced, op == Op.SSHL_SAT), op == Op.SSHL_SAT);
            default -> {
                boolean losesBits = Value.wrap(a, amount).signum() != 0;
                yield has(Flags.EXACT) && losesBits
                        ? null
                        : (op == Op.ASHR ? signed(a) : a).shiftRight(amount);
            }
        };
    }

    private @Nullable BigInteger divide(BigInteger a, BigInteger b, boolean quotient) {
        BigInteger[] both = a.divideAndRemainder(b);
        return has(Flags.EXACT) && both[1].signum() != 0 ? null : both[quotient ? 0 : 1];
    }

    /// The reference lets these round either way; LLVM rounds down.
    private BigInteger fixedPoint(String name, BigInteger left, BigInteger right, int scale) {
        boolean signed = name.startsWith("s");
        BigInteger result;
        if (name.contains("mul")) {
            result = exact(Op.MUL, left, right, signed).shiftRight(scale);
        } else if (right.signum() == 0) {
            throw Stop.undefined("a division by zero");
        } else {
            BigInteger divisor = signed ? signed(right) : right;
            BigInteger[] both =
                    (signed ? signed(left) : left).shiftLeft(scale).divideAndRemainder(divisor);
            result = both[1].signum() * divisor.signum() < 0 ? both[0].subtract(ONE) : both[0];
        }
        if (!name.endsWith("sat") && !fits(result, signed)) {
            throw Stop.undefined("fixed-point arithmetic that overflows");
        }
        return clamp(result, signed);
    }

    private BigInteger reverse(BigInteger bits, int unit) {
        BigInteger result = ZERO;
        for (int at = 0; at < width; at += unit) {
            result = result.shiftLeft(unit).or(Value.wrap(bits.shiftRight(at), unit));
        }
        return result;
    }

    /// The wrapped result of `ADD`, `SUB` or `MUL`, and whether it overflowed.
    Value withOverflow(Op op, boolean signed, Value[] operands) {
        Value wrapped = apply(op, operands);
        boolean known = operands[0].isDefined() && operands[1].isDefined();
        Value overflow =
                Value.of(!fits(exact(op, operands[0].bits(), operands[1].bits(), signed), signed));
        return Value.of(
                List.of(wrapped, known ? overflow : wrapped.poison() ? wrapped : Value.undef(1)));
    }

    Value compare(Predicate predicate, Value left, Value right) {
        if (left.poison() || right.poison()) {
            return Value.POISON;
        } else if (!left.isDefined() || !right.isDefined()) {
            return comparePartlyKnown(predicate, left, right);
        } else if (has(Flags.SAMESIGN)
                && left.bits().testBit(width - 1) != right.bits().testBit(width - 1)) {
            return Value.POISON;
        }
        return Value.of(holds(predicate, ordered(predicate, left), ordered(predicate, right)));
    }

    /// Bits whose unsigned order is the order that `predicate` tests.
    private BigInteger ordered(Predicate predicate, Value value) {
        return predicate.isSigned() ? value.bits().flipBit(width - 1) : value.bits();
    }

    private static boolean holds(Predicate predicate, BigInteger left, BigInteger right) {
        return predicate.holdsFor(Predicate.Outcome.of(left.compareTo(right)));
    }

    /// The result is known if it is the same at both extremes of what the operands may be.
    private Value comparePartlyKnown(Predicate predicate, Value left, Value right) {
        BigInteger a = ordered(predicate, left);
        BigInteger b = ordered(predicate, right);
        if (predicate.isEquality()) {
            boolean differ = a.xor(b).andNot(left.unknown().or(right.unknown())).signum() != 0;
            return differ ? Value.of(predicate == Predicate.NE) : Value.undef(1);
        }
        boolean atLeast = holds(predicate, a.andNot(left.unknown()), b.or(right.unknown()));
        boolean atMost = holds(predicate, a.or(left.unknown()), b.andNot(right.unknown()));
        return atLeast == atMost ? Value.of(atLeast) : Value.undef(1);
    }
}
