package dev.rivet.ir;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A constant outside any function: an initialiser, or part of one. Inside a [Body], small
/// constants are values of their own; see [Body#constant].
public sealed interface Constant {
    Type type();

    /// An integer, or a pointer with a fixed value. `value` is signed, so `i1 true` is -1.
    record Int(Type type, BigInteger value) implements Constant {
        public Int {
            if (type.isInteger() && value.bitLength() >= type.bits()) {
                BigInteger modulus = BigInteger.ONE.shiftLeft(type.bits());
                value = value.and(modulus.subtract(BigInteger.ONE));
                value = value.testBit(type.bits() - 1) ? value.subtract(modulus) : value;
            }
        }

        public Int(Type type, long value) {
            this(type, BigInteger.valueOf(value));
        }

        /// Its low `bits` bits, as a number that is not negative.
        public BigInteger unsigned(int bits) {
            return value.and(BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
        }
    }

    /// A floating-point number, by its bits as an unsigned integer.
    record Real(Type type, BigInteger bits) implements Constant {}

    /// All bits zero: `zeroinitializer` of an aggregate or a vector, or the token `none`.
    record Zero(Type type) implements Constant {}

    /// `undef`, or `poison`.
    record Undefined(Type type, boolean poison) implements Constant {}

    /// An array of `i8`. Nobody may change `bytes`.

    record Bytes(Type type, byte[] bytes) implements Constant {
        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof Bytes other && Arrays.equals(bytes, other.bytes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(bytes);
        }
    }

    /// The members of a struct, an array or a fixed vector.
    record Aggregate(Type type, List<Constant> members) implements Constant {}

    /// A vector with `element` in every lane.
    record Splat(Type type, Constant element) implements Constant {}

    /// The address `offset` bytes past `global`. The reader folds `getelementptr` into this.
    record Address(Type type, Global global, long offset) implements Constant {
        public Address(Global global) {
            this(global.type(), global, 0);
        }
    }

    /// The address of the block numbered `block` in `function`'s body, and in copies of it.
    record BlockAddress(Type type, Function function, int block) implements Constant {}

    /// A cast, or arithmetic, that only the linker can finish. A `GETELEMENTPTR` here adds its
    /// second operand, in bytes; `predicate` counts for a comparison alone.
    record Expression(Type type, Op op, Predicate predicate, List<Constant> operands)
            implements Constant {
        public Expression(Type type, Op op, Constant... operands) {
            this(type, op, Predicate.EQ, List.of(operands));
        }
    }

    /// The 64 bits of `bits` as a number that is not negative.
    static BigInteger unsigned(long bits) {
        BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
        return bits < 0 ? low.setBit(Long.SIZE - 1) : low;
    }

    static Constant zero(Type type) {
        return switch (type.kind()) {
            case INTEGER, POINTER -> new Int(type, BigInteger.ZERO);
            case FLOAT -> new Real(type, BigInteger.ZERO);
            default -> new Zero(type);
        };
    }

    /// Member `index` of this aggregate or vector, which must not be an [Expression].
    @SuppressWarnings("IfChainToSwitch") // a switch on types is slow to link at start-up
    default Constant member(long index) {
        if (this instanceof Aggregate aggregate) {
            return aggregate.members().get((int) index);
        } else if (this instanceof Bytes string) {
            return new Int(Type.I8, string.bytes()[(int) index]);
        } else if (this instanceof Splat splat) {
            return splat.element();
        } else if (this instanceof Undefined undefined) {
            return new Undefined(type().member(index), undefined.poison());
        } else if (this instanceof Zero) {
            return zero(type().member(index));
        }
        throw new IllegalStateException("a constant of type " + type() + " has no members");
    }

    /// Whether all its bits are zero, or may be taken as zero.
    default boolean isZero() {
        if (this instanceof Aggregate aggregate) {
            for (Constant member : aggregate.members()) {
                if (!member.isZero()) {
                    return false;
                }
            }
            return true;
        } else if (this instanceof Bytes string) {
            for (byte b : string.bytes()) {
                if (b != 0) {
                    return false;
                }
            }
            return true;
        }
        return this instanceof Zero
                || this instanceof Undefined
                || (this instanceof Int integer && integer.value().signum() == 0)
                || (this instanceof Real real && real.bits().signum() == 0)
                || (this instanceof Splat splat && splat.element().isZero());
    }
}
