package dev.rivet.compiler.legalize;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;

/// Expansions of arithmetic that reports overflow, saturates, or has a fixed point.
final class Overflows extends Lowering {
    Overflows(Lowering shared) {
        super(shared);
    }

    int checked(int value, Op op) {
        int left = operand(value, 0);
        int right = operand(value, 1);
        replaceResults(
                value,
                switch (op) {
                    case UADD_OVERFLOW -> {
                        int sum = build.add(left, right);
                        yield new int[] {sum, build.compare(Predicate.ULT, sum, left)};
                    }
                    case USUB_OVERFLOW ->
                            new int[] {
                                build.sub(left, right), build.compare(Predicate.ULT, left, right)
                            };
                    case SADD_OVERFLOW -> signedSum(Op.ADD, left, right);
                    case SSUB_OVERFLOW -> signedSum(Op.SUB, left, right);
                    default -> product(left, right, op == Op.SMUL_OVERFLOW);
                });
        return NONE;
    }

    /// The wrapped result, and whether it wrapped.
    private int[] signedSum(Op op, int left, int right) {
        if (type(left).bits() < machine.xlen) {
            return exactly(op, left, right, machine.word, true);
        }
        int result = build.binary(op, left, right);
        int shouldFall = build.compareTo(op == Op.ADD ? Predicate.SLT : Predicate.SGT, right, 0);
        return new int[] {
            result, build.xor(shouldFall, build.compare(Predicate.SLT, result, left))
        };
    }

    /// Computes in `wide`, which cannot overflow, and sees if the result fits.
    private int[] exactly(Op op, int left, int right, Type wide, boolean signed) {
        int exact = inWider(op, left, right, wide, signed);
        int result = zeroResize(exact, type(left));
        return new int[] {
            result, build.compare(Predicate.NE, build.resize(result, wide, signed), exact)
        };
    }

    private int inWider(Op op, int left, int right, Type wide, boolean signed) {
        return build.binary(
                op, build.resize(left, wide, signed), build.resize(right, wide, signed));
    }

    private int[] product(int left, int right, boolean signed) {
        Type type = type(left);
        int bits = type.bits();
        if (2 * bits <= machine.xlen) {
            return exactly(Op.MUL, left, right, machine.word, signed);
        }
        int exact = inWider(Op.MUL, left, right, Type.integer(2 * bits), signed);
        int low = zeroResize(exact, type);
        int high = zeroResize(build.lshr(exact, bits), type);
        int expected = signed ? build.ashr(low, bits - 1) : build.like(low, 0);
        return new int[] {low, build.compare(Predicate.NE, high, expected)};
    }

    int saturating(int value, Op op) {
        Type type = type(value);
        int left = operand(value, 0);
        int right = operand(value, 1);
        boolean hasMinMax = machine.has(Extension.ZBB) && machine.isNative(type);
        return switch (op) {
            case UADD_SAT -> {
                int sum =
                        build.add(
                                hasMinMax ? build.binary(Op.UMIN, left, build.not(right)) : left,
                                right);
                yield hasMinMax
                        ? sum
                        : build.or(sum, signResize(build.compare(Predicate.ULT, sum, left), type));
            }
            case USUB_SAT -> {
                int rest = build.sub(hasMinMax ? build.binary(Op.UMAX, left, right) : left, right);
                yield hasMinMax
                        ? rest
                        : build.and(
                                rest, signResize(build.compare(Predicate.UGE, left, right), type));
            }
            case SADD_SAT, SSUB_SAT ->
                    signedSaturating(op == Op.SADD_SAT ? Op.ADD : Op.SUB, left, right);
            default -> {
                boolean signed = op == Op.SSHL_SAT;
                int shifted = build.binary(Op.SHL, left, right);
                int back = build.binary(signed ? Op.ASHR : Op.LSHR, shifted, right);
                int limit = signed ? limitWithSignOf(left) : build.like(left, -1);
                yield build.select(build.compare(Predicate.NE, back, left), limit, shifted);
            }
        };
    }

    private int signedSaturating(Op op, int left, int right) {
        Type type = type(left);
        if (type.bits() < machine.xlen) {
            return clamp(
                    inWider(op, left, right, machine.nativeInteger(type.bits() + 1), true),
                    type,
                    true);
        }
        int[] checked = signedSum(op, left, right);
        return build.select(checked[1], limitWithSignOf(left), checked[0]);
    }

    private int limitWithSignOf(int value) {
        int top = type(value).bits() - 1;
        return build.xor(build.ashr(value, top), lowBits(type(value), top));
    }

    /// The number of `type` that is nearest to the wider `value`.
    int clamp(int value, Type type, boolean signed) {
        Type wide = type(value);
        int greatest = lowBits(wide, signed ? type.bits() - 1 : type.bits());
        int clamped = build.binary(signed ? Op.SMIN : Op.UMIN, value, greatest);
        if (signed) {
            clamped = build.binary(Op.SMAX, clamped, build.not(greatest));
        }
        return truncate(clamped, type, signed ? Flags.NSW : Flags.NUW);
    }

    /// Works in a type wide enough to be exact, and rounds down as LLVM does.
    int fixedPoint(int value, Op op) {
        String name = op.intrinsicName();
        boolean signed = name.startsWith("s");
        Type type = type(value);
        boolean multiplies = name.contains("mul");
        Type wide = Type.integer(2 * type.bits() + (multiplies ? 0 : 1));
        long scale = Math.min(body.unsignedValue(operand(value, 2)), type.bits());
        int left = build.resize(operand(value, 0), wide, signed);
        int right = build.resize(operand(value, 1), wide, signed);
        int exact =
                multiplies
                        ? build.immediate(signed ? Op.ASHR : Op.LSHR, build.mul(left, right), scale)
                        : floorDivide(build.shl(left, scale), right, signed);
        return name.endsWith("sat") ? clamp(exact, type, signed) : zeroResize(exact, type);
    }

    private int floorDivide(int left, int right, boolean signed) {
        if (!signed) {
            return build.binary(Op.UDIV, left, right);
        }
        int quotient = build.binary(Op.SDIV, left, right);
        int inexact = build.compare(Predicate.NE, build.mul(quotient, right), left);
        int negative = build.compareTo(Predicate.SLT, build.xor(left, right), 0);
        return build.sub(quotient, zeroResize(build.and(inexact, negative), type(left)));
    }
}
