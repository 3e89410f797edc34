package dev.rivet.conformance.codegen;

import dev.rivet.compiler.rules.Term;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What a rule's pattern computes, in plain Java that shares nothing with the compiler. Integers
/// are sign-extended from XLEN bits, and floats are their bits.
final class Meaning {
    private final int xlen;
    private final long[] variables;

    Meaning(int xlen, long[] variables) {
        this.xlen = xlen;
        this.variables = variables;
    }

    /// The float type that `term` gives, or null for an integer.
    ///
    /// @param expected the float type that its user needs, or null
    static @Nullable Type resultType(Term term, @Nullable Type expected) {
        if (term.type != null || term.kind != Term.Kind.OPERATION) {
            return term.type != null ? term.type : expected;
        }
        return switch (term.op()) {
            case FCMP, FCLASS, FPTOSI, FPTOUI, FPTOSIW, FPTOUIW -> null;
            default -> operandType(term, expected);
        };
    }

    /// The float type of the operands of `term`, or null for integers.
    static @Nullable Type operandType(Term term, @Nullable Type expected) {
        for (int i = 0; i < term.arity(); i++) {
            Type type = resultType(term.argument(i), null);
            if (type != null) {
                return type;
            }
        }
        return term.op() == Op.FNEG ? expected : null;
    }

    /// @throws ArithmeticException where the IR leaves the result undefined
    long of(Term term, @Nullable Type expected) {
        if (term.kind != Term.Kind.OPERATION) {
            return term.kind == Term.Kind.NUMBER ? term.number : variables[term.variable()];
        }
        Type operands = operandType(term, expected);
        var values = new long[3];
        for (int i = 0; i < term.arity(); i++) {
            values[i] = of(term.argument(i), operands);
        }
        Type result = resultType(term, expected);
        if (operands != null) {
            return ofFloats(term, operands, result, values);
        }
        return result != null
                ? fromInteger(term.op(), result, values[0])
                : wrap(ofIntegers(term, values[0], values[1], values[2]));
    }

    private long wrap(long value) {
        return xlen == Integer.SIZE ? (int) value : value;
    }

    private long unsigned(long value) {
        return xlen == Integer.SIZE ? Integer.toUnsignedLong((int) value) : value;
    }

