package dev.rivet.ir.interpreter;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/// A run-time value, without its type.
///
/// @param bits a scalar's bits, never negative
/// @param unknown which of them are uninitialised or `undef`
/// @param origin the object that a pointer was derived from, if that is known
/// @param members those of an aggregate or a vector
record Value(
        BigInteger bits,
        BigInteger unknown,
        boolean poison,
        @Nullable Allocation origin,
        List<Value> members) {
    static final Value ZERO = of(BigInteger.ZERO);
    static final Value ONE = of(BigInteger.ONE);
    static final Value POISON = new Value(BigInteger.ZERO, BigInteger.ZERO, true, null, List.of());

    private static final BigInteger[] MASKS = masks();

    private static BigInteger[] masks() {
        var masks = new BigInteger[129];
        for (int width = 0; width < masks.length; width++) {
            masks[width] = BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
        }
        return masks;
    }

    static BigInteger mask(int width) {
        return width < MASKS.length
                ? MASKS[width]
                : BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
    }

    /// The low `width` bits of a number of either sign.
    static BigInteger wrap(BigInteger number, int width) {
        return number.signum() >= 0 && number.bitLength() <= width
                ? number
                : number.and(mask(width));
    }

    static BigInteger signed(BigInteger bits, int width) {
        return bits.testBit(width - 1) ? bits.subtract(mask(width)).subtract(BigInteger.ONE) : bits;
    }

    static Value of(BigInteger bits) {
        return new Value(bits, BigInteger.ZERO, false, null, List.of());
    }

    static Value of(long number, int width) {
        return of(wrap(BigInteger.valueOf(number), width));
    }

    static Value of(boolean truth) {
        return truth ? ONE : ZERO;
    }

    static Value of(List<Value> members) {
        return new Value(BigInteger.ZERO, BigInteger.ZERO, false, null, members);
    }

    static Value lanes(int count, IntFunction<Value> lane) {
        var lanes = new Value[count];
        Arrays.setAll(lanes, lane);
        return of(Arrays.asList(lanes));
    }

    static Value partly(BigInteger bits, BigInteger unknown) {
        return new Value(bits, unknown, false, null, List.of());
    }

    static Value undef(int width) {
        return partly(BigInteger.ZERO, mask(width));
    }

    static Value pointer(Allocation object, long offset) {
        return new Value(
                BigInteger.valueOf(object.start + offset),
                BigInteger.ZERO,
                false,
                object,
                List.of());
    }

    Value withOrigin(@Nullable Allocation object) {
        return new Value(bits, unknown, poison, object, members);
    }

    Value member(int index) {
        return members.get(index);
    }

    /// Null if any part is a pointer, or is not defined.
    @Nullable Constant asConstant(Type type) {
        if (type.isInteger() || type.isFloat()) {
            return !isDefined()
                    ? null
                    : type.isFloat() ? new Constant.Real(type, bits) : new Constant.Int(type, bits);
        }
        var constants = new ArrayList<Constant>();
        for (Value member : members) {
            Constant constant =
                    type.isSized() && !type.isScalable()
                            ? member.asConstant(type.member(constants.size()))
                            : null;
            if (constant == null) {
                return null;
            }
            constants.add(constant);
        }
        return constants.isEmpty() ? null : new Constant.Aggregate(type, constants);
    }

    boolean isDefined() {
        return !poison && unknown.signum() == 0;
    }

    /// The bits of a scalar that decides what the program does.
    ///
    /// @param use begins the sentence "... is poison"
    BigInteger defined(String use) {
        if (!isDefined()) {
            throw Stop.undefined(use + (poison ? " is poison" : " is uninitialised"));
        }
        return bits;
    }

    long number(String use) {
        return defined(use).longValue();
    }
}
