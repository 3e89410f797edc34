package dev.rivet.compiler.vector.expand;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.legalize.BitTricks;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Vocabulary;
import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;

/// Counts, reversals and funnel shifts, where Zvbb or Zvkb does not do them.
final class BitOperations extends Vocabulary {
    BitOperations(Vocabulary shared) {
        super(shared);
    }

    int expand(int value) {
        int x = left(value);
        boolean hasAll = unit.isa.has(Extension.ZVBB);
        boolean hasBytes = unit.isa.has(Extension.ZVKB);
        return switch (body.op(value)) {
            case CTPOP -> hasAll ? NONE : countOnes(x);
            case CTLZ, CTTZ -> hasAll ? NONE : countZeros(value, x);
            case BSWAP -> hasBytes ? NONE : exchange(x, Byte.SIZE, bits(x));
            case BITREVERSE ->
                    hasAll
                            ? NONE
                            : exchange(
                                    bits(x) == Byte.SIZE ? x : build.unary(Op.BSWAP, x),
                                    1,
                                    Byte.SIZE);
            default -> funnel(value, x, right(value), body.operand(value, 2), hasBytes);
        };
    }

    private int countOnes(int x) {
        int bytes = BitTricks.onesInEachByte(build, x);
        return bits(x) == Byte.SIZE
                ? bytes
                : build.lshr(
                        build.immediate(Op.MUL, bytes, BitTricks.EVERY_BYTE),
                        (long) bits(x) - Byte.SIZE);
    }

    /// The exponent of a float says where its highest bit is.
    private int countZeros(int value, int x) {
        int bits = bits(x);
        boolean leading = is(value, Op.CTLZ);
        Type real = bits >= Integer.SIZE && unit.computes(Type.DOUBLE) ? Type.DOUBLE : Type.FLOAT;
        // Only strict code may look at the "inexact" flag, or round upward.
        boolean strict = body.function().attributes().has(Attribute.STRICTFP);
        if (strict || !unit.computes(real) || real.bits() < bits) {
            return countOnes(
                    leading ? BitTricks.leadingZeros(build, x) : BitTricks.trailingZeros(build, x));
        }
        // With a zero below the highest bit, rounding cannot carry into the exponent.
        int probe =
                !leading
                        ? build.and(x, build.negate(x))
                        : real.bits() > bits ? x : build.and(x, build.not(build.lshr(x, 1)));
        int converted =
                build.cast(
                        Op.BITCAST,
                        build.cast(Op.UITOFP, probe, type(x).withScalar(real)),
                        integers(type(x), real.bits()));
        int exponent = build.resize(build.lshr(converted, real.fractionBits()), type(x), false);
        long bias = Masks.low(real.bits() - real.fractionBits() - 2);
        int count =
                leading
                        ? build.sub(build.like(x, bias + bits - 1), exponent)
                        : build.immediate(Op.SUB, exponent, bias);
        return body.isInt(right(value), 0) ? build.immediate(Op.UMIN, count, bits) : count;
    }

    /// Reverses the order of the `width`-bit pieces within each `whole` bits.
    private int exchange(int x, int width, int whole) {
        int result = x;
        for (int step = width; step < whole; step *= 2) {
            boolean halves = 2 * step == bits(x);
            int down = build.lshr(result, step);
            result =
                    build.or(
                            halves ? down : BitTricks.stripes(build, down, step),
                            build.shl(
                                    halves ? result : BitTricks.stripes(build, result, step),
                                    step));
        }
        return result;
    }

    private int funnel(int value, int high, int low, int amount, boolean rotates) {
        boolean leftward = is(value, Op.FSHL);
        long last = bits(high) - 1L;
        if (rotates && high == low) {
            return build.binary(leftward ? Op.ROTL : Op.ROTR, high, amount);
        } else if (isConstant(amount)) {
            long up = (leftward ? constant(amount) : -constant(amount)) & last;
            return up == 0
                    ? (leftward ? high : low)
                    : build.or(build.shl(high, up), build.lshr(low, last + 1 - up));
        }
        int count = build.immediate(Op.AND, amount, last);
        int rest = build.immediate(Op.XOR, count, last);
        return leftward
                ? build.or(
                        build.binary(Op.SHL, high, count),
                        build.binary(Op.LSHR, build.lshr(low, 1), rest))
                : build.or(
                        build.binary(Op.SHL, build.shl(high, 1), rest),
                        build.binary(Op.LSHR, low, count));
    }
}