    private long ofIntegers(Term term, long a, long b, long c) {
        int amount = (int) b & (xlen - 1);
        long ua = unsigned(a);
        long ub = unsigned(b);
        boolean narrow = xlen == Integer.SIZE;
        return switch (term.op()) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case MULHS -> narrow ? (a * b) >> xlen : Math.multiplyHigh(a, b);
            case MULHU -> narrow ? (ua * ub) >>> xlen : Math.unsignedMultiplyHigh(a, b);
            case SDIV -> a / b;
            case SREM -> a % b;
            case UDIV -> Long.divideUnsigned(ua, ub);
            case UREM -> Long.remainderUnsigned(ua, ub);
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case SHL -> a << amount;
            case LSHR -> ua >>> amount;
            case ASHR -> a >> amount;
            case ROTL -> narrow ? Integer.rotateLeft((int) a, amount) : Long.rotateLeft(a, amount);
            case ROTR ->
                    narrow ? Integer.rotateRight((int) a, amount) : Long.rotateRight(a, amount);
            case SEXT_INREG -> a << -b >> -b;
            case SMIN -> Math.min(a, b);
            case SMAX -> Math.max(a, b);
            case UMIN -> Long.compareUnsigned(a, b) < 0 ? a : b;
            case UMAX -> Long.compareUnsigned(a, b) > 0 ? a : b;
            case CTLZ -> Long.numberOfLeadingZeros(ua) - (long) (Long.SIZE - xlen);
            case CTTZ -> Math.min(Long.numberOfTrailingZeros(a), xlen);
            case CTPOP -> Long.bitCount(ua);
            case BSWAP -> Long.reverseBytes(a) >> (Long.SIZE - xlen);
            case ICMP -> holds(Objects.requireNonNull(term.predicate()), a, b) ? 1 : 0;
            case PADD, PSUB, PSADD, PSADDU, PSSUB, PSSUBU, PMIN, PMINU, PMAX, PMAXU ->
                    ofLanes(term.op(), a, b, (int) c);
            case BRANCH -> a != 0 ? 1 : 0;
            case SELECT -> a != 0 ? b : c;
            default -> ofWords(term.op(), (int) a, (int) b);
        };
    }

    private static long ofLanes(Op op, long left, long right, int bits) {
        long mask = (1L << bits) - 1;
        long least = op.name().endsWith("U") ? 0 : -1L << (bits - 1);
        long result = 0;
        for (int shift = 0; shift < Long.SIZE; shift += bits) {
            long a = (((left >> shift) - least) & mask) + least;
            long b = (((right >> shift) - least) & mask) + least;
            long lane =
                    switch (op) {
                        case PADD -> a + b;
                        case PSUB -> a - b;
                        case PSADD, PSADDU -> Math.clamp(a + b, least, least + mask);
                        case PSSUB, PSSUBU -> Math.clamp(a - b, least, least + mask);
                        case PMIN, PMINU -> Math.min(a, b);
                        default -> Math.max(a, b);
                    };
            result |= (lane & mask) << shift;
        }
        return result;
    }

    private static int ofWords(Op op, int a, int b) {
        return switch (op) {
            case SHLW -> a << b;
            case LSHRW -> a >>> b;
            case ASHRW -> a >> b;
            case ROTLW -> Integer.rotateLeft(a, b);
            case ROTRW -> Integer.rotateRight(a, b);
            case SDIVW -> a / b;
            case SREMW -> a % b;
            case UDIVW -> Integer.divideUnsigned(a, b);
            case UREMW -> Integer.remainderUnsigned(a, b);
            case CTLZW -> Integer.numberOfLeadingZeros(a);
            case CTTZW -> Integer.numberOfTrailingZeros(a);
            case CTPOPW -> Integer.bitCount(a);
            default -> throw new AssertionError("no meaning for " + op);
        };
    }

    private static boolean holds(Predicate predicate, long a, long b) {
        int order =
                predicate.name().startsWith("U") ? Long.compareUnsigned(a, b) : Long.compare(a, b);
        return switch (predicate) {
            case EQ -> order == 0;
            case NE -> order != 0;
            case SLT, ULT -> order < 0;
            case SLE, ULE -> order <= 0;
            case SGT, UGT -> order > 0;
            default -> order >= 0;
        };
    }

    private static long fromInteger(Op op, Type type, long a) {
        var exact =
                new BigDecimal(
                        switch (op) {
                            case SITOFP -> Long.toString(a);
                            case UITOFP -> Long.toUnsignedString(a);
                            case SITOFPW -> Integer.toString((int) a);
                            default -> Integer.toUnsignedString((int) a);
                        });
        return encode(type, type == Type.DOUBLE ? exact.doubleValue() : exact.floatValue());
    }

    /// The operands have so few bits that double precision rounds nothing twice.
    private long ofFloats(Term term, Type operands, @Nullable Type result, long[] bits) {
        double a = decode(operands, bits[0]);
        double b = decode(operands, bits[1]);
        long sign = 1L << (operands.bits() - 1);
        if (result == null) {
            return wrap(toInteger(term, a, b));
        }
        return switch (term.op()) {
            case FNEG -> bits[0] ^ sign;
            case FABS -> bits[0] & ~sign;
            case COPYSIGN -> (bits[0] & ~sign) | (bits[1] & sign);
            default -> encode(result, arithmetic(term.op(), a, b, decode(operands, bits[2])));
        };
    }

    private static double arithmetic(Op op, double a, double b, double c) {
        return switch (op) {
            case FADD -> a + b;
            case FSUB -> a - b;
            case FMUL -> a * b;
            case FDIV -> a / b;
            case FMA -> Math.fma(a, b, c);
            case SQRT -> Math.sqrt(a);
            case MINIMUM -> Math.min(a, b);
            case MAXIMUM -> Math.max(a, b);
            case MINNUM -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b);
            case MAXNUM -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.max(a, b);
            case FLOOR -> Math.floor(a);
            case CEIL -> Math.ceil(a);
            case FTRUNC -> Math.copySign(Math.floor(Math.abs(a)), a);
            case ROUND -> Math.copySign(Math.floor(Math.abs(a) + 0.5), a);
            case ROUNDEVEN, RINT, NEARBYINT -> Math.rint(a);
            case FPEXT, FPTRUNC -> a;
            default -> throw new AssertionError("no meaning for " + op);
        };
    }

    private static long toInteger(Term term, double a, double b) {
        double number = Double.isNaN(a) ? Double.POSITIVE_INFINITY : a;
        return switch (term.op()) {
            case FPTOSI -> (long) number;
            case FPTOSIW -> Math.clamp((long) number, Integer.MIN_VALUE, Integer.MAX_VALUE);
            case FPTOUI, FPTOUIW ->
                    number == Double.POSITIVE_INFINITY ? -1 : Math.max(0, (long) number);
            case FCLASS -> {
                int step = Double.isInfinite(a) ? 3 : a == 0 ? 0 : 2;
                yield 1L << (Double.isNaN(a) ? 9 : Math.copySign(1, a) < 0 ? 3 - step : 4 + step);
            }
            default -> {
                Predicate predicate = term.predicate();
                yield (predicate != Predicate.OEQ && a < b)
                                || (predicate != Predicate.OLT && a == b)
                        ? 1
                        : 0;
            }
        };
    }

    static double decode(Type type, long bits) {
        return type == Type.DOUBLE
                ? Double.longBitsToDouble(bits)
                : type == Type.FLOAT
                        ? Float.intBitsToFloat((int) bits)
                        : Float.float16ToFloat((short) bits);
    }

    static long encode(Type type, double value) {
        float single = Double.isNaN(value) ? Float.NaN : (float) value;
        return type == Type.DOUBLE
                ? Double.doubleToLongBits(value)
                : type == Type.FLOAT
                        ? Integer.toUnsignedLong(Float.floatToIntBits(single))
                        : Short.toUnsignedLong(Float.floatToFloat16(single));
    }
}
