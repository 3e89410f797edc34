package dev.rivet.compiler.legalize;

import dev.rivet.core.isa.Extension;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import java.math.BigInteger;

/// Expansions of division and remainder: into shifts, a product, a call or a loop.
final class Divisions extends Lowering {
    private final Arithmetic arithmetic = new Arithmetic(this);

    Divisions(Lowering shared) {
        super(shared);
    }

    int expand(int value, Op op) {
        Type type = type(value);
        boolean signed = op == Op.SDIV || op == Op.SREM;
        boolean quotient = op == Op.SDIV || op == Op.UDIV;
        if (type == Type.I1) {
            return arithmetic.onOneBit(value, op);
        } else if (machine.has(Extension.M) && !machine.isWide(type)) {
            return machine.isNative(type) ? value : arithmetic.widened(value, signed);
        }
        BigInteger divisor = number(operand(value, 1));
        if (divisor != null && divisor.signum() > 0 && divisor.bitCount() == 1) {
            return byPowerOfTwo(operand(value, 0), divisor.getLowestSetBit(), signed, quotient);
        } else if (divisor != null
                && divisor.signum() > 0
                && type == machine.doubleWord
                && machine.has(Extension.M)
                && !optimisesSize()) {
            int dividend = operand(value, 0);
            int result =
                    byReciprocal(
                            signed ? arithmetic.absolute(dividend) : dividend, divisor, quotient);
            return signed ? arithmetic.negateIf(result, arithmetic.signOf(dividend)) : result;
        } else if (type.bits() <= machine.doubleWord.bits()) {
            return arithmetic.viaLibrary(
                    value, (signed ? "" : "u") + (quotient ? "div" : "mod"), signed);
        }
        return signed ? divideMagnitudes(value, quotient) : divideInLoop(value, quotient);
    }

    private int byPowerOfTwo(int dividend, int log, boolean signed, boolean quotient) {
        int mask = lowBits(type(dividend), log);
        if (!signed) {
            return quotient ? build.lshr(dividend, log) : build.and(dividend, mask);
        }
        // A negative dividend is moved up, so that the shift rounds towards zero.
        int biased = build.add(dividend, build.and(arithmetic.signOf(dividend), mask));
        return quotient
                ? build.ashr(biased, log)
                : build.sub(dividend, build.and(biased, build.not(mask)));
    }

    /// Granlund and Montgomery, "Division by Invariant Integers using Multiplication", figure 4.1.
    private int byReciprocal(int dividend, BigInteger divisor, boolean wantsQuotient) {
        Type type = type(dividend);
        Type wide = Type.integer(2 * type.bits());
        int log = divisor.bitLength();
        BigInteger excess = BigInteger.ONE.shiftLeft(log).subtract(divisor);
        BigInteger reciprocal = excess.shiftLeft(type.bits()).divide(divisor).add(BigInteger.ONE);
        int product = build.mul(zeroResize(dividend, wide), constant(wide, reciprocal));
        int high = zeroResize(build.lshr(product, type.bits()), type);
        int quotient =
                build.lshr(build.add(high, build.lshr(build.sub(dividend, high), 1)), log - 1);
        return wantsQuotient
                ? quotient
                : build.sub(dividend, build.mul(quotient, constant(type, divisor)));
    }

    private int divideMagnitudes(int value, boolean quotient) {
        int left = operand(value, 0);
        int right = operand(value, 1);
        int result =
                build.binary(
                        quotient ? Op.UDIV : Op.UREM,
                        arithmetic.absolute(left),
                        arithmetic.absolute(right));
        return arithmetic.negateIf(
                result, arithmetic.signOf(quotient ? build.xor(left, right) : left));
    }

    /// One bit a round: the dividend shifts out into the remainder as the quotient shifts in.
    private int divideInLoop(int value, boolean wantsQuotient) {
        Type type = type(value);
        int divisor = operand(value, 1);
        var loop = new Loop(build, value);
        int rounds = loop.variable(word(type.bits()));
        int digits = loop.variable(operand(value, 0));
        int rest = loop.variable(build.like(value, 0));
        int shifted = build.or(build.shl(rest, 1), build.lshr(digits, type.bits() - 1));
        int carriedOut = build.compareTo(Predicate.SLT, rest, 0);
        int fits = build.or(carriedOut, build.compare(Predicate.UGE, shifted, divisor));
        int remainder =
                loop.update(rest, build.sub(shifted, build.and(divisor, signResize(fits, type))));
        int quotient = loop.update(digits, build.or(build.shl(digits, 1), zeroResize(fits, type)));
        loop.repeatWhile(
                build.compareTo(Predicate.NE, loop.update(rounds, build.offset(rounds, -1)), 0));
        return wantsQuotient ? quotient : remainder;
    }
}
